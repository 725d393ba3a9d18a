package readmissing

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

func Tagged() *schema.Resource {
	return updatable(&schema.Resource{
		Schema: map[string]*schema.Schema{
			"name": helpers.Required(schema.TypeString),
			"tags": {Type: schema.TypeList, Optional: true, Elem: &schema.Schema{Type: schema.TypeString}}, // audit
		},
		Importer: &schema.ResourceImporter{StateContext: schema.ImportStatePassthroughContext},
		Create: func(d *schema.ResourceData, meta any) error {
			w := api.Widget{Name: d.Get("name").(string)}
			for _, tag := range d.Get("tags").([]any) {
				w.Tags = append(w.Tags, tag.(string))
			}
			_, err := helpers.Client(meta).Create(w)
			return err
		},
		Read: func(d *schema.ResourceData, meta any) error {
			w, err := helpers.Client(meta).Get(d.Id())
			if err != nil {
				return err
			}
			return d.Set("name", w.Name)
		},
	})
}
