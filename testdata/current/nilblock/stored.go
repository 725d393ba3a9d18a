package nilblock

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

// Set stores a nil string as "", and Get then returns that.
func StoredFirst() *schema.Resource {
	words := helpers.ListOf(schema.TypeString)
	words.Description = "An empty string matches all."
	return &schema.Resource{
		Schema: map[string]*schema.Schema{"echoed": words},
		Create: func(d *schema.ResourceData, meta any) error {
			d.Set("echoed", d.Get("echoed"))
			var w api.Widget
			for _, word := range d.Get("echoed").([]any) {
				w.Tags = append(w.Tags, word.(string))
			}
			_, err := helpers.Client(meta).Create(w)
			return err
		},
	}
}
