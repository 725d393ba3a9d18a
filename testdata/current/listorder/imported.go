package listorder

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

// A configured list is kept, and only an import takes that of the response.
func Adopted() *schema.Resource {
	fixed := helpers.ListOf(schema.TypeString)
	fixed.ForceNew = true
	return &schema.Resource{
		Delete: schema.Noop,
		Schema: map[string]*schema.Schema{"parts": fixed},
		Read: helpers.Refresh(func(w *api.Widget, d *schema.ResourceData) {
			if len(d.Get("parts").([]any)) > 0 {
				return
			}
			var ids []string
			for _, part := range w.Parts {
				ids = append(ids, part.ID)
			}
			d.Set("parts", ids)
		}),
	}
}
