package lateid

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

// A creation that succeeds gives an object.
func SavedIfPresent() *schema.Resource {
	return &schema.Resource{Schema: map[string]*schema.Schema{}, Create: func(d *schema.ResourceData, meta any) error {
		w, err := helpers.Client(meta).Create(api.Widget{})
		if err != nil {
			return err
		}
		if w != nil {
			d.SetId(w.ID)
		}
		if err := helpers.Client(meta).Attach(d.Id(), "disk"); err != nil {
			return err
		}
		return nil
	}}
}
