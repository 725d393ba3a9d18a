package nilblock

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

// Set stores a nil string as "", and Get then returns that. An empty block that is stored stays nil.
func StoredFirst() *schema.Resource {
	words := helpers.ListOf(schema.TypeString)
	words.Description = "An empty string matches all."
	block := helpers.Block(map[string]*schema.Schema{"note": helpers.Optional(schema.TypeString)})
	return &schema.Resource{
		Schema: map[string]*schema.Schema{"echoed": words, "early": words, "replaced": block, "copied": block},
		Create: func(d *schema.ResourceData, meta any) error {
			early := d.Get("early").([]any)
			d.Set("early", early)
			d.Set("echoed", d.Get("echoed"))
			d.Set("copied", d.Get("copied"))
			d.Set("replaced", []any{map[string]any{"note": "new"}})
			var w api.Widget
			for _, word := range d.Get("echoed").([]any) {
				w.Tags = append(w.Tags, word.(string))
			}
			for _, word := range early {
				w.Tags = append(w.Tags, word.(string)) // want `warning: .*"early" is nil`
			}
			for _, item := range d.Get("replaced").([]any) {
				w.Settings = item.(map[string]any)
			}
			for _, item := range d.Get("copied").([]any) {
				w.Settings = item.(map[string]any) // want `warning: .*"copied" is nil`
			}
			_, err := helpers.Client(meta).Create(w)
			return err
		},
	}
}
