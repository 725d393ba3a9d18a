package typemismatch

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

func LosesLittle() *schema.Resource {
	text, fixed := helpers.Required(schema.TypeString), &schema.Schema{Type: schema.TypeString, Required: true, ForceNew: true}
	return &schema.Resource{
		Schema: map[string]*schema.Schema{
			"title": text, "motto": text, "yard": fixed, "berth": fixed, "stamp": helpers.Computed(schema.TypeString), "serial": helpers.Computed(schema.TypeString),
			"hull": helpers.Block(map[string]*schema.Schema{"paint": text}),
		},
		Create: func(d *schema.ResourceData, meta any) error {
			w, err := helpers.Client(meta).Create(api.Widget{})
			if err != nil {
				return err
			}
			d.Set("title", w.Size)
			d.Set("hull.0.paint", w.Note)
			d.Set("stamp", w.Size)
			d.Set("stamp", w.Updated)
			if w.Enabled {
				d.Set("serial", w.Size) // want `warning: .*"serial" takes string`
			} else {
				d.Set("serial", w.Slug)
			}
			return d.Set("motto", w.Size) // want `error: .*"motto" takes string`
		},
		Read: helpers.Refresh(func(w *api.Widget, d *schema.ResourceData) {
			d.Set("stamp", w.Updated)
			d.Set("yard", w.Size)  // want `warning: .*"yard" takes string`
			d.Set("berth", w.Size) // want `error: .*"berth" takes string`
		}),
		Importer: &schema.ResourceImporter{State: func(d *schema.ResourceData, meta any) ([]*schema.ResourceData, error) {
			d.Set("yard", d.Id())
			d.Set("stamp", len(d.Id()))
			d.Set("title", len(d.Id())) // want `warning: .*"title" takes string`
			return []*schema.ResourceData{d}, nil
		}},
	}
}

func EchoesItsQuery() *schema.Provider {
	return &schema.Provider{DataSourcesMap: map[string]*schema.Resource{"example_echo": {
		Schema: map[string]*schema.Schema{"query": helpers.Required(schema.TypeString)},
		Read:   helpers.Refresh(func(w *api.Widget, d *schema.ResourceData) { d.Set("query", w.Size) }),
	}}}
}

// Only a remote change would show that the title is not refreshed. The API may never send a list of tags as a word.
func NotImported() *schema.Resource {
	return &schema.Resource{
		Delete: schema.Noop,
		Schema: map[string]*schema.Schema{"title": helpers.Required(schema.TypeString), "serial": helpers.Computed(schema.TypeString), "tags": helpers.ListOf(schema.TypeString)},
		Read: func(d *schema.ResourceData, meta any) error {
			w, err := helpers.Client(meta).Get(d.Id())
			if err != nil {
				return err
			}
			d.Set("title", w.Enabled)  // want `warning: .*"title" takes string`
			d.Set("serial", w.Enabled) // want `error: .*"serial" takes string`
			if word, ok := w.Settings["tags"].(string); ok {
				return d.Set("tags", word) // want `warning: .*"tags" takes`
			}
			return nil
		},
	}
}
