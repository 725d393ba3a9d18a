package nilblock

import (
	"context"
	"errors"
	"log"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/helpers"
)

func first(blocks []any) map[string]any {
	if len(blocks) == 0 {
		return nil
	}
	return blocks[0].(map[string]any) // want `warning: .*an element of "bare" is nil when the block is written empty`
}

func Widget() *schema.Resource {
	optional := map[string]*schema.Schema{"level": helpers.Optional(schema.TypeString)}
	set := settings(optional)
	set.Type = schema.TypeSet
	return &schema.Resource{
		Schema: map[string]*schema.Schema{
			"bare": settings(optional), "tested": settings(optional), "comma": settings(optional), "addressed": settings(optional), "set": set,
			"twin":      settings(optional),
			"defaulted": settings(map[string]*schema.Schema{"level": {Type: schema.TypeString, Optional: true, Default: "low"}}),
			"numbered":  settings(map[string]*schema.Schema{"port": helpers.Required(schema.TypeInt)}),
			"named":     settings(map[string]*schema.Schema{"name": helpers.Required(schema.TypeString)}),
		},
		Create: func(d *schema.ResourceData, meta any) error {
			for _, key := range []string{"bare", "twin", "defaulted", "numbered", "named"} {
				log.Print(first(d.Get(key).([]any)))
			}
			log.Print(first(d.Get("set").(*schema.Set).List()), d.Get("addressed.0").(map[string]any))
			if blocks := d.Get("tested").([]any); len(blocks) > 0 && blocks[0] != nil {
				log.Print(first(blocks))
			}
			for _, block := range d.Get("comma").([]any) {
				if _, ok := block.(map[string]any); ok {
					log.Print(block.(map[string]any))
				}
			}
			return nil
		},
	}
}

// The plan fails before Create can meet an empty block.
func Refused() *schema.Resource {
	return &schema.Resource{
		Schema: map[string]*schema.Schema{"owner": settings(map[string]*schema.Schema{"level": helpers.Optional(schema.TypeString)})},
		CustomizeDiff: func(_ context.Context, d *schema.ResourceDiff, _ any) error {
			for _, owner := range d.Get("owner").([]any) {
				if owner == nil {
					return errors.New("an owner needs a level")
				}
			}
			return nil
		},
		Create: func(d *schema.ResourceData, meta any) error {
			for _, owner := range d.Get("owner").([]any) {
				log.Print(owner.(map[string]any))
			}
			return nil
		},
	}
}

// The suppressor looks at the block only for arguments that the SDK chooses, and may keep an empty one from Create.
func Suppressed() *schema.Resource {
	owner := settings(map[string]*schema.Schema{"level": helpers.Optional(schema.TypeString)})
	owner.DiffSuppressFunc = func(key, _, after string, d *schema.ResourceData) bool {
		return key == "owner.#" && after == "0" && d.Get("owner").([]any)[0].(map[string]any)["level"] == ""
	}
	return &schema.Resource{
		Schema: map[string]*schema.Schema{"owner": owner},
		Create: func(d *schema.ResourceData, meta any) error {
			for _, owner := range d.Get("owner").([]any) {
				log.Print(owner.(map[string]any)) // audit
			}
			return nil
		},
	}
}

func OnlyCompared() *schema.Resource {
	r := Suppressed()
	r.Create = schema.Noop
	return r
}

func TakenForASet() *schema.Resource {
	return &schema.Resource{
		Schema: map[string]*schema.Schema{"owner": settings(map[string]*schema.Schema{"level": helpers.Optional(schema.TypeString)})},
		Create: func(d *schema.ResourceData, meta any) error {
			for _, owner := range d.Get("owner").(*schema.Set).List() {
				log.Print(owner.(map[string]any))
			}
			return nil
		},
	}
}
