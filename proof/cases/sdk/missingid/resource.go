// Package missingid proves the rule missingid for the Plugin SDK.
package missingid

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/tfprovidervet/tfprovidervet/proof/sdkbase"
)

// Resource returns sdk_missingid.
func Resource() *schema.Resource {
	r := sdkbase.Widget{Schema: map[string]*schema.Schema{
		"stopped": {Type: schema.TypeBool, Optional: true, ForceNew: true},
	}}.Resource()
	r.CreateContext = create
	return r
}
