package typemismatch

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

// Set looks at the type of a map's keys, and then at each entry.
func Cleared() *schema.Resource {
	texts := &schema.Schema{Type: schema.TypeMap, Computed: true, Elem: &schema.Schema{Type: schema.TypeString}}
	return &schema.Resource{
		Schema: map[string]*schema.Schema{"blank": texts, "filled": texts, "numbered": texts, "bare": helpers.ListOf(schema.TypeString)},
		Read: helpers.Refresh(func(w *api.Widget, d *schema.ResourceData) {
			d.Set("blank", make(map[string]bool))
			d.Set("bare", []bool{})
			d.Set("filled", w.Settings["on"].(map[string]bool)) // want `error: .*"filled" takes`
			d.Set("numbered", map[int]string{})                 // want `error: .*"numbered" takes`
		}),
	}
}
