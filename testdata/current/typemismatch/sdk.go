package typemismatch

import (
	"fmt"
	"log"
	"strconv"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

type tier string

func text(v any) string {
	switch v := v.(type) {
	case string:
		return v
	case int:
		return strconv.Itoa(v)
	}
	return ""
}

func Widget() *schema.Resource {
	names := helpers.ListOf(schema.TypeString)
	names.Type = schema.TypeSet
	return &schema.Resource{
		Schema: map[string]*schema.Schema{
			"name": helpers.Required(schema.TypeString), "size": helpers.Optional(schema.TypeInt), "labels": helpers.Optional(schema.TypeMap),
			"tags": helpers.ListOf(schema.TypeString), "names": names, "public": helpers.Optional(schema.TypeBool),
			"owner":   helpers.Block(map[string]*schema.Schema{"level": helpers.Optional(schema.TypeString)}),
			"keeper":  helpers.Block(map[string]*schema.Schema{"level": helpers.Optional(schema.TypeString)}),
			"retries": {Type: schema.TypeInt, Optional: true, Default: "many"}, // want `error: .*the Default "many" of "retries" is no int`
			"secure":  {Type: schema.TypeBool, Optional: true, Default: "true"},
		},
		Create: func(d *schema.ResourceData, meta any) error {
			log.Print(d.Get("name").(string), d.Get("names").(*schema.Set).List(), d.Get("tags.#").(int), text(d.Get("size")), text(d.Get("public")))
			log.Print(d.Get("size").(int64))                           // want `error: .*"size" comes as int, so the assertion to int64 panics`
			log.Print(helpers.Value[[]any](d, "names"))                // want `error: .*"names" comes as \*schema.Set`
			if labels, ok := d.Get("labels").(map[string]string); ok { // want `warning: .*assertion to map\[string\]string never holds`
				log.Print(labels)
			}
			for _, owner := range d.Get("owner").([]any) {
				log.Print(owner.(map[string]any)["level"].(int)) // want `error: .*"owner.level" comes as string`
			}
			if tags := d.Get("tags"); fmt.Sprintf("%T", tags) == "[]string" {
				log.Print(tags.([]string))
			} else {
				log.Print(tags.([]any))
			}
			return nil
		},
		Read: helpers.Refresh(func(w *api.Widget, d *schema.ResourceData) {
			d.Set("name", tier(w.Name))
			d.Set("name", w.Comment)
			d.Set("name", nil)
			d.Set("name", w.Size) // want `warning: .*"name" takes string but is given int`
			d.Set("size", int64(w.Size))
			d.Set("public", w.Public)
			d.Set("names", w.Tags)
			d.Set("names", w.Name)  // want `error: .*so Set panics`
			d.Set("tags", w.Grants) // want `warning: .*"tags" takes \[\]string but is given \[\]api.Grant`
			d.Set("labels", w.Labels)
			d.Set("labels", map[string]any{
				"size":    w.Size, // want `warning: .*an element of "labels" takes string but is given int`
				"enabled": w.Enabled,
			})
			d.Set("owner", []any{map[string]any{
				"level": w.Enabled, // want `warning: .*"owner.level" takes string but is given bool`
			}})
			d.Set("keeper", map[string]any{"level": w.Note}) // want `warning: .*"keeper" takes \[\]map\[string\]any but is given map\[string\]any`
			d.Set("owner.0.level", w.Note)                   // want `warning: .*only top-level attributes can be set`
			d.Set("owner.0.level", w.Name)
		}),
	}
}

func limits(d *schema.ResourceData) {
	for _, key := range []string{"soft", "hard"} {
		log.Print(d.Get(key).(int64)) // want `error: .*"(soft|hard)" comes as int`
	}
	if v, ok := d.GetOk("load"); ok {
		log.Print(v.(float32))
	}
}

// One assertion is one finding, whoever gets there. The load is never there in Create, and never changes in Update.
func Limited() *schema.Resource {
	return &schema.Resource{
		Schema: map[string]*schema.Schema{"soft": helpers.Required(schema.TypeInt), "hard": helpers.Required(schema.TypeInt), "load": helpers.Computed(schema.TypeFloat)},
		Create: func(d *schema.ResourceData, meta any) error {
			limits(d)
			return nil
		},
		Update: func(d *schema.ResourceData, meta any) error {
			if d.HasChange("load") {
				limits(d)
			}
			return nil
		},
	}
}

// Read looks for the form that an older state had.
func Migrated() *schema.Resource {
	return &schema.Resource{
		Schema: map[string]*schema.Schema{"tags": helpers.ListOf(schema.TypeString)},
		Create: func(d *schema.ResourceData, meta any) error {
			log.Print(d.Get("tags").([]any))
			return nil
		},
		Read: func(d *schema.ResourceData, meta any) error {
			if old, ok := d.Get("tags").(string); ok {
				return d.Set("tags", []string{old})
			}
			return nil
		},
	}
}
