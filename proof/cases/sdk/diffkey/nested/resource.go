// Package nested proves the rule diffkey for the Plugin SDK.
package nested

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/tfprovidervet/tfprovidervet/proof/api"
	"github.com/tfprovidervet/tfprovidervet/proof/sdkbase"
)

// Resource returns sdk_diffkey_nested.
func Resource() *schema.Resource {
	status := &schema.Resource{Schema: map[string]*schema.Schema{"label": {Type: schema.TypeString, Computed: true}}}
	r := sdkbase.Widget{
		Schema: map[string]*schema.Schema{"status": {Type: schema.TypeList, Computed: true, Elem: status}},
		Flatten: func(d *schema.ResourceData, response *api.Widget) error {
			return d.Set("status", []any{map[string]any{"label": response.Name}})
		},
	}.Resource()
	r.CustomizeDiff = planLabel
	return r
}
