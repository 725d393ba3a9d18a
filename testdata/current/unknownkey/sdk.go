package unknownkey

import (
	"fmt"
	"log"
	"os"
	"strconv"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

const ownerKey = "owner"

func expand(blocks []any) (grants []api.Grant) {
	for _, block := range blocks {
		fields := block.(map[string]any)
		level, _ := fields["levle"].(string) // want `warning: .*"grant" has no "levle", so it always reads as unset; did you mean "level"\?`
		grants = append(grants, api.Grant{UserID: fields["user_id"].(string), Level: level})
	}
	return grants
}

func flatten(grants []api.Grant) (blocks []any) {
	for _, grant := range grants {
		blocks = append(blocks, map[string]any{
			"user":  grant.UserID, // want `warning: .*"grant" has no "user", so setting "grant" fails; did you mean "user_id"\?`
			"level": grant.Level,
		})
	}
	return blocks
}

// zone is a probe for a key that only one of its callers declares.
func zone(d *schema.ResourceData) any { return d.Get("zone") }

func Widget() *schema.Resource {
	return &schema.Resource{
		Schema: map[string]*schema.Schema{
			"name": helpers.Required(schema.TypeString), "owner_id": helpers.Optional(schema.TypeString), "labels": helpers.Optional(schema.TypeMap),
			"grant": helpers.Block(map[string]*schema.Schema{"user_id": helpers.Required(schema.TypeString), "level": helpers.Optional(schema.TypeString)}),
		},
		Create: func(d *schema.ResourceData, meta any) error {
			payload := map[string]any{"displayName": d.Get("name")}
			log.Print(payload["other"], d.Get("labels.anything"), d.Get("grant.#"), d.Get("labels").(map[string]any)["any"], zone(d), helpers.Region(d))
			for i := range d.Get("grant").([]any) {
				log.Print(d.Get(fmt.Sprintf("grant.%d.level", i)))
				log.Print(d.Get("grant." + strconv.Itoa(i) + ".levl")) // want `warning: .*"grant" has no "levl" \(in "grant.\*.levl"\)`
			}
			log.Print(d.Get("grant.level"))               // want `warning: .*an index must come after "grant"`
			if d.HasChanges("name", "title", "user_id") { // want `warning: .*no "user_id", so HasChanges is never true for it`
				return nil
			}
			_, err := helpers.Client(meta).Create(api.Widget{
				Name:   helpers.Value[string](d, "nmae"), // want `error: .*no "nmae", so using its value panics; did you mean "name"\?`
				Grants: expand(d.Get("grant").([]any)),
			})
			return err
		},
		Read: helpers.Refresh(func(w *api.Widget, d *schema.ResourceData) {
			d.Set(ownerKey, w.Note) // want `warning: .*no "owner", so Set fails and stores nothing; did you mean "owner_id"\?`
			for key, value := range map[string]any{
				"name": w.Name,
				"size": w.Size, // want `warning: .*no "size", so Set fails and stores nothing; declare it`
			} {
				d.Set(key, value)
			}
			d.Set("grant", flatten(w.Grants))
			scratch := Zoned().Data(nil)
			scratch.Set("zone", "not this resource's data")
		}),
	}
}

func Zoned() *schema.Resource {
	return &schema.Resource{Schema: map[string]*schema.Schema{"zone": helpers.Required(schema.TypeString)}, Read: func(d *schema.ResourceData, meta any) error {
		log.Print(zone(d))
		return nil
	}}
}

// Near has names that are close to the one that another package's helper probes for.
func Near() *schema.Resource {
	return &schema.Resource{Schema: map[string]*schema.Schema{"backup_region": helpers.Optional(schema.TypeString)}, Read: func(d *schema.ResourceData, meta any) error {
		log.Print(helpers.Region(d))
		return nil
	}}
}

func NearAndRead() *schema.Resource {
	return &schema.Resource{Schema: map[string]*schema.Schema{"reason": helpers.Optional(schema.TypeString)}, Read: func(d *schema.ResourceData, meta any) error {
		log.Print(helpers.Region(d), d.Get("reason"))
		return nil
	}}
}

func NearAndComputed() *schema.Resource {
	return &schema.Resource{Schema: map[string]*schema.Schema{"regions": helpers.Computed(schema.TypeString)}, Read: func(d *schema.ResourceData, meta any) error {
		log.Print(helpers.Region(d))
		return nil
	}}
}

func Unindexed() *schema.Resource {
	grant := helpers.Block(map[string]*schema.Schema{"level": helpers.Optional(schema.TypeString)})
	return &schema.Resource{Schema: map[string]*schema.Schema{"grant": grant}, Read: func(d *schema.ResourceData, meta any) error {
		log.Print(helpers.Level(d)) // want `warning: .*an index must come after "grant"`
		return nil
	}}
}

func Slip() *schema.Resource {
	return &schema.Resource{Schema: map[string]*schema.Schema{"regoin": helpers.Optional(schema.TypeString)}, Read: func(d *schema.ResourceData, meta any) error {
		log.Print(helpers.Region(d)) // want `warning: .*no "region", so it always reads as unset; did you mean "regoin"\?`
		return nil
	}}
}

func Open() *schema.Resource {
	return &schema.Resource{Schema: map[string]*schema.Schema{os.Getenv("KEY"): helpers.Required(schema.TypeString)}, Read: func(d *schema.ResourceData, meta any) error { return d.Set("any", "") }}
}

func tenant(d *schema.ResourceData, meta any) error {
	return d.Set("tenant", "") // want `error: acme_plain and 1 more: the schema has no "tenant"`
}

func tenanted() *schema.Resource {
	return &schema.Resource{Schema: map[string]*schema.Schema{}, Read: tenant, Delete: schema.Noop}
}

func Provider() *schema.Provider {
	resources := map[string]*schema.Resource{"acme_added": tenanted()}
	for _, r := range resources {
		r.Schema["tenant"] = helpers.Computed(schema.TypeString)
	}
	resources["acme_plain"], resources["acme_twin"] = tenanted(), tenanted()
	return &schema.Provider{
		ResourcesMap: resources,
		Schema:       map[string]*schema.Schema{"token": helpers.Required(schema.TypeString)},
		ConfigureFunc: func(d *schema.ResourceData) (any, error) {
			return d.Get("tokn").(string), nil // want `error: provider acme: .*did you mean "token"\?`
		},
	}
}

func depth(block map[string]any) int {
	if depth, ok := block["depth"]; ok {
		return depth.(int)
	}
	return 0
}

// Edited asks a block for a key before and after it changes that block.
func Edited() *schema.Resource {
	level := map[string]*schema.Schema{"level": helpers.Optional(schema.TypeString)}
	deep := map[string]*schema.Schema{"depth": helpers.Optional(schema.TypeInt)}
	return &schema.Resource{Schema: map[string]*schema.Schema{"flat": helpers.Block(level), "deep": helpers.Block(deep)}, Read: func(d *schema.ResourceData, meta any) error {
		flat := d.Get("flat.0").(map[string]any)
		log.Print(depth(flat), depth(d.Get("deep.0").(map[string]any)))
		flat["level"] = "top"
		log.Print(depth(flat))
		return nil
	}}
}
