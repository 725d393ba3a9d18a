// Package forcenew proves the rule diffkey for the Plugin SDK.
package forcenew

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/tfprovidervet/tfprovidervet/proof/sdkbase"
)

// Resource returns sdk_diffkey_forcenew.
func Resource() *schema.Resource {
	r := sdkbase.Widget{Schema: map[string]*schema.Schema{"size": {Type: schema.TypeInt, Required: true}}}.Resource()
	r.CustomizeDiff = replaceIfLarge
	return r
}
