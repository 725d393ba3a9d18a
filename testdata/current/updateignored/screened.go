package updateignored

import (
	"context"
	"errors"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

// The plan refuses a change to anything but the name.
func Screened() *schema.Resource {
	return &schema.Resource{
		Schema: map[string]*schema.Schema{"name": helpers.Required(schema.TypeString), "size": helpers.Required(schema.TypeInt)},
		CustomizeDiff: func(_ context.Context, d *schema.ResourceDiff, _ any) error {
			for _, key := range d.GetChangedKeysPrefix("") {
				if key != "name" && d.Id() != "" {
					return errors.New("it cannot be changed")
				}
			}
			return nil
		},
		Create: func(d *schema.ResourceData, meta any) error {
			_, err := helpers.Client(meta).Create(api.Widget{Name: d.Get("name").(string), Size: d.Get("size").(int)})
			return err
		},
		Update: func(d *schema.ResourceData, meta any) error {
			_, err := helpers.Client(meta).Update(api.Widget{Name: d.Get("name").(string)})
			return err
		},
	}
}
