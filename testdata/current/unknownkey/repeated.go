package unknownkey

import (
	"time"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

// The id is in the state already, and nobody misses the time.
func StoresNothingNew() *schema.Resource {
	return &schema.Resource{
		Schema: map[string]*schema.Schema{"girth": helpers.Required(schema.TypeInt)},
		Create: func(d *schema.ResourceData, meta any) error {
			d.Set("visited", time.Now().String()) // audit
			return nil
		},
		Read: helpers.Refresh(func(w *api.Widget, d *schema.ResourceData) {
			d.Set("girth", w.Size)
			d.Set("ticket", d.Id()) // audit
		}),
	}
}
