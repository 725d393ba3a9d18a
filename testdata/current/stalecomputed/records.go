package stalecomputed

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

// A snapshot's version is its own number, and the list of managed names is the provider's record.
func SnapshotVersion() *schema.Resource {
	names := helpers.ListOf(schema.TypeString)
	names.Optional, names.Computed = false, true
	change := func(d *schema.ResourceData, meta any) error {
		w, err := helpers.Client(meta).Update(api.Widget{})
		if err != nil {
			return err
		}
		d.Set("managed", []string{d.Get("name").(string)})
		return d.Set("version_number", w.Revision)
	}
	return &schema.Resource{Create: change, Read: schema.Noop, Update: change, Schema: map[string]*schema.Schema{
		"name":           helpers.Required(schema.TypeString),
		"managed":        names,                            // audit
		"version_number": helpers.Computed(schema.TypeInt), // audit
	}}
}
