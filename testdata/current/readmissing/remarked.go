package readmissing

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

func Remarked() *schema.Resource {
	return updatable(&schema.Resource{
		Importer: importer,
		Schema: map[string]*schema.Schema{
			"name":  helpers.Required(schema.TypeString),
			"image": helpers.Optional(schema.TypeString),
			"size":  helpers.Optional(schema.TypeInt), // want `warning: .*Create sends "size"`
		},
		Create: func(d *schema.ResourceData, meta any) error {
			_, err := helpers.Client(meta).Create(api.Widget{Image: d.Get("image").(string), Size: d.Get("size").(int)})
			return err
		},
		Read: helpers.Refresh(func(w *api.Widget, d *schema.ResourceData) {
			// A response of any size will do.
			d.Set("name", w.Name)
			// d.Set("image", w.Image)
		}),
	})
}
