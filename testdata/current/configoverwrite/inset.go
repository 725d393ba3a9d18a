package configoverwrite

import (
	"encoding/json"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

func InSet() *schema.Resource {
	hooks := helpers.Block(map[string]*schema.Schema{"payload": helpers.Required(schema.TypeString)})
	hooks.Type = schema.TypeSet
	return &schema.Resource{
		Delete: schema.Noop,
		Schema: map[string]*schema.Schema{"hook": hooks},
		Read: helpers.Refresh(func(w *api.Widget, d *schema.ResourceData) {
			text, _ := json.Marshal(w.Settings)
			d.Set("hook", []any{map[string]any{"payload": string(text)}}) // want `warning: .*a DiffSuppressFunc does not help inside a set`
		}),
	}
}
