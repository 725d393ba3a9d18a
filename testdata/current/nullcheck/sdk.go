package nullcheck

import (
	"context"
	"log"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/helpers"
)

func Widget() *schema.Resource {
	return &schema.Resource{
		Schema: map[string]*schema.Schema{"name": helpers.Required(schema.TypeString), "note": helpers.Optional(schema.TypeString), "zone": helpers.Optional(schema.TypeString)},
		Create: func(d *schema.ResourceData, meta any) error {
			raw := d.GetRawConfig()
			log.Print(raw.GetAttr("name").AsString())
			log.Print(raw.GetAttr("note").AsString()) // want `error: .*"note" is null in Create when it is left out, and AsString panics`
			if zone := raw.GetAttr("zone"); !zone.IsNull() {
				log.Print(zone.AsString())
			}
			return nil
		},
		Read: func(d *schema.ResourceData, meta any) error {
			log.Print(d.GetRawState().GetAttr("name"))
			log.Print(d.GetRawConfig().GetAttr("name")) // want `error: .*the configuration is null in Read, and GetAttr panics`
			return nil
		},
		Delete: func(d *schema.ResourceData, meta any) error {
			raw := d.GetRawConfig()
			if raw.IsNull() {
				raw = d.GetRawState()
			}
			log.Print(raw.GetAttr("name"))
			return nil
		},
		CustomizeDiff: func(ctx context.Context, d *schema.ResourceDiff, meta any) error {
			if d.Id() != "" {
				log.Print(d.GetRawState().GetAttr("name"))
			}
			if note := d.GetRawConfig().GetAttr("note"); !note.IsNull() {
				log.Print(note.AsString()) // want `error: .*"note" is unknown in planning .* test IsKnown first`
			}
			for name, value := range d.GetRawConfig().AsValueMap() {
				if name == "name" && !value.IsNull() {
					log.Print(value.AsString()) // want `error: .*"name" is unknown in planning`
				}
			}
			if zone := d.GetRawConfig().GetAttr("zone"); !zone.IsNull() && zone.IsWhollyKnown() {
				log.Print(zone.AsString())
			}
			return nil
		},
	}
}
