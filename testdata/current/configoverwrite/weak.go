package configoverwrite

import (
	"encoding/json"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

// The layout is encoded only if the answer is not the text that was sent. A name, or a secret beside another, says too little.
func Weak() *schema.Resource {
	return &schema.Resource{
		Delete: schema.Noop,
		Schema: map[string]*schema.Schema{
			"layout":      helpers.Required(schema.TypeString),
			"mac_address": helpers.Optional(schema.TypeString),
			"password":    {Type: schema.TypeString, Optional: true, Sensitive: true},
			"pin":         {Type: schema.TypeString, Optional: true, Sensitive: true},
		},
		Read: helpers.Refresh(func(w *api.Widget, d *schema.ResourceData) {
			layout := d.Get("layout")
			if _, isText := w.Settings["layout"].(string); !isText {
				encoded, _ := json.Marshal(w.Settings["layout"])
				layout = string(encoded)
			}
			d.Set("layout", layout)
			d.Set("mac_address", w.MAC)
			d.Set("pin", d.Get("pin"))
			d.Set("password", w.Secret)
		}),
	}
}
