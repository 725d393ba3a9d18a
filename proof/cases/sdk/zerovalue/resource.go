// Package zerovalue proves the rule zerovalue for the Plugin SDK.
package zerovalue

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/tfprovidervet/tfprovidervet/proof/api"
	"github.com/tfprovidervet/tfprovidervet/proof/sdkbase"
)

// Resource returns sdk_zerovalue.
func Resource() *schema.Resource {
	return sdkbase.Widget{
		Schema:  map[string]*schema.Schema{"public": {Type: schema.TypeBool, Optional: true, Default: true}},
		Expand:  expand,
		Flatten: func(d *schema.ResourceData, response *api.Widget) error { return d.Set("public", response.Public) },
	}.Resource()
}
