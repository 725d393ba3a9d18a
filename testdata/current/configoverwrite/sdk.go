package configoverwrite

import (
	"encoding/json"
	"strings"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/validation"

	"example.test/current/api"
	"example.test/current/helpers"
)

func Widget() *schema.Resource {
	return &schema.Resource{
		Schema: map[string]*schema.Schema{
			"name":          helpers.Required(schema.TypeString),
			"image":         helpers.Required(schema.TypeString),
			"kernel":        helpers.Required(schema.TypeString),
			"zone":          helpers.Required(schema.TypeString),
			"policy":        helpers.Optional(schema.TypeString),
			"rules":         {Type: schema.TypeString, Optional: true, Description: "Write it with jsonencode."},
			"hardware":      {Type: schema.TypeString, Optional: true, ValidateFunc: validation.IsMACAddress},
			"document":      {Type: schema.TypeString, Optional: true, ValidateFunc: validation.StringIsJSON, DiffSuppressFunc: func(_, a, b string, _ *schema.ResourceData) bool { return a == b }},
			"password":      {Type: schema.TypeString, Optional: true, Sensitive: true},
			"client_secret": {Type: schema.TypeString, Optional: true, Sensitive: true},
			"template":      {Type: schema.TypeString, Optional: true, ValidateFunc: validation.StringIsJSON},
			"filter":        {Type: schema.TypeString, Optional: true, ValidateFunc: validation.StringIsJSON},
			"host":          helpers.Optional(schema.TypeString),
			"script":        helpers.Optional(schema.TypeString),
			"workers":       {Type: schema.TypeInt, Optional: true, Description: "Defaults to 2."},
			"interval":      {Type: schema.TypeInt, Optional: true, ValidateFunc: validation.IntAtLeast(30)},
			"retries":       {Type: schema.TypeInt, Optional: true, Description: "Defaults to 3."},
		},
		Create: func(d *schema.ResourceData, meta any) error {
			w := api.Widget{Name: d.Get("name").(string), Note: strings.ToLower(d.Get("zone").(string))}
			if d.Get("image") != "latest" && d.Get("kernel") != "latest" {
				w.Image = d.Get("image").(string)
			}
			if interval, ok := d.GetOk("interval"); ok {
				w.Size = interval.(int)
			}
			if retries, ok := d.GetOk("retries"); ok {
				w.Revision = retries.(int)
			}
			w.Settings = map[string]any{"workers": d.Get("workers"), "host": strings.TrimSpace(d.Get("host").(string)), "script": strings.TrimSpace(d.Get("script").(string))}
			_, err := helpers.Client(meta).Create(w)
			return err
		},
		Read: helpers.Refresh(func(w *api.Widget, d *schema.ResourceData) {
			d.Set("name", w.Name)
			d.Set("image", w.Image) // want `warning: .*"image" .* never the alias "latest"`
			if d.Get("kernel") != "latest" {
				d.Set("kernel", w.Image)
			}
			d.Set("zone", w.Note) // want `warning: .*went through strings.ToLower when it was sent`
			policy, _ := json.Marshal(w.Settings)
			d.Set("policy", string(policy)) // want `warning: .*JSON encoded anew.* goes away; add`
			d.Set("document", string(policy))
			d.Set("rules", string(policy))
			d.Set("hardware", w.MAC) // want `warning: .*holds a MAC address`
			d.Set("password", w.Secret)
			d.Set("template", w.Note)
			d.Set("workers", w.Size)
			d.Set("host", w.Name)
			d.Set("script", w.Note) // want `warning: .*went through strings.TrimSpace`
			d.Set("filter", w.Note) // audit
			if w.Secret != "" {
				d.Set("client_secret", w.Secret)
			}
			d.Set("interval", w.Size)
			d.Set("retries", w.Size) // want `warning: .*the default, 3 by its description`
		}),
	}
}

func DataSource() *schema.Resource {
	return &schema.Resource{
		Schema: map[string]*schema.Schema{"password": {Type: schema.TypeString, Optional: true, Sensitive: true}},
		Read:   helpers.Refresh(func(w *api.Widget, d *schema.ResourceData) { d.Set("password", w.Secret) }),
	}
}

func Search() *schema.Resource {
	return &schema.Resource{Delete: schema.Noop, Schema: map[string]*schema.Schema{
		"filter": {Type: schema.TypeString, Optional: true, StateFunc: func(v any) string { return strings.TrimSpace(v.(string)) }},
	}}
}

func store(d *schema.ResourceData, key string, value any) { d.Set(key, value) }

// A finding lies where the key is named, not in the wrapper that every attribute goes through.
func Wrapped() *schema.Resource {
	return &schema.Resource{
		Delete: schema.Noop,
		Schema: map[string]*schema.Schema{"port": {Type: schema.TypeString, Optional: true, ValidateFunc: validation.IsMACAddress}},
		Read: helpers.Refresh(func(w *api.Widget, d *schema.ResourceData) {
			store(d, "port", w.MAC) // want `warning: .*holds a MAC address`
		}),
	}
}

func Enumerated() *schema.Resource {
	return &schema.Resource{
		Delete: schema.Noop,
		Schema: map[string]*schema.Schema{
			"tier":  {Type: schema.TypeString, Optional: true, Default: "BASIC"},
			"role":  helpers.Required(schema.TypeString),
			"label": {Type: schema.TypeString, Optional: true, ValidateFunc: validation.StringInSlice([]string{"RED", "BLUE"}, true)},
		},
		Read: helpers.Refresh(func(w *api.Widget, d *schema.ResourceData) {
			d.Set("tier", strings.ToUpper(w.Slug))
			d.Set("role", strings.ToLower(w.Name))
			d.Set("label", strings.ToUpper(w.Note)) // want `warning: .*goes through strings.ToUpper first`
		}),
	}
}

var directory = new(api.Client)

// The client is not the one that Configure makes, so its answer is not known for a response.
func LookedUp() *schema.Resource {
	return &schema.Resource{
		Delete: schema.Noop,
		Schema: map[string]*schema.Schema{"name": helpers.Required(schema.TypeString), "note": helpers.Optional(schema.TypeString)},
		Read: func(d *schema.ResourceData, _ any) error {
			w, err := directory.Get(d.Get("name").(string))
			if err != nil {
				return err
			}
			return d.Set("note", w.Note)
		},
	}
}
