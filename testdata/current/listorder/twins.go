package listorder

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

func storeColours(w *api.Widget, d *schema.ResourceData) {
	var colours []string
	for colour := range w.Labels {
		colours = append(colours, colour)
	}
	d.Set("colours", colours) // want `error: .*"colours" is filled by ranging`
}

// A resource and a data source share one loop, which is one finding.
func Palette() *schema.Resource {
	return &schema.Resource{Delete: schema.Noop, Read: helpers.Refresh(storeColours), Schema: map[string]*schema.Schema{"colours": helpers.ListOf(schema.TypeString)}}
}

func PaletteSource() *schema.Resource {
	return &schema.Resource{Read: helpers.Refresh(storeColours), Schema: map[string]*schema.Schema{"colours": helpers.ListOf(schema.TypeString)}}
}
