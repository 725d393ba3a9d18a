package updateignored

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

// The version of a write-only attribute only says that it has changed.
func WriteOnlyVersion() *schema.Resource {
	return &schema.Resource{
		Schema: map[string]*schema.Schema{
			"name": helpers.Required(schema.TypeString), "pin_wo": {Type: schema.TypeString, Optional: true, WriteOnly: true},
			"pin_wo_version": helpers.Optional(schema.TypeInt),
			"size":           helpers.Optional(schema.TypeInt), // want `warning: .*"size" can be configured[^(]*; send it`
		},
		Create: func(d *schema.ResourceData, meta any) error {
			_, err := helpers.Client(meta).Create(api.Widget{Name: d.Get("name").(string)})
			return err
		},
		Update: func(d *schema.ResourceData, meta any) error {
			_, err := helpers.Client(meta).Update(api.Widget{Name: d.Get("name").(string)})
			return err
		},
		Read: helpers.Refresh(func(w *api.Widget, d *schema.ResourceData) {
			d.Set("pin_wo_version", w.Revision)
			d.Set("size", w.Size)
		}),
	}
}
