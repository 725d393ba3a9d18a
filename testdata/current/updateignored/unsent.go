package updateignored

import (
	"strings"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

func saveName(d *schema.ResourceData, meta any) error {
	_, err := helpers.Client(meta).Update(api.Widget{Name: d.Get("name").(string)})
	return err
}

func NeverSent() *schema.Resource {
	return &schema.Resource{
		Schema: map[string]*schema.Schema{
			"name":    helpers.Required(schema.TypeString),
			"note":    {Type: schema.TypeString, Optional: true}, // want `warning: .*"note" can be configured and Read sets it, but neither Create nor Update sends it;`
			"slug":    {Type: schema.TypeString, Optional: true, Computed: true},
			"trigger": helpers.Optional(schema.TypeString),
		},
		Create: saveName,
		Update: saveName,
		Read: helpers.Refresh(func(w *api.Widget, d *schema.ResourceData) {
			d.Set("note", w.Note)
			d.Set("slug", w.Slug)
		}),
	}
}

func SuppressedInCase() *schema.Resource {
	anyCase := func(_, before, after string, _ *schema.ResourceData) bool { return strings.EqualFold(before, after) }
	onceSet := func(_, before, _ string, _ *schema.ResourceData) bool { return before != "" }
	return &schema.Resource{
		Schema: map[string]*schema.Schema{
			"name":  helpers.Required(schema.TypeString),
			"image": {Type: schema.TypeString, Optional: true, DiffSuppressFunc: anyCase}, // want `warning: .*"image" changes in place and Create sends it, but Update never does`
			"note":  {Type: schema.TypeString, Optional: true, DiffSuppressFunc: onceSet},
		},
		Create: func(d *schema.ResourceData, meta any) error {
			_, err := helpers.Client(meta).Create(api.Widget{Image: d.Get("image").(string), Note: d.Get("note").(string)})
			return err
		},
		Update: saveName,
		Read: helpers.Refresh(func(w *api.Widget, d *schema.ResourceData) {
			d.Set("image", w.Image)
			d.Set("note", w.Note)
		}),
	}
}

func NotSentAtFirst() *schema.Resource {
	return &schema.Resource{
		Schema: map[string]*schema.Schema{
			"name":    helpers.Required(schema.TypeString),
			"size":    {Type: schema.TypeInt, Optional: true}, // audit
			"enabled": {Type: schema.TypeBool, Optional: true, Default: true},
		},
		Create: saveName,
		Update: func(d *schema.ResourceData, meta any) error {
			_, err := helpers.Client(meta).Update(api.Widget{Name: d.Get("name").(string), Size: d.Get("size").(int), Enabled: d.Get("enabled").(bool)})
			return err
		},
		Read: helpers.Refresh(func(w *api.Widget, d *schema.ResourceData) {
			d.Set("size", w.Size)
			d.Set("enabled", w.Enabled)
		}),
	}
}
