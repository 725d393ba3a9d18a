package typemismatch

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

// SetId has stored what the Set fails to.
func Numbered() *schema.Resource {
	return &schema.Resource{
		Schema: map[string]*schema.Schema{"id": helpers.Computed(schema.TypeInt)},
		Read: helpers.Refresh(func(w *api.Widget, d *schema.ResourceData) {
			d.SetId(w.ID)
			d.Set("id", w.ID) // audit
		}),
	}
}
