package nilblock

import (
	"context"
	"log"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/helpers"
)

func single() *schema.Schema {
	block := helpers.Block(map[string]*schema.Schema{"hour": helpers.Optional(schema.TypeString)})
	block.MaxItems = 1
	return block
}

// Only the optional block has a meaning when it is empty.
func Settings() *schema.Resource {
	demanded := single()
	demanded.Optional, demanded.Required = false, true
	return &schema.Resource{
		Schema: map[string]*schema.Schema{"backups": single(), "target": demanded},
		Create: func(d *schema.ResourceData, meta any) error {
			for _, block := range d.Get("backups").([]any) {
				log.Print(block.(map[string]any)) // want `error: .*"backups" is nil`
			}
			for _, block := range d.Get("target").([]any) {
				log.Print(block.(map[string]any)) // want `warning: .*"target" is nil`
			}
			return nil
		},
	}
}

// The plan panics before Create can.
func PlannedFirst() *schema.Resource {
	return &schema.Resource{
		Schema: map[string]*schema.Schema{"window": single()},
		Create: func(d *schema.ResourceData, meta any) error {
			for _, block := range d.Get("window").([]any) {
				log.Print(block.(map[string]any))
			}
			return nil
		},
		CustomizeDiff: func(_ context.Context, d *schema.ResourceDiff, _ any) error {
			for _, block := range d.Get("window").([]any) {
				log.Print(block.(map[string]any)) // want `error: .*"window" is nil`
			}
			return nil
		},
	}
}
