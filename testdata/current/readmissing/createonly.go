package readmissing

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

func createOnly(image *schema.Schema) *schema.Resource {
	return &schema.Resource{
		Importer: importer, Read: helpers.Refresh(storeName),
		Schema: map[string]*schema.Schema{
			"name":  helpers.Required(schema.TypeString),
			"image": image, // want `warning: readmissing.(Demanded|Chosen) and 1 more: .*"image" .* so the first plan after an import replaces the resource`
		},
		Create: func(d *schema.ResourceData, meta any) error {
			_, err := helpers.Client(meta).Create(api.Widget{Image: d.Get("image").(string)})
			return err
		},
	}
}

func Demanded() *schema.Resource {
	return createOnly(&schema.Schema{Type: schema.TypeString, Required: true, ForceNew: true})
}

// What is optional and never updated may be an option of the creation alone.
func Offered() *schema.Resource {
	return createOnly(&schema.Schema{Type: schema.TypeString, Optional: true, ForceNew: true})
}

// The server has a value of its own for it, so it belongs to the object.
func Chosen() *schema.Resource {
	return createOnly(&schema.Schema{Type: schema.TypeString, Optional: true, Computed: true, ForceNew: true})
}

// No import gets as far as a plan, since it does not give Read the name.
func Unfindable() *schema.Resource {
	r := Demanded()
	r.Read = func(d *schema.ResourceData, meta any) error {
		w, err := helpers.Client(meta).Get(d.Get("name").(string))
		if err != nil {
			return err
		}
		return d.Set("name", w.Name)
	}
	return r
}

// Delete takes the image too, so it says how to act.
func Steered() *schema.Resource {
	r := updatable(createOnly(helpers.Optional(schema.TypeString)))
	r.Delete = schema.DeleteFunc(r.Create)
	return r
}
