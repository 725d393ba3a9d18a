package nilblock

import (
	"context"
	"log"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/helpers"
)

func settings(attributes map[string]*schema.Schema) *schema.Schema {
	block := helpers.Block(attributes)
	block.MaxItems = 1
	return block
}

var hour = map[string]*schema.Schema{"hour": helpers.Optional(schema.TypeString)}

var switches = map[string]*schema.Schema{"hour": helpers.Optional(schema.TypeString), "weekly": helpers.Optional(schema.TypeBool)}

// Only the optional block has a meaning when it is empty, but a variable can empty the scope.
func Settings() *schema.Resource {
	demanded := settings(hour)
	demanded.Optional, demanded.Required = false, true
	return &schema.Resource{
		Schema: map[string]*schema.Schema{
			"backups": settings(hour), "target": demanded,
			"scope": helpers.Block(map[string]*schema.Schema{"zones": helpers.ListOf(schema.TypeString)}), "stored": settings(hour),
		},
		Create: func(d *schema.ResourceData, meta any) error {
			for _, block := range d.Get("backups").([]any) {
				log.Print(block.(map[string]any)) // want `warning: .*"backups" is nil`
			}
			for _, block := range d.Get("target").([]any) {
				log.Print(block.(map[string]any)) // audit
			}
			for _, block := range d.Get("scope").([]any) {
				log.Print(block.(map[string]any)) // audit
			}
			d.Set("stored", d.Get("stored"))
			for _, block := range d.Get("stored").([]any) {
				log.Print(block.(map[string]any))
			}
			return nil
		},
	}
}

// The plan panics before Create can.
func PlannedFirst() *schema.Resource {
	return &schema.Resource{
		Schema: map[string]*schema.Schema{"window": settings(hour)},
		Create: func(d *schema.ResourceData, meta any) error {
			for _, block := range d.Get("window").([]any) {
				log.Print(block.(map[string]any))
			}
			return nil
		},
		CustomizeDiff: func(_ context.Context, d *schema.ResourceDiff, _ any) error {
			for _, block := range d.Get("window").([]any) {
				log.Print(block.(map[string]any)) // want `warning: .*"window" is nil`
			}
			return nil
		},
	}
}

func Chosen() *schema.Resource {
	return &schema.Resource{
		Schema: map[string]*schema.Schema{"trigger": helpers.Required(schema.TypeString), "timer": settings(switches)},
		Create: func(d *schema.ResourceData, meta any) error {
			if blocks := d.Get("timer").([]any); d.Get("trigger") == "timer" && len(blocks) > 0 {
				log.Print(blocks[0].(map[string]any)) // want `warning: .*"timer" is nil`
			}
			return nil
		},
	}
}

// A block of switches is written empty for its defaults. One that only offers a choice of blocks says nothing then.
func ByContent() *schema.Resource {
	return &schema.Resource{
		Schema: map[string]*schema.Schema{
			"alerts": settings(switches), "period": settings(map[string]*schema.Schema{"daily": settings(hour)}),
			"steps": helpers.Block(map[string]*schema.Schema{"pause": settings(hour)}),
		},
		Create: func(d *schema.ResourceData, meta any) error {
			for _, block := range d.Get("alerts").([]any) {
				log.Print(block.(map[string]any)) // want `error: .*"alerts" is nil`
			}
			for _, block := range d.Get("period").([]any) {
				log.Print(block.(map[string]any)) // audit
			}
			for _, block := range d.Get("steps").([]any) {
				log.Print(block.(map[string]any)) // audit
			}
			return nil
		},
	}
}
