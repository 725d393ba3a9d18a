// Package notfound proves the rule notfound for the Plugin SDK.
package notfound

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/tfprovidervet/tfprovidervet/proof/sdkbase"
)

// Resource returns sdk_notfound.
func Resource() *schema.Resource {
	r := sdkbase.Widget{}.Resource()
	r.ReadContext = read
	return r
}
