// Package set proves the rule typemismatch for the Plugin SDK.
package set

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/tfprovidervet/tfprovidervet/proof/sdkbase"
)

// Resource returns sdk_typemismatch_set.
func Resource() *schema.Resource {
	return sdkbase.Widget{
		Schema:  map[string]*schema.Schema{"address": {Type: schema.TypeString, Computed: true}},
		Flatten: flatten,
	}.Resource()
}
