package listorder

import (
	"errors"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/helpers"
)

func missingFrom(these, those any) (names []string) {
	for _, this := range these.([]any) {
		name, found := this.(map[string]any)["name"].(string), false
		for _, that := range those.([]any) {
			found = found || that.(map[string]any)["name"].(string) == name
		}
		if !found {
			names = append(names, name)
		}
	}
	return names
}

func Assembly() *schema.Resource {
	part := &schema.Resource{Schema: map[string]*schema.Schema{"name": helpers.Required(schema.TypeString)}}
	return &schema.Resource{
		Schema: map[string]*schema.Schema{"part": {Type: schema.TypeList, Optional: true, Elem: part}},
		Read: func(d *schema.ResourceData, meta any) error {
			w, err := helpers.Client(meta).Get(d.Id())
			if err != nil {
				return err
			}
			var parts []any
			for _, part := range w.Parts {
				parts = append(parts, map[string]any{"name": part.Name})
			}
			return d.Set("part", parts) // want `warning: listorder.Assembly: .*Update treats it as a set`
		},
		Update: func(d *schema.ResourceData, meta any) error {
			before, after := d.GetChange("part")
			return helpers.Client(meta).Post(map[string]any{"remove": missingFrom(before, after), "add": missingFrom(after, before)}, nil)
		},
	}
}

// The configuration is held to the order that the API gives.
func SortedAssembly() *schema.Resource {
	r := Assembly()
	exchange := r.Update
	r.Update = func(d *schema.ResourceData, meta any) error {
		parts := d.Get("part").([]any)
		for i := 1; i < len(parts); i++ {
			if parts[i].(map[string]any)["name"].(string) < parts[i-1].(map[string]any)["name"].(string) {
				return errors.New("the parts are out of order")
			}
		}
		return exchange(d, meta)
	}
	return r
}
