package listorder

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

// A round that replaces a list leaves it in the order in which it is written.
func Replaced() *schema.Resource {
	list := helpers.ListOf(schema.TypeString)
	return &schema.Resource{
		Schema: map[string]*schema.Schema{"pair": list, "trail": list, "gathered": list},
		Read: helpers.Refresh(func(w *api.Widget, d *schema.ResourceData) {
			var pair, gathered []string
			route := &struct{ start, trail []string }{start: []string{"home"}}
			for key, value := range w.Labels {
				if key == "main" {
					pair = []string{key, value}
					route.trail = append(route.start, value)
					continue
				}
				gathered = append(gathered, value)
			}
			d.Set("pair", pair)
			d.Set("trail", route.trail)
			d.Set("gathered", gathered) // want `warning: .*"gathered" is filled by ranging over a Go map, so its order changes from run to run; `
		}),
	}
}
