package typemismatch

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/helpers"
)

func Forgets() *schema.Resource {
	grants := helpers.Block(map[string]*schema.Schema{"level": helpers.Optional(schema.TypeInt)})
	return &schema.Resource{
		Schema: map[string]*schema.Schema{"zones": {Type: schema.TypeList, Computed: true, Elem: &schema.Schema{Type: schema.TypeString}}, "grant": grants},
		Create: schema.Noop,
		Read: func(d *schema.ResourceData, meta any) error {
			w, err := helpers.Client(meta).Get(d.Id())
			if err != nil {
				d.SetId("")
				d.Set("zones", "none") // audit
				return nil
			}
			var blocks []any
			for _, grant := range w.Grants {
				blocks = append(blocks, map[string]any{"level": grant.Level}) // want `warning: .*"grant.level" takes int`
			}
			return d.Set("grant", blocks)
		},
	}
}
