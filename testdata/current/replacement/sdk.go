package replacement

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

func Widget() *schema.Resource {
	block := func(child *schema.Schema) *schema.Schema {
		block := helpers.Block(map[string]*schema.Schema{"level": child})
		block.ForceNew = true
		return block
	}
	once := block(helpers.Required(schema.TypeString))
	once.DiffSuppressFunc = func(_, _, _ string, d *schema.ResourceData) bool { return d.Id() != "" }
	origin := block(helpers.Required(schema.TypeString))
	origin.Elem = &schema.Resource{Schema: map[string]*schema.Schema{
		"image": {Type: schema.TypeString, Required: true, ForceNew: true},
		"pool":  {Type: schema.TypeString, Optional: true},
	}}
	return &schema.Resource{
		Schema: map[string]*schema.Schema{
			"owner":  block(helpers.Required(schema.TypeString)), // want `error: .*ForceNew on the block "owner" .* a change to "level" is planned in place and never sent`
			"backup": block(&schema.Schema{Type: schema.TypeString, Required: true, ForceNew: true}),
			"once":   once,
			"launch": block(&schema.Schema{Type: schema.TypeString, Optional: true}), // want `warning: .*ForceNew on the block "launch"`
			"origin": origin,                                                         // want `warning: .*ForceNew on the block "origin" .* a change to "pool"`
			"viewer": block(helpers.Required(schema.TypeString)),
		},
		Create: func(d *schema.ResourceData, meta any) error {
			_, err := helpers.Client(meta).Create(api.Widget{Tags: []string{
				d.Get("owner.0.level").(string), d.Get("backup.0.level").(string), d.Get("viewer.0.level").(string), d.Get("once.0.level").(string),
				d.Get("origin.0.pool").(string), d.Get("launch.0.level").(string),
			}})
			return err
		},
		Read: helpers.Refresh(func(w *api.Widget, d *schema.ResourceData) {
			d.Set("owner", []any{map[string]any{"level": w.Owner.Level}})
		}),
		Update: func(d *schema.ResourceData, meta any) error {
			return helpers.Client(meta).Attach(d.Id(), d.Get("viewer.0.level").(string))
		},
	}
}
