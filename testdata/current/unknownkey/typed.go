package unknownkey

import (
	"log"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/helpers"
)

func isConfigured(d *schema.ResourceData, name string) bool {
	raw := d.GetRawConfig()
	return raw.Type().HasAttribute(name) && !raw.GetAttr(name).IsNull()
}

func AsksTheType() *schema.Resource {
	return &schema.Resource{
		Schema: map[string]*schema.Schema{"banner_text": helpers.Optional(schema.TypeString)},
		Create: func(d *schema.ResourceData, meta any) error {
			log.Print(isConfigured(d, "banner_text"), isConfigured(d, "pennant"))
			d.Set("bannerText", d.Get("banner_text")) // audit
			return nil
		},
		Read: func(d *schema.ResourceData, meta any) error {
			w, err := helpers.Client(meta).Get(d.Id())
			if err != nil || w.Owner == nil {
				return err
			}
			if err := d.Set("banner_text", w.Note); err != nil {
				return err
			}
			if _, err := helpers.Client(meta).GetOwner(d.Id()); err != nil {
				return err
			}
			return d.Set("warden", w.Owner.UserID) // want `warning: .*has no "warden"`
		},
	}
}
