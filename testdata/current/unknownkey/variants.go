package unknownkey

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

func Kettle() *schema.Resource {
	return &schema.Resource{
		Schema: map[string]*schema.Schema{"is_heated": helpers.Optional(schema.TypeBool), "lid_a_code": helpers.Optional(schema.TypeString), "lid_b_codes": helpers.Optional(schema.TypeString)},
		Read: helpers.Refresh(func(w *api.Widget, d *schema.ResourceData) {
			d.Set("is_seated", w.Public) // want `warning: .*no "is_seated", .*; declare it, or remove this use`
			d.Set("is_heated", w.Enabled)
			d.Set("lid_a_code", w.Name)
			d.Set("lid_b_code", w.Note) // want `.*did you mean "lid_b_codes"`
		}),
	}
}

// The id says which block the fetched object is for.
func Vehicle() *schema.Resource {
	text := helpers.Optional(schema.TypeString)
	return &schema.Resource{
		Schema: map[string]*schema.Schema{
			"boat": helpers.Block(map[string]*schema.Schema{"keel": text}),
			"cart": helpers.Block(map[string]*schema.Schema{"axle": text}),
		},
		Read: helpers.Refresh(func(w *api.Widget, d *schema.ResourceData) {
			var fields map[string]any
			switch v := w.Settings["body"].(type) {
			case string:
				fields = map[string]any{"keel": v}
			case api.Widget:
				fields = map[string]any{
					"axle":    v.Name,
					"harness": v.Note, // audit
				}
			}
			if d.Id() == "boat" {
				d.Set("boat", []any{fields})
			} else {
				d.Set("cart", []any{fields})
			}
		}),
	}
}
