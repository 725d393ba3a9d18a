package fixes

import (
	"fmt"
	"log"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

func flattenGrants(grants []api.Grant) (blocks []any) {
	for _, grant := range grants {
		blocks = append(blocks, map[string]any{
			"userId": grant.UserID, // the alignment changes
			"level":  grant.Level,
		})
	}
	return blocks
}

func Misspelt() *schema.Resource {
	return &schema.Resource{
		Schema: map[string]*schema.Schema{
			"name": helpers.Required(schema.TypeString), "image": helpers.Optional(schema.TypeString), "members": helpers.ListOf(schema.TypeString),
			"grant": helpers.Block(map[string]*schema.Schema{"user_id": helpers.Required(schema.TypeString), "level": helpers.Optional(schema.TypeString)}),
		},
		Update: func(d *schema.ResourceData, meta any) error {
			if d.HasChanges("name", "imgae") {
				log.Print(helpers.Value[string](d, "nmae"))
			}
			if members, ok := d.GetOk("member"); ok {
				log.Print(members.([]any))
			}
			for i := range d.Get("grant").([]any) {
				log.Print(d.Get(fmt.Sprintf("grant.%d.levle", i)))
			}
			return nil
		},
		Read: helpers.Refresh(func(w *api.Widget, d *schema.ResourceData) {
			d.Set("Name", w.Settings["Name"])
			d.Set("grant", flattenGrants(w.Grants))
		}),
	}
}

func Mistyped() *schema.Resource {
	zones := helpers.ListOf(schema.TypeString)
	zones.Type = schema.TypeSet
	return &schema.Resource{
		Schema: map[string]*schema.Schema{"size": helpers.Optional(schema.TypeInt), "zones": zones, "steps": helpers.ListOf(schema.TypeString)},
		Update: func(d *schema.ResourceData, meta any) error {
			if size, ok := d.GetOk("size"); ok {
				log.Print(size.(int64) * 2)
			}
			log.Print(d.Get("zones").([]any))
			log.Print(d.Get("steps").(*schema.Set).List())
			return nil
		},
	}
}
