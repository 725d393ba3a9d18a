package zerovalue

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/validation"

	"example.test/current/api"
	"example.test/current/helpers"
)

func Widget() *schema.Resource {
	return &schema.Resource{
		Schema: map[string]*schema.Schema{
			"public": helpers.Optional(schema.TypeBool), "enabled": helpers.Optional(schema.TypeBool),
			"shared":  {Type: schema.TypeBool, Optional: true, Default: true},
			"listed":  helpers.Optional(schema.TypeBool),
			"retries": {Type: schema.TypeInt, Optional: true, ValidateFunc: validation.IntAtLeast(0)},
			"size":    {Type: schema.TypeInt, Optional: true, ValidateFunc: validation.IntAtLeast(1)},
		},
		Create: func(d *schema.ResourceData, meta any) error {
			patch := api.NewPatch()
			if v, ok := d.GetOk("shared"); ok { // want `error: .*a false in "shared" for unset, so Create never sends it, although its default is true`
				patch.SetPublic(v.(bool))
			}
			if v, ok := d.GetOk("listed"); ok {
				patch.SetPublic(v.(bool))
			}
			return helpers.Client(meta).Apply("", patch)
		},
		Update: func(d *schema.ResourceData, meta any) error {
			w := api.Widget{Settings: map[string]any{}}
			if v, ok := d.GetOk("public"); ok { // want `warning: .*a false in "public" for unset, so Update never sends it`
				w.Public = new(v.(bool))
			}
			if v, ok := d.GetOk("enabled"); ok {
				w.Enabled = v.(bool)
			}
			for _, key := range []string{"retries", "size"} {
				if v, ok := d.GetOk(key); ok { // want `warning: .*a 0 in "retries"`
					w.Settings[key] = v
				}
			}
			_, err := helpers.Client(meta).Update(w)
			return err
		},
	}
}

func whole(d *schema.ResourceData) api.Widget {
	var w api.Widget
	if v, ok := d.GetOk("public"); ok { // want `warning: zerovalue.ServerDefault: .*a false in "public"`
		w.Public = new(v.(bool))
	}
	return w
}

func replaced(computed bool) *schema.Resource {
	return &schema.Resource{
		Schema: map[string]*schema.Schema{"public": {Type: schema.TypeBool, Optional: true, Computed: computed}},
		Create: func(d *schema.ResourceData, meta any) error {
			_, err := helpers.Client(meta).Create(whole(d))
			return err
		},
		Update: func(d *schema.ResourceData, meta any) error {
			_, err := helpers.Client(meta).Update(whole(d))
			return err
		},
	}
}

// Sending the whole object again resets what is left out, to false unless the server has another default.
func Replaced() *schema.Resource      { return replaced(false) }
func ServerDefault() *schema.Resource { return replaced(true) }

// Probed has a flag that is no part of the object, and one that the server may not have.
func Probed() *schema.Resource {
	return &schema.Resource{
		Schema: map[string]*schema.Schema{
			"probe":  helpers.Optional(schema.TypeBool),
			"public": {Type: schema.TypeBool, Optional: true, Default: true},
		},
		Read: helpers.Refresh(func(w *api.Widget, d *schema.ResourceData) {
			if w.Public != nil {
				d.Set("public", *w.Public)
			}
		}),
		Update: func(d *schema.ResourceData, meta any) error {
			w := api.Widget{Settings: map[string]any{}}
			if v, ok := d.GetOk("probe"); ok {
				w.Settings["probe"] = v
			}
			if v, ok := d.GetOk("public"); ok { // want `warning: .*although its default is true`
				w.Public = new(v.(bool))
			}
			_, err := helpers.Client(meta).Update(w)
			return err
		},
	}
}
