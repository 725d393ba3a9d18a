package lostdiag

import (
	"log"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

func Shelf() *schema.Resource {
	return &schema.Resource{
		Schema: map[string]*schema.Schema{"name": helpers.Required(schema.TypeString)},
		Read: func(d *schema.ResourceData, meta any) error {
			w, err := meta.(*api.Client).Get(d.Id())
			if err != nil { // want `warning: .*can get past this test`
				if api.IsNotFound(err) {
					d.SetId("")
					return nil
				}
			}
			return d.Set("name", w.Name)
		},
		Update: func(d *schema.ResourceData, meta any) error {
			w, err := meta.(*api.Client).Get(d.Id())
			if err != nil && !api.IsNotFound(err) {
				return err
			}
			if w == nil {
				return nil
			}
			return d.Set("name", w.Name)
		},
		Delete: func(d *schema.ResourceData, meta any) error {
			w, err := meta.(*api.Client).Get(d.Id())
			if err != nil && !api.IsNotFound(err) {
				return err
			}
			if err == nil {
				log.Print(w.Name)
			}
			return nil
		},
	}
}
