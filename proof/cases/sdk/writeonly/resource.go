// Package writeonly proves the rule writeonly for the Plugin SDK.
package writeonly

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/tfprovidervet/tfprovidervet/proof/sdkbase"
)

// Resource returns sdk_writeonly.
func Resource() *schema.Resource {
	return sdkbase.Widget{
		Schema: map[string]*schema.Schema{"password": {Type: schema.TypeString, Required: true, WriteOnly: true}},
		Expand: expand,
	}.Resource()
}
