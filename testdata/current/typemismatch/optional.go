package typemismatch

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

func OptionalObject() *schema.Resource {
	block := func() *schema.Schema {
		s := helpers.Block(map[string]*schema.Schema{"rank": helpers.Computed(schema.TypeInt)})
		s.Optional, s.Computed = false, true
		return s
	}
	return &schema.Resource{
		Schema: map[string]*schema.Schema{"keeper": block(), "maker": block()},
		Read: helpers.Refresh(func(w *api.Widget, d *schema.ResourceData) {
			d.Set("maker", []any{map[string]any{"rank": w.Note}}) // want `error: .*"maker.rank" takes int`
			if w.Owner != nil {
				d.Set("keeper", []any{map[string]any{"rank": w.Owner.Level}}) // audit
			}
		}),
	}
}
