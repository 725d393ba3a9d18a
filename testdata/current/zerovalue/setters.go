package zerovalue

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

func patched(fill func(*schema.ResourceData, *api.Patch)) *schema.Resource {
	return &schema.Resource{
		Schema: map[string]*schema.Schema{"public": {Type: schema.TypeBool, Optional: true, Default: true}},
		Create: func(d *schema.ResourceData, meta any) error {
			patch := api.NewPatch()
			fill(d, patch)
			return helpers.Client(meta).Apply("", patch)
		},
	}
}

func SpellsOutZero() *schema.Resource {
	return patched(func(d *schema.ResourceData, patch *api.Patch) {
		if v, ok := d.GetOk("public"); ok {
			patch.SetPublic(v.(bool))
		} else {
			patch.SetPublic(false)
		}
	})
}

func AsksTwice() *schema.Resource {
	return patched(func(d *schema.ResourceData, patch *api.Patch) {
		if _, ok := d.GetOk("public"); ok {
			println("visible")
		}
		if v, ok := d.GetOk("public"); ok { // want `error: .*a false in "public"`
			patch.SetPublic(v.(bool))
		}
	})
}
