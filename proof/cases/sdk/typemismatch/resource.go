// Package typemismatch proves the rule typemismatch for the Plugin SDK.
package typemismatch

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/tfprovidervet/tfprovidervet/proof/sdkbase"
)

// Resource returns sdk_typemismatch.
func Resource() *schema.Resource {
	return sdkbase.Widget{
		Schema: map[string]*schema.Schema{"size": {Type: schema.TypeInt, Required: true}},
		Expand: expand,
	}.Resource()
}
