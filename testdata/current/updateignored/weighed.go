package updateignored

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

// renamed makes a resource whose Update sends the name alone.
func renamed(attributes map[string]*schema.Schema, keys ...string) *schema.Resource {
	attributes["name"] = helpers.Required(schema.TypeString)
	return &schema.Resource{
		Schema: attributes,
		Create: func(d *schema.ResourceData, meta any) error {
			w := api.Widget{Name: d.Get("name").(string)}
			for _, key := range keys {
				w.Tags = append(w.Tags, d.Get(key).(string))
			}
			_, err := helpers.Client(meta).Create(w)
			return err
		},
		Read: helpers.Refresh(func(w *api.Widget, d *schema.ResourceData) {
			for _, key := range keys {
				d.Set(key, w.Labels[key])
			}
		}),
		Update: func(d *schema.ResourceData, meta any) error {
			return helpers.Client(meta).Attach(d.Id(), d.Get("name").(string))
		},
	}
}

func ChosenByTheAPI() *schema.Resource {
	return renamed(map[string]*schema.Schema{
		"issuer": {Type: schema.TypeString, Optional: true, Computed: true},    // want `warning: .*"issuer" changes in place`
		"kind":   {Type: schema.TypeString, Optional: true, Default: "widget"}, // audit
		"region": helpers.Required(schema.TypeString),                          // want `error: .*"region" changes in place`
		"note":   {Type: schema.TypeString, Optional: true, Default: ""},       // want `warning: .*"note" changes in place`
	}, "issuer", "kind", "note", "region")
}

func Unfinished() *schema.Resource {
	return renamed(map[string]*schema.Schema{
		"colour": helpers.Required(schema.TypeString), // want `error: .*"colour" changes in place .*likewise "finish", "shape", "weight"`
		"finish": helpers.Required(schema.TypeString),
		"shape":  helpers.Required(schema.TypeString),
		"weight": helpers.Required(schema.TypeString),
	}, "colour", "finish", "shape", "weight")
}

// The warning joins the errors of the same Update.
func UnfinishedAndChosen() *schema.Resource {
	return renamed(map[string]*schema.Schema{
		"agent":  {Type: schema.TypeString, Optional: true, Computed: true},
		"depth":  helpers.Required(schema.TypeString), // want `error: .*"depth" changes in place .*likewise "height", "width", "agent"`
		"height": helpers.Required(schema.TypeString),
		"width":  helpers.Required(schema.TypeString),
	}, "agent", "depth", "height", "width")
}

// Replacing it would only do again what cannot be undone.
func ActsOnce() *schema.Resource {
	refresh := helpers.Refresh(func(*api.Widget, *schema.ResourceData) {})
	r := sized(map[string]*schema.Schema{"image": helpers.Required(schema.TypeString), "size": helpers.Required(schema.TypeInt)}, func(d *schema.ResourceData, meta any) error { return refresh(d, meta) })
	r.Read, r.Delete = refresh, schema.RemoveFromState
	return r
}

// The login says whose note it is, so no test for changes would rename the object.
func FoundByLogin() *schema.Resource {
	r := renamed(map[string]*schema.Schema{
		"login": helpers.Required(schema.TypeString), // want `error: .*"login" changes in place, but Update uses it only when another`
	}, "login")
	r.Update = func(d *schema.ResourceData, meta any) error {
		if !d.HasChange("name") {
			return nil
		}
		return helpers.Client(meta).Attach(d.Get("login").(string), d.Get("name").(string))
	}
	r.Delete = func(d *schema.ResourceData, meta any) error {
		return helpers.Client(meta).Attach(d.Get("login").(string), "")
	}
	return r
}
