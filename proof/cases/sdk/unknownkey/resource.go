// Package unknownkey proves the rule unknownkey for the Plugin SDK.
package unknownkey

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/tfprovidervet/tfprovidervet/proof/sdkbase"
)

// Resource returns sdk_unknownkey.
func Resource() *schema.Resource {
	return sdkbase.Widget{
		Schema:  map[string]*schema.Schema{"addresses": {Type: schema.TypeSet, Computed: true, Elem: &schema.Schema{Type: schema.TypeString}}},
		Flatten: flatten,
	}.Resource()
}
