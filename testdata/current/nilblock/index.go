package nilblock

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

func firstOf(list any) (first any) {
	defer func() { _ = recover() }()
	return list.([]any)[0]
}

func Indexed() *schema.Resource {
	list := func() *schema.Schema { return helpers.ListOf(schema.TypeInt) }
	demanded := list()
	demanded.Optional, demanded.Required = false, true
	return &schema.Resource{
		Schema: map[string]*schema.Schema{
			"bare": list(), "removed": list(), "chosen": list(), "counted": list(), "single": list(), "present": list(), "recovered": list(), "walked": list(),
			"demanded": demanded, "kind": helpers.Required(schema.TypeString),
		},
		Update: func(d *schema.ResourceData, meta any) error {
			get := func(key string) []any { return d.Get(key).([]any) }
			sent := map[string]any{"demanded": get("demanded")[0], "recovered": firstOf(d.Get("recovered"))}
			sent["bare"] = get("bare")[0] // want `error: .*"bare" has no elements when it is left out, and this index then panics`
			if d.HasChange("removed") {
				sent["removed"] = get("removed")[0] // want `error: .*"removed" has no elements`
			}
			if d.Get("kind") == "custom" {
				sent["chosen"] = get("chosen")[0] // audit
			}
			if d.Get("counted.#").(int) > 0 {
				sent["counted"] = get("counted")[0]
			}
			if len(get("single")) == 1 {
				sent["single"] = get("single")[0]
			}
			if v, ok := d.GetOk("present"); ok {
				sent["present"] = v.([]any)[0]
			}
			for i := 0; i < len(get("walked")); i++ {
				sent["walked"] = get("walked")[i]
			}
			_, err := helpers.Client(meta).Update(api.Widget{Settings: sent})
			return err
		},
	}
}
