package unknownkey

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

func Ship() *schema.Resource {
	return &schema.Resource{
		Schema: map[string]*schema.Schema{"tonnage": helpers.Computed(schema.TypeInt)},
		Read:   helpers.Refresh(func(w *api.Widget, d *schema.ResourceData) { d.Set("tonnage", w.Size) }),
	}
}

// Raft has a line that was copied from Ship.
func Raft() *schema.Resource {
	return &schema.Resource{
		Schema: map[string]*schema.Schema{"name": helpers.Required(schema.TypeString)},
		Read: helpers.Refresh(func(w *api.Widget, d *schema.ResourceData) {
			d.Set("tonnage", w.Size)  // audit
			d.Set("buoyancy", w.Size) // want `warning: .*no "buoyancy"`
		}),
	}
}
