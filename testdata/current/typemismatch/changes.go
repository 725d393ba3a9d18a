package typemismatch

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

func changedKeys(before, after map[string]any) map[string]any {
	changed := map[string]any{}
	for key, value := range before {
		if value != after[key] {
			changed[key] = after[key]
		}
	}
	return changed
}

func ChangedKeys() *schema.Resource {
	return &schema.Resource{
		Schema: map[string]*schema.Schema{"disk": helpers.Block(map[string]*schema.Schema{"size": helpers.Required(schema.TypeInt)})},
		Update: func(d *schema.ResourceData, meta any) error {
			before, after := d.GetChange("disk.0")
			var w api.Widget
			if size, ok := changedKeys(before.(map[string]any), after.(map[string]any))["size"]; ok {
				w.Size = int(size.(uint)) // want `error: .*"disk.size" comes as int, so the assertion to uint panics`
			}
			_, err := helpers.Client(meta).Update(w)
			return err
		},
	}
}
