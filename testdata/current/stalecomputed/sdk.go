package stalecomputed

import (
	"context"
	"time"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/customdiff"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

var read = helpers.Refresh(func(w *api.Widget, d *schema.ResourceData) {
	for _, key := range []string{"latest_version", "slug", "full_name", "engine_version", "created_at", "etag", "pool_id", "version"} {
		d.Set(key, w.Note)
	}
})

func update(d *schema.ResourceData, meta any) error {
	if d.HasChanges("name", "pool_name") {
		helpers.Client(meta).Update(api.Widget{})
	}
	return read(d, meta)
}

// Template has a version that goes up with each change, and nothing marks it unknown.
func Template() *schema.Resource {
	return &schema.Resource{Create: update, Read: read, Update: update, Schema: map[string]*schema.Schema{
		"name":           helpers.Required(schema.TypeString),
		"latest_version": helpers.Computed(schema.TypeInt),    // want `warning: stalecomputed.Template: the plan promises to keep "latest_version", but it counts the changes`
		"slug":           helpers.Computed(schema.TypeString), // audit
		"full_name":      helpers.Computed(schema.TypeString), // want `warning: .*it follows "name"`
		"engine_version": helpers.Computed(schema.TypeString),
		"created_at":     helpers.Computed(schema.TypeString),
		"version":        helpers.Computed(schema.TypeInt),
		"etag":           helpers.Computed(schema.TypeString),
		"pool_name":      helpers.Required(schema.TypeString),
		"pool_id":        helpers.Computed(schema.TypeString), // want `warning: .*it follows "pool_name"`
	}}
}

func Marked() *schema.Resource {
	return &schema.Resource{
		Create: update, Read: read, Update: update,
		Schema: map[string]*schema.Schema{"name": helpers.Required(schema.TypeString), "latest_version": helpers.Computed(schema.TypeInt)},
		CustomizeDiff: customdiff.ComputedIf("latest_version", func(ctx context.Context, d *schema.ResourceDiff, meta any) bool {
			return len(d.GetChangedKeysPrefix("")) > 0
		}),
	}
}

func Replaced() *schema.Resource {
	return &schema.Resource{Create: update, Read: read, Update: update, Schema: map[string]*schema.Schema{
		"name":           {Type: schema.TypeString, Required: true, ForceNew: true},
		"latest_version": helpers.Computed(schema.TypeInt),
	}}
}

// Nothing shows that the token differs from the one before.
func Rotated() *schema.Resource {
	return &schema.Resource{
		Create: update, Read: read,
		Schema: map[string]*schema.Schema{
			"name":  helpers.Required(schema.TypeString),
			"token": helpers.Computed(schema.TypeString),
		},
		Update: func(d *schema.ResourceData, meta any) error {
			w, err := helpers.Client(meta).Update(api.Widget{})
			if err != nil {
				return err
			}
			return d.Set("token", w.Secret)
		},
	}
}

// Pool keeps its own id when it is renamed.
func Pool() *schema.Resource {
	return &schema.Resource{Create: update, Read: read, Update: update, Schema: map[string]*schema.Schema{
		"pool_name": helpers.Required(schema.TypeString),
		"pool_id":   helpers.Computed(schema.TypeString),
	}}
}

// The version is there for the API's lock, and the token is the one that Create got.
func Locked() *schema.Resource {
	save := func(d *schema.ResourceData, meta any) error {
		w, err := helpers.Client(meta).Update(api.Widget{Revision: d.Get("latest_version").(int)})
		if err != nil {
			return err
		}
		d.Set("token", w.Secret)
		return read(d, meta)
	}
	return &schema.Resource{Create: save, Read: read, Update: save, Schema: map[string]*schema.Schema{
		"name":           helpers.Required(schema.TypeString),
		"latest_version": helpers.Computed(schema.TypeInt),
		"token":          helpers.Computed(schema.TypeString),
	}}
}

// Each of these has the name of something that changes, and the code or the type says otherwise.
func Steady() *schema.Resource {
	refresh := helpers.Refresh(func(w *api.Widget, d *schema.ResourceData) {
		d.Set("generation", w.Note)
		d.Set("version_label", w.Note)
		d.Set("version_number", w.Size)
		d.Set("public_address", w.Note)
	})
	return &schema.Resource{
		Read: refresh,
		Schema: map[string]*schema.Schema{
			"name":   helpers.Required(schema.TypeString),
			"public": helpers.Optional(schema.TypeBool), "public_address": helpers.Computed(schema.TypeString),
			"version_label": helpers.Computed(schema.TypeString), "version_number": helpers.Computed(schema.TypeInt),
			"generation": helpers.Computed(schema.TypeString), "touched": helpers.Computed(schema.TypeString),
		},
		Create: func(d *schema.ResourceData, meta any) error {
			w, err := helpers.Client(meta).Create(api.Widget{})
			if err != nil {
				return err
			}
			d.SetId(w.Slug)
			return refresh(d, meta)
		},
		Update: func(d *schema.ResourceData, meta any) error {
			helpers.Client(meta).Update(api.Widget{Name: d.Get("name").(string)})
			d.Set("touched", time.Now().String())
			return refresh(d, meta)
		},
	}
}
