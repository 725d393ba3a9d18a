package typemismatch

import (
	"log"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/helpers"
)

func Kettle() *schema.Resource {
	return &schema.Resource{
		Schema: map[string]*schema.Schema{"voltage": helpers.Required(schema.TypeString), "litres": helpers.Required(schema.TypeInt)},
		Create: func(d *schema.ResourceData, meta any) error {
			log.Print(d.Get("litres").(int64)) // want `error: .*"litres" comes as int`
			return nil
		},
		Update: func(d *schema.ResourceData, meta any) error {
			log.Print(d.Get("litres").(int64))
			return nil
		},
		Read: func(d *schema.ResourceData, meta any) error {
			return d.Set("voltage", 230) // want `error: .* and 1 more: "voltage" takes string`
		},
	}
}

func Toaster() *schema.Resource {
	return &schema.Resource{
		Schema: map[string]*schema.Schema{"voltage": helpers.Required(schema.TypeString)},
		Read:   func(d *schema.ResourceData, meta any) error { return d.Set("voltage", 110) },
	}
}
