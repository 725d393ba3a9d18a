package configoverwrite

import (
	"errors"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

// The API is sent the word itself, so it is no alias.
func Channel() *schema.Resource {
	return &schema.Resource{
		Schema: map[string]*schema.Schema{"image": helpers.Required(schema.TypeString)},
		Create: func(d *schema.ResourceData, meta any) error {
			image := d.Get("image").(string)
			if image != "stable" && image != "latest" {
				return errors.New("no such channel")
			}
			_, err := helpers.Client(meta).Create(api.Widget{Image: image})
			return err
		},
		Read: helpers.Refresh(func(w *api.Widget, d *schema.ResourceData) { d.Set("image", w.Image) }),
	}
}
