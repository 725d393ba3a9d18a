package updateignored

import (
	"errors"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/validation"

	"example.test/current/api"
	"example.test/current/helpers"
)

func request(d *schema.ResourceData) api.Widget {
	return api.Widget{Name: d.Get("name").(string), Note: d.Get("note").(string)} // want `error: .*Update sends "note" only when another attribute has changed too`
}

func hash(v any) int { return schema.HashString(v.(map[string]any)["user_id"]) } // want `warning: .*the set "grant" leaves out "level"`

func Widget() *schema.Resource {
	return &schema.Resource{
		Schema: map[string]*schema.Schema{
			"name": helpers.Required(schema.TypeString), "note": helpers.Optional(schema.TypeString),
			"size":          helpers.Optional(schema.TypeInt), // want `warning: .*"size" changes in place and Create sends it, but Update never does`
			"image":         {Type: schema.TypeString, Required: true, ForceNew: true},
			"enabled":       helpers.Optional(schema.TypeBool),
			"slug":          {Type: schema.TypeString, Optional: true, Deprecated: "It has no effect."},
			"seed":          {Type: schema.TypeString, Optional: true, DiffSuppressFunc: func(_, old, _ string, _ *schema.ResourceData) bool { return old != "" }},
			"hardware":      helpers.Optional(schema.TypeString), // unknownkey's to report
			"protocol":      {Type: schema.TypeString, Required: true, ValidateFunc: validation.StringInSlice([]string{"v1"}, false)},
			"force_destroy": helpers.Optional(schema.TypeBool),
			"grant": {Type: schema.TypeSet, Optional: true, Set: hash, Elem: &schema.Resource{Schema: map[string]*schema.Schema{
				"user_id": helpers.Required(schema.TypeString), "level": helpers.Required(schema.TypeString),
			}}},
		},
		Create: func(d *schema.ResourceData, meta any) error {
			w := request(d)
			w.Size, w.Image, w.Enabled = d.Get("size").(int), d.Get("image").(string), d.Get("enabled").(bool)
			w.Updated = d.Get("protocol").(string)
			w.Slug, w.Secret, w.MAC = d.Get("slug").(string), d.Get("seed").(string), d.Get("hardware").(string)
			_, err := helpers.Client(meta).Create(w)
			return err
		},
		Read: helpers.Refresh(func(w *api.Widget, d *schema.ResourceData) {
			d.Set("size", w.Size)
			d.Set("note", w.Note)
			d.Set("slug", w.Slug)
			d.Set("seed", w.Secret)
			d.Set("hardware", w.MAC)
			d.Set("enabled", w.Enabled)
		}),
		Update: func(d *schema.ResourceData, meta any) (err error) {
			if d.HasChange("name") {
				_, err = helpers.Client(meta).Update(request(d))
			}
			if v, ok := d.GetOk("hardwear"); ok {
				err = helpers.Client(meta).Attach(d.Id(), v.(string))
			}
			if d.HasChange("enabled") && d.Get("enabled").(bool) {
				err = helpers.Client(meta).Attach(d.Id(), "power")
			}
			return err
		},
	}
}

func sized(attributes map[string]*schema.Schema, update schema.UpdateFunc) *schema.Resource {
	return &schema.Resource{
		Schema: attributes, Update: update,
		Create: func(d *schema.ResourceData, meta any) error {
			_, err := helpers.Client(meta).Create(api.Widget{Size: d.Get("size").(int), Image: d.Get("image").(string)})
			return err
		},
	}
}

func Stub() *schema.Resource {
	return sized(map[string]*schema.Schema{
		"image": helpers.Required(schema.TypeString), // want `warning: .*"image" changes in place .*"size"`
		"size":  helpers.Required(schema.TypeInt),
	}, schema.Noop)
}

func Refusing() *schema.Resource {
	attributes := map[string]*schema.Schema{"image": helpers.Required(schema.TypeString), "size": helpers.Required(schema.TypeInt), "keep": helpers.Optional(schema.TypeBool)}
	return sized(attributes, func(d *schema.ResourceData, meta any) error {
		if d.HasChangesExcept("keep") {
			return errors.New("a widget cannot be changed")
		}
		return nil
	})
}

// Refusing a change to the block is not ignoring one to its child.
func FixedOwner() *schema.Resource {
	return &schema.Resource{
		Schema: map[string]*schema.Schema{
			"owner": helpers.Block(map[string]*schema.Schema{"level": helpers.Required(schema.TypeString)}),
			"note":  helpers.Optional(schema.TypeString),
			"zone":  helpers.Required(schema.TypeString), // want `warning: .*"zone" changes in place, but Update uses it only when another`
		},
		Create: func(d *schema.ResourceData, meta any) error {
			return helpers.Client(meta).Attach(d.Get("zone").(string), d.Get("owner.0.level").(string))
		},
		Read: func(d *schema.ResourceData, meta any) error {
			w, err := helpers.Client(meta).Get(d.Get("zone").(string))
			if err != nil {
				return err
			}
			return d.Set("owner", []any{map[string]any{"level": w.Note}})
		},
		Update: func(d *schema.ResourceData, meta any) error {
			if d.HasChange("owner") {
				return errors.New("the owner cannot be changed")
			}
			if d.HasChange("note") {
				return helpers.Client(meta).Attach(d.Get("zone").(string), d.Get("note").(string))
			}
			return nil
		},
	}
}

// sign is long enough for a loop that calls it to be taken for a retry.
func sign(d *schema.ResourceData) (sum int) {
	for i := range 250 {
		sum = (sum*31 + i*i) % 1009
		sum = (sum*17 + i + len(d.Id())) % 1013
	}
	return sum
}

// The counter picks a key, so the later rounds are not repeats of the first.
func Counted() *schema.Resource {
	attributes := map[string]*schema.Schema{"image": helpers.Required(schema.TypeString), "size": helpers.Required(schema.TypeInt)}
	return sized(attributes, func(d *schema.ResourceData, meta any) error {
		keys := [2]string{"image", "size"}
		for i := 0; i < len(keys); i++ {
			if _, err := helpers.Client(meta).Update(api.Widget{Revision: sign(d), Settings: map[string]any{keys[i]: d.Get(keys[i])}}); err != nil {
				return err
			}
		}
		return nil
	})
}
