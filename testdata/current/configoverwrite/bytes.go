package configoverwrite

import (
	"encoding/json"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

// Set refuses bytes, so the configured text stays.
func Encoded() *schema.Resource {
	return &schema.Resource{
		Delete: schema.Noop,
		Schema: map[string]*schema.Schema{"settings": helpers.Required(schema.TypeString)},
		Read: helpers.Refresh(func(w *api.Widget, d *schema.ResourceData) {
			text, _ := json.Marshal(w.Settings)
			d.Set("settings", text)
		}),
	}
}
