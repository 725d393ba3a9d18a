// Package lostdiag proves the rule lostdiag for the Plugin SDK.
package lostdiag

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/tfprovidervet/tfprovidervet/proof/sdkbase"
)

// Resource returns sdk_lostdiag.
func Resource() *schema.Resource {
	r := sdkbase.Widget{}.Resource()
	r.DeleteContext = remove
	return r
}
