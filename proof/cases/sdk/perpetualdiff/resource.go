// Package perpetualdiff proves the rule perpetualdiff for the Plugin SDK.
package perpetualdiff

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/tfprovidervet/tfprovidervet/proof/sdkbase"
)

// Resource returns sdk_perpetualdiff.
func Resource() *schema.Resource {
	return sdkbase.Widget{
		Schema: map[string]*schema.Schema{
			"zone":      {Type: schema.TypeString, Computed: true},
			"addresses": {Type: schema.TypeList, Computed: true, Elem: &schema.Schema{Type: schema.TypeString}}, // reported here
		},
		Flatten: flatten,
	}.Resource()
}
