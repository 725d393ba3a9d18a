package updateignored

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

func bothSets(before, after any) (*schema.Set, *schema.Set) {
	return before.(*schema.Set), after.(*schema.Set)
}

// A value is still sent when it has been through an operation on sets.
func Combined() *schema.Resource {
	type fields = map[string]*schema.Schema
	text := helpers.Required(schema.TypeString)
	routes := func(route fields) *schema.Schema {
		return &schema.Schema{Type: schema.TypeSet, Optional: true, Elem: &schema.Resource{Schema: route}}
	}
	keys := []string{"united", "copied", "added", "gathered", "compared", "withdrawn"}
	send := func(meta any, set *schema.Set) {
		for _, route := range set.List() {
			helpers.Client(meta).Attach("", route.(map[string]any)["to"].(string))
		}
	}
	return &schema.Resource{
		Schema: map[string]*schema.Schema{
			"united":    routes(fields{"to": text}),
			"copied":    routes(fields{"to": text}),
			"added":     routes(fields{"to": text}),
			"gathered":  routes(fields{"to": text}),
			"compared":  routes(fields{"to": text}),
			"withdrawn": routes(fields{"to": text}), // want `"withdrawn.to" changes in place and Create sends it, but Update never does;`
		},
		Create: func(d *schema.ResourceData, meta any) error {
			for _, key := range keys {
				send(meta, d.Get(key).(*schema.Set))
			}
			return nil
		},
		Read: helpers.Refresh(func(w *api.Widget, d *schema.ResourceData) {
			for _, key := range keys {
				d.Set(key, []any{map[string]any{"to": w.Slug}})
			}
		}),
		Update: func(d *schema.ResourceData, meta any) error {
			before, after := bothSets(d.GetChange("united"))
			send(meta, before.Union(after))

			all := schema.CopySet(d.Get("copied").(*schema.Set))
			for _, route := range d.Get("gathered").(*schema.Set).List() {
				all.Add(route)
			}
			send(meta, all)

			before, after = bothSets(d.GetChange("added"))
			for _, route := range after.List() {
				before.Add(route)
			}
			send(meta, before)

			if before, after = bothSets(d.GetChange("compared")); !before.HashEqual(after) {
				send(meta, after)
			}

			before, after = bothSets(d.GetChange("withdrawn"))
			send(meta, before.Difference(after))
			return nil
		},
	}
}
