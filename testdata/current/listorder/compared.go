package listorder

import (
	"errors"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

// Compared looks for new labels among the old ones, and is not seen to send any.
func Compared() *schema.Resource {
	return &schema.Resource{
		Delete: schema.Noop,
		Schema: map[string]*schema.Schema{"labels": helpers.ListOf(schema.TypeString)},
		Read:   helpers.Refresh(func(w *api.Widget, d *schema.ResourceData) { d.Set("labels", w.Tags) }),
		Update: func(d *schema.ResourceData, _ any) error {
			before, after := d.GetChange("labels")
			known := map[string]bool{}
			for _, label := range before.([]any) {
				known[label.(string)] = true
			}
			for _, label := range after.([]any) {
				if _, ok := known[label.(string)]; !ok {
					return errors.New("labels can only be removed")
				}
			}
			return nil
		},
	}
}
