package unknownkey

import (
	"log"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

func EndsAlike() *schema.Resource {
	read := func(d *schema.ResourceData, meta any) error {
		w, _ := meta.(*api.Client).Get(d.Id())
		if w.Comment != nil {
			return d.Set("footnote", w.Comment) // want `warning: .*no "footnote", so Set fails, and Read with it`
		}
		return nil
	}
	return &schema.Resource{
		Schema: map[string]*schema.Schema{
			"id": helpers.Computed(schema.TypeString), "firmware_build": helpers.Computed(schema.TypeString), "door_colour": helpers.Optional(schema.TypeString),
		},
		Create: func(d *schema.ResourceData, meta any) error {
			log.Print(d.GetOk("colour")) // want `warning: .*did you mean "door_colour"`
			if _, err := meta.(*api.Client).Create(api.Widget{}); err != nil {
				d.Set("", nil)
				return err
			}
			return read(d, meta)
		},
		Read: read,
		Delete: func(d *schema.ResourceData, meta any) error {
			log.Print(d.Get("depot_id"), d.Get("build"))
			log.Print(d.Get("aisle_id").(string)) // want `error: .*no "aisle_id".*declare it, or remove this use`
			return nil
		},
	}
}

// An optional attribute is not what an import is given.
func ImportsByCode() *schema.Resource {
	return &schema.Resource{
		Schema: map[string]*schema.Schema{"postal_code": helpers.Optional(schema.TypeString)},
		Read:   func(d *schema.ResourceData, meta any) error { return nil },
		Importer: &schema.ResourceImporter{State: func(d *schema.ResourceData, meta any) ([]*schema.ResourceData, error) {
			return []*schema.ResourceData{d}, d.Set("code", d.Id()) // want `error: .*no "code".*declare it, or remove this use`
		}},
	}
}
