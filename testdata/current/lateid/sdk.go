package lateid

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

func build(early, cleanUp bool) *schema.Resource {
	return &schema.Resource{Create: func(d *schema.ResourceData, meta any) error {
		client := helpers.Client(meta)
		w, err := client.Create(api.Widget{})
		if err != nil {
			return err
		}
		if early {
			d.SetId(w.ID)
		}
		if err := client.Attach(w.ID, "disk"); err != nil { // want `warning: lateid.Late: if Client.Attach fails, Create returns without the id of the object that Client.Create made`
			if cleanUp {
				client.Delete(w.ID)
			}
			return err
		}
		d.SetId(w.ID)
		return nil
	}}
}

func Late() *schema.Resource  { return build(false, false) }
func Early() *schema.Resource { return build(true, false) }
func Tidy() *schema.Resource  { return build(false, true) }

func tested(worthSaving func(*api.Widget) bool) *schema.Resource {
	return &schema.Resource{Create: func(d *schema.ResourceData, meta any) error {
		w, err := helpers.Client(meta).Create(api.Widget{})
		if err != nil {
			return err
		}
		if worthSaving(w) {
			d.SetId(w.ID)
		}
		if err := helpers.Client(meta).Attach(w.ID, "disk"); err != nil { // want `warning: lateid.IfEnabled: if Client.Attach fails`
			return err
		}
		return nil
	}}
}

func IfValid() *schema.Resource   { return tested(func(w *api.Widget) bool { return w.ID != "-1" }) }
func IfEnabled() *schema.Resource { return tested(func(w *api.Widget) bool { return w.Enabled }) }
