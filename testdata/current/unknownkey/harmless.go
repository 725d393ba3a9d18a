package unknownkey

import (
	"log"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

func ReadsInVain() *schema.Resource {
	text := &schema.Schema{Type: schema.TypeString, Optional: true}
	return &schema.Resource{
		Schema: map[string]*schema.Schema{
			"pallet_total": helpers.Computed(schema.TypeInt), "carrier_name": text, "loading_dock": text, "voltage": text,
			"standby": helpers.Block(map[string]*schema.Schema{"label": text}),
		},
		Create: func(d *schema.ResourceData, meta any) error {
			log.Print(d.GetOk("pallet_totals"))
			if old, ok := d.GetOk("carier_name"); ok {
				log.Print(old)
			} else {
				log.Print(d.GetOk("carrier_name"))
			}
			log.Print(d.GetOk("loadng_dock")) // want `warning: .*did you mean "loading_dock"`
			return nil
		},
		Update: func(d *schema.ResourceData, meta any) error {
			for _, block := range d.Get("standby").([]any) {
				log.Print(block.(map[string]any)["voltage"])
			}
			return nil
		},
	}
}

func SetsExtras() *schema.Resource {
	history := helpers.Block(map[string]*schema.Schema{"when": helpers.Computed(schema.TypeString)})
	history.Optional, history.Computed = false, true
	return &schema.Resource{
		Schema: map[string]*schema.Schema{"crate": helpers.Block(map[string]*schema.Schema{"history": history}), "crate_remark": helpers.Computed(schema.TypeString)},
		Read: helpers.Refresh(func(w *api.Widget, d *schema.ResourceData) {
			d.Set("crate", []any{map[string]any{"history": []any{map[string]any{"author": w.Note}}}}) // audit
			d.Set("crate_remark", w.Note)
			d.Set("remark", w.Note) // want `warning: .*has no "remark".*declare it, or remove this use`
		}),
	}
}

func sendDoor(d *schema.ResourceData) {
	log.Print(d.Get("name"), d.Get("hinge.0").(map[string]any)["name"])
}

// Update reads all that Create does, so its spare probes stand for nothing.
func SpareInUpdate() *schema.Resource {
	attributes := named()
	attributes["hinge"] = helpers.Block(named())
	return &schema.Resource{
		Schema: attributes,
		Create: func(d *schema.ResourceData, meta any) error {
			sendDoor(d)
			return nil
		},
		Update: func(d *schema.ResourceData, meta any) error {
			sendDoor(d)
			log.Print(d.GetOk("varnish"))
			log.Print(d.Get("hinge.0").(map[string]any)["grease"])
			return nil
		},
	}
}

// Two keys cannot both stand for the one attribute that Update passes over.
func WrittenForMore() *schema.Resource {
	return &schema.Resource{
		Schema: named(),
		Create: func(d *schema.ResourceData, meta any) error {
			log.Print(d.Get("name"))
			return nil
		},
		Update: func(d *schema.ResourceData, meta any) error {
			log.Print(d.Get("knocker"), d.Get("peephole"))
			return nil
		},
	}
}

// Nothing imports it, so the harbour is always in the state.
func MisspeltButKept() *schema.Resource {
	return &schema.Resource{
		Schema: map[string]*schema.Schema{"harbour": {Type: schema.TypeString, Required: true, ForceNew: true}, "captain": helpers.Required(schema.TypeString)},
		Create: func(d *schema.ResourceData, meta any) error { return nil },
		Read: helpers.Refresh(func(w *api.Widget, d *schema.ResourceData) {
			d.Set("harbuor", w.Name) // want `warning: .*did you mean "harbour"`
			d.Set("captian", w.Note) // want `warning: .*did you mean "captain"`
		}),
	}
}
