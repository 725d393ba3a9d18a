package readmissing

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

// A block that Read fills only when the state has none, as after an import, empties nothing.
func FilledOnImport() *schema.Resource {
	login := helpers.Block(map[string]*schema.Schema{"name": helpers.Required(schema.TypeString), "level": helpers.Required(schema.TypeString)})
	return &schema.Resource{
		Schema:   map[string]*schema.Schema{"login": login},
		Importer: &schema.ResourceImporter{StateContext: schema.ImportStatePassthroughContext},
		Create: func(d *schema.ResourceData, meta any) error {
			_, err := meta.(*api.Client).Create(api.Widget{Name: d.Get("login.0.name").(string), Note: d.Get("login.0.level").(string)})
			return err
		},
		Read: helpers.Refresh(func(w *api.Widget, d *schema.ResourceData) {
			if _, ok := d.GetOk("login"); !ok {
				d.Set("login", []any{map[string]any{"name": w.Name}})
			}
		}),
	}
}

// An importer that is not written yet imports nothing.
func ImportUnwritten() *schema.Resource {
	return &schema.Resource{
		Schema:   map[string]*schema.Schema{"name": helpers.Required(schema.TypeString), "image": helpers.Required(schema.TypeString)},
		Importer: &schema.ResourceImporter{State: func(*schema.ResourceData, any) ([]*schema.ResourceData, error) { panic("to do") }},
		Create: func(d *schema.ResourceData, meta any) error {
			_, err := meta.(*api.Client).Create(api.Widget{Name: d.Get("name").(string), Image: d.Get("image").(string)})
			return err
		},
		Read: helpers.Refresh(func(w *api.Widget, d *schema.ResourceData) { d.Set("name", w.Name) }),
	}
}
