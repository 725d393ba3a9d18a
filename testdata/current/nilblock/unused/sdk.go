package unused

import (
	"log"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/helpers"
)

func Provider() *schema.Provider {
	return &schema.Provider{ResourcesMap: map[string]*schema.Resource{"example_offered": offered()}}
}

func withBlock(name string, create schema.CreateFunc) *schema.Resource {
	fields := map[string]*schema.Schema{"hour": helpers.Optional(schema.TypeString)}
	block := helpers.Block(fields)
	block.MaxItems = 1
	return &schema.Resource{Schema: map[string]*schema.Schema{name: block}, Create: create}
}

func offered() *schema.Resource {
	return withBlock("opens", func(d *schema.ResourceData, _ any) error {
		log.Print(d.Get("opens").([]any)[0].(map[string]any)) // want `warning: example_offered: .*"opens" is nil`
		return nil
	})
}

func withdrawn() *schema.Resource {
	return withBlock("closes", func(d *schema.ResourceData, _ any) error {
		log.Print(d.Get("closes").([]any)[0].(map[string]any)) // want `audit: .*"closes" is nil`
		return nil
	})
}
