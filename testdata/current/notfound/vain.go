package notfound

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/helpers"
)

func RemovesAndFailsOnAnyError() *schema.Resource {
	return &schema.Resource{
		Schema: map[string]*schema.Schema{"name": helpers.Required(schema.TypeString)},
		Delete: func(d *schema.ResourceData, meta any) error { return helpers.Client(meta).Delete(d.Id()) },
		Read: func(d *schema.ResourceData, meta any) error {
			w, err := helpers.Client(meta).Get(d.Id())
			if err != nil {
				d.SetId("") // want `warning: .*Read removes the resource only where it also ends with an error`
				return err
			}
			return d.Set("name", w.Name)
		},
	}
}
