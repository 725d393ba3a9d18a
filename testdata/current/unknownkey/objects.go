package unknownkey

import (
	"log"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

// The empty key is the address of the whole object.
func Whole() *schema.Resource {
	return &schema.Resource{Schema: named(), Update: func(d *schema.ResourceData, meta any) error {
		before, _ := d.GetChange("")
		log.Print(before.(map[string]any), d.Get("").(map[string]any), d.HasChange(""))
		return nil
	}}
}

// "door_no" is no slip, since "door_id" is set beside it, so it is one finding with the others.
func Housed() *schema.Resource {
	return &schema.Resource{
		Schema: map[string]*schema.Schema{"house": helpers.Block(map[string]*schema.Schema{"door_id": helpers.Optional(schema.TypeString)})},
		Read: helpers.Refresh(func(w *api.Widget, d *schema.ResourceData) {
			house := map[string]any{"door_id": w.Name}
			house["door_no"] = w.Note // want `error: .*no "door_no", .*it also lacks "roof", "storeys"`
			house["roof"] = w.Image
			house["storeys"] = w.Size
			d.Set("house", []any{house})
		}),
	}
}
