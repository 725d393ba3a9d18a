package fixes

import (
	"context"
	"errors"
	"log"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/helpers"
)

func Planned() *schema.Resource {
	text := helpers.Optional(schema.TypeString)
	return &schema.Resource{
		Delete: schema.Noop,
		Schema: map[string]*schema.Schema{"password": text, "region": text, "note": text, "label": text, "zones": helpers.ListOf(schema.TypeString)},
		CustomizeDiff: func(ctx context.Context, diff *schema.ResourceDiff, meta any) error {
			if note := diff.GetRawConfig().GetAttr("note"); !note.IsNull() {
				log.Print(note.AsString())
			}
			name := ""
			if label := diff.GetRawConfig().GetAttr("label"); !label.IsNull() {
				name = label.AsString() // left: the name would pass for empty
			}
			log.Print(name)
			password := diff.Get("password").(string)
			if password == "" {
				return errors.New("password must be set")
			}
			region, ok := diff.GetOk("region")
			if !ok || region.(string) == "" {
				return errors.New("region must be set")
			}
			zones := diff.Get("zones").([]any)
			if len(zones) == 0 {
				return errors.New("zones must be set") // left: the index below counts on it
			}
			log.Print(zones[0])
			return nil
		},
	}
}
