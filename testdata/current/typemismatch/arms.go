package typemismatch

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

func store(d *schema.ResourceData, key string, v any) {
	switch v := v.(type) {
	case float64:
		d.Set(key, int(v))
	case string:
		d.Set(key, v)
	}
}

// The API is likely to send each value with the type that fits.
func Decoded() *schema.Resource {
	return &schema.Resource{
		Schema: map[string]*schema.Schema{"depth": helpers.Computed(schema.TypeInt)},
		Read:   helpers.Refresh(func(w *api.Widget, d *schema.ResourceData) { store(d, "depth", w.Settings["depth"]) }),
	}
}
