// Package nullcheck proves the rule nullcheck for the Plugin SDK.
package nullcheck

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/tfprovidervet/tfprovidervet/proof/sdkbase"
)

// Resource returns sdk_nullcheck.
func Resource() *schema.Resource {
	return sdkbase.Widget{
		Schema: map[string]*schema.Schema{"note": {Type: schema.TypeString, Optional: true}},
		Expand: expand,
	}.Resource()
}
