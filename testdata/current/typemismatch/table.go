package typemismatch

import (
	"log"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/helpers"
)

// The kind picks the decoder, and each resource has one kind.
func Dispatched() *schema.Resource {
	decoders := map[string]func(*schema.ResourceData){
		"one":  func(d *schema.ResourceData) { log.Print(d.Get("filter").(string)) },
		"many": func(d *schema.ResourceData) { log.Print(d.Get("filter").([]any)) }, // audit
	}
	return &schema.Resource{
		Schema: map[string]*schema.Schema{"kind": helpers.Required(schema.TypeString), "filter": helpers.Optional(schema.TypeString)},
		Create: func(d *schema.ResourceData, meta any) error {
			if decode, ok := decoders[d.Get("kind").(string)]; ok {
				decode(d)
			}
			return nil
		},
	}
}
