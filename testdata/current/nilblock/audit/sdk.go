package audit

import (
	"log"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/helpers"
)

func Widget() *schema.Resource {
	return &schema.Resource{
		Schema: map[string]*schema.Schema{"peers": helpers.ListOf(schema.TypeString), "named": helpers.Block(map[string]*schema.Schema{"name": helpers.Required(schema.TypeString)})},
		Create: func(d *schema.ResourceData, meta any) error {
			if d.Get("peers.#") == 0 || d.Get("named.#") == 0 {
				return nil
			}
			log.Print(d.Get("peers").([]any)[0].(string))          // want `audit: .*nil where the configuration has ""`
			log.Print(d.Get("named").([]any)[0].(map[string]any)) // want `audit: .*when the block's strings are all empty`
			return nil
		},
	}
}
