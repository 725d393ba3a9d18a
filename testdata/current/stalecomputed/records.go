package stalecomputed

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

// The list of managed names is the provider's record.
func KeepsARecord() *schema.Resource {
	names := helpers.ListOf(schema.TypeString)
	names.Optional, names.Computed = false, true
	change := func(d *schema.ResourceData, meta any) error {
		if _, err := helpers.Client(meta).Update(api.Widget{}); err != nil {
			return err
		}
		return d.Set("managed", []string{d.Get("name").(string)})
	}
	return &schema.Resource{Create: change, Read: schema.Noop, Update: change, Schema: map[string]*schema.Schema{
		"name":    helpers.Required(schema.TypeString),
		"managed": names, // audit
	}}
}
