// Package get proves the rule unknownkey for the Plugin SDK.
package get

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/tfprovidervet/tfprovidervet/proof/sdkbase"
)

// Resource returns sdk_unknownkey_get.
func Resource() *schema.Resource {
	return sdkbase.Widget{
		Schema: map[string]*schema.Schema{"password": {Type: schema.TypeString, Optional: true, Sensitive: true}},
		Expand: expand,
	}.Resource()
}
