package readmissing

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

func withOwner(level *schema.Schema, flatten func(*api.Widget, *schema.ResourceData) any) *schema.Resource {
	return &schema.Resource{
		Schema: map[string]*schema.Schema{"owner": helpers.Block(map[string]*schema.Schema{"user": helpers.Required(schema.TypeString), "level": level})}, // want `warning: .*Read sets the block "owner" without "level"`
		Create: func(d *schema.ResourceData, meta any) error {
			_, err := helpers.Client(meta).Create(api.Widget{Owner: &api.Grant{UserID: d.Get("owner.0.user").(string), Level: d.Get("owner.0.level").(string)}})
			return err
		},
		Read: helpers.Refresh(func(w *api.Widget, d *schema.ResourceData) { d.Set("owner", []any{flatten(w, d)}) }),
	}
}

func userAlone(w *api.Widget, _ *schema.ResourceData) any {
	return map[string]any{"user": w.Owner.UserID}
}

func ChildEmptied() *schema.Resource {
	return withOwner(helpers.Optional(schema.TypeString), userAlone)
}

func ChildComputed() *schema.Resource {
	return withOwner(&schema.Schema{Type: schema.TypeString, Optional: true, Computed: true}, userAlone)
}

func ChildKept() *schema.Resource {
	return withOwner(helpers.Optional(schema.TypeString), func(w *api.Widget, d *schema.ResourceData) any {
		return map[string]any{"user": w.Owner.UserID, "level": d.Get("owner.0.level")}
	})
}

func ChildrenCopied() *schema.Resource {
	return withOwner(helpers.Optional(schema.TypeString), func(w *api.Widget, _ *schema.ResourceData) any {
		owner := map[string]any{"user": w.Owner.UserID}
		for key, value := range w.Settings {
			owner[key] = value
		}
		return owner
	})
}

func MixedUp() *schema.Resource {
	return &schema.Resource{
		Schema: map[string]*schema.Schema{
			"size": helpers.Computed(schema.TypeInt), "revision": helpers.Computed(schema.TypeInt), "capacity": helpers.Computed(schema.TypeInt),
		},
		Create: func(*schema.ResourceData, any) error { return nil },
		Read: helpers.Refresh(func(w *api.Widget, d *schema.ResourceData) {
			d.Set("size", w.Size)
			d.Set("revision", w.Size) // want `warning: .*Read fills "revision" from Size, as it does "size", though the response has Revision`
			d.Set("capacity", w.Size)
		}),
	}
}

// Both come from a Note, but each from that of another part.
func Picked() *schema.Resource {
	return &schema.Resource{
		Schema: map[string]*schema.Schema{"name": helpers.Computed(schema.TypeString), "note": helpers.Computed(schema.TypeString)},
		Create: func(*schema.ResourceData, any) error { return nil },
		Read: helpers.Refresh(func(w *api.Widget, d *schema.ResourceData) {
			for _, part := range w.Parts {
				switch part.Name {
				case "heading":
					d.Set("name", part.Note)
				case "footer":
					d.Set("note", part.Note)
				}
			}
		}),
	}
}
