// Package unknownconfig proves the rule unknownconfig for the Plugin SDK.
package unknownconfig

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/tfprovidervet/tfprovidervet/proof/sdkbase"
)

// Resource returns sdk_unknownconfig.
func Resource() *schema.Resource {
	r := sdkbase.Widget{Schema: map[string]*schema.Schema{
		"public":   {Type: schema.TypeBool, Optional: true},
		"password": {Type: schema.TypeString, Optional: true, Sensitive: true},
	}}.Resource()
	r.CustomizeDiff = demandPassword
	return r
}
