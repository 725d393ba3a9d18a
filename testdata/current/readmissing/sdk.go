package readmissing

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

// updatable makes Update send all that Create does.
func updatable(r *schema.Resource) *schema.Resource {
	r.Update = schema.UpdateFunc(r.Create)
	return r
}

func widget() *schema.Resource {
	return updatable(&schema.Resource{
		Schema: map[string]*schema.Schema{
			"name":     helpers.Required(schema.TypeString),
			"size":     helpers.Optional(schema.TypeInt), // want `warning: readmissing.Importable: Create sends "size" and Read never sets it, though the response has Size`
			"secret":   {Type: schema.TypeString, Optional: true, Sensitive: true},
			"slug":     helpers.Optional(schema.TypeString), // unknownkey's to report
			"enabled":  {Type: schema.TypeBool, Optional: true, Description: "Applies only when the widget is created."},
			"image":    helpers.Optional(schema.TypeString),
			"resolved": helpers.Computed(schema.TypeString),
			"seed":     helpers.Optional(schema.TypeString),
		},
		Create: func(d *schema.ResourceData, meta any) error {
			_, err := helpers.Client(meta).Create(api.Widget{
				Name: d.Get("name").(string), Size: d.Get("size").(int), Secret: d.Get("secret").(string), Note: d.Get("seed").(string),
				Slug: d.Get("slug").(string), Enabled: d.Get("enabled").(bool), Image: d.Get("image").(string),
			})
			return err
		},
		Read: helpers.Refresh(func(w *api.Widget, d *schema.ResourceData) {
			d.Set("name", w.Name)
			d.Set("Slug", w.Slug)
			d.Set("resolved", w.Image)
		}),
	})
}

func Importable() *schema.Resource {
	r := widget()
	r.Importer = &schema.ResourceImporter{StateContext: schema.ImportStatePassthroughContext}
	return r
}

func NotImportable() *schema.Resource { return widget() }

// Partial leaves out three attributes that matter, which is one finding, and two that do not.
func Partial() *schema.Resource {
	return updatable(&schema.Resource{
		Importer: &schema.ResourceImporter{StateContext: schema.ImportStatePassthroughContext},
		Schema: map[string]*schema.Schema{
			"name":    helpers.Required(schema.TypeString),
			"enabled": helpers.Optional(schema.TypeBool), // want `warning: .*"enabled" .* \(likewise "note", "size"\)`
			"note":    helpers.Optional(schema.TypeString),
			"size":    helpers.Optional(schema.TypeInt),
			"updated": {Type: schema.TypeString, Optional: true, Computed: true},
			"image":   helpers.Optional(schema.TypeString),
			"spare":   helpers.Block(map[string]*schema.Schema{"image": helpers.Optional(schema.TypeString)}),
		},
		Create: func(d *schema.ResourceData, meta any) error {
			_, err := helpers.Client(meta).Create(api.Widget{
				Enabled: d.Get("enabled").(bool), Note: d.Get("note").(string), Size: d.Get("size").(int),
				Updated: d.Get("updated").(string), Image: d.Get("image").(string),
			})
			return err
		},
		Read: helpers.Refresh(func(w *api.Widget, d *schema.ResourceData) {
			d.Set("name", w.Name)
			d.Set("spare", []any{map[string]any{"image": d.Get("spare.0.image")}})
		}),
	})
}

var importer = &schema.ResourceImporter{StateContext: schema.ImportStatePassthroughContext}

func sendNote(key string) schema.CreateFunc {
	return func(d *schema.ResourceData, meta any) error {
		_, err := helpers.Client(meta).Create(api.Widget{Note: d.Get(key).(string)})
		return err
	}
}

func storeName(w *api.Widget, d *schema.ResourceData) { d.Set("name", w.Name) }

// Undecoded sends a field that no response is decoded into.
func Undecoded() *schema.Resource {
	return updatable(&schema.Resource{
		Importer: importer, Create: sendNote("boot_script"), Read: helpers.Refresh(storeName),
		Schema: map[string]*schema.Schema{"name": helpers.Required(schema.TypeString), "boot_script": helpers.Optional(schema.TypeString)},
	})
}

func stock() map[string]*schema.Schema {
	return map[string]*schema.Schema{"name": helpers.Required(schema.TypeString), "note": {Type: schema.TypeString, Optional: true}}
}

// Stocked gets its note from a schema whose other users do not read it either.
func Stocked() *schema.Resource {
	return updatable(&schema.Resource{Importer: importer, Create: sendNote("note"), Read: helpers.Refresh(storeName), Schema: stock()})
}

func StockedA() *schema.Resource {
	return &schema.Resource{Create: schema.Noop, Read: helpers.Refresh(storeName), Schema: stock()}
}
func StockedB() *schema.Resource {
	return &schema.Resource{Create: schema.Noop, Read: helpers.Refresh(storeName), Schema: stock()}
}
func StockedC() *schema.Resource {
	return &schema.Resource{Create: schema.Noop, Read: helpers.Refresh(storeName), Schema: stock()}
}

// Reminded knows that an import lacks the note.
func Reminded() *schema.Resource {
	return updatable(&schema.Resource{
		Importer: importer, Create: sendNote("note"),
		Schema: map[string]*schema.Schema{"name": helpers.Required(schema.TypeString), "note": helpers.Optional(schema.TypeString)},
		Read: helpers.Refresh(func(w *api.Widget, d *schema.ResourceData) {
			if _, ok := d.GetOk("note"); !ok {
				d.Set("name", w.Slug)
				return
			}
			d.Set("name", w.Name)
		}),
	})
}

// Licensed has a string named after an embedded struct, and two options of the request.
func Licensed() *schema.Resource {
	return updatable(&schema.Resource{
		Importer: importer,
		Schema: map[string]*schema.Schema{
			"holder":        helpers.Required(schema.TypeString),
			"seats":         helpers.Optional(schema.TypeInt), // want `warning: .*"seats" .* unseen; set it`
			"grant":         helpers.Optional(schema.TypeString),
			"forced":        helpers.Optional(schema.TypeBool),
			"seat_to_renew": helpers.Optional(schema.TypeInt),
		},
		Create: func(d *schema.ResourceData, meta any) error {
			_, err := helpers.Client(meta).License(api.Licence{
				Grant: api.Grant{Level: d.Get("grant").(string)}, Seats: d.Get("seats").(int), Forced: d.Get("forced").(bool), SeatToRenew: d.Get("seat_to_renew").(int),
			})
			return err
		},
		Read: func(d *schema.ResourceData, meta any) error {
			licence, err := helpers.Client(meta).License(api.Licence{})
			if err != nil {
				return err
			}
			return d.Set("holder", licence.Holder)
		},
	})
}
