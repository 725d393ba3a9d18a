// Package list proves the rule typemismatch for the Plugin SDK.
package list

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/tfprovidervet/tfprovidervet/proof/sdkbase"
)

// Resource returns sdk_typemismatch_list.
func Resource() *schema.Resource {
	return sdkbase.Widget{
		Schema:  map[string]*schema.Schema{"addresses": {Type: schema.TypeList, Computed: true, Elem: &schema.Schema{Type: schema.TypeString}}},
		Flatten: flatten,
	}.Resource()
}
