// Package lateid proves the rule lateid for the Plugin SDK.
package lateid

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/tfprovidervet/tfprovidervet/proof/sdkbase"
)

// Resource returns sdk_lateid.
func Resource() *schema.Resource {
	r := sdkbase.Widget{}.Resource()
	r.CreateContext = create
	return r
}
