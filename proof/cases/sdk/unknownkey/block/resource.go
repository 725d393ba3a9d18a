// Package block proves the rule unknownkey for the Plugin SDK.
package block

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/tfprovidervet/tfprovidervet/proof/sdkbase"
)

// Resource returns sdk_unknownkey_block.
func Resource() *schema.Resource {
	placement := &schema.Resource{Schema: map[string]*schema.Schema{"zone": {Type: schema.TypeString, Computed: true}}}
	return sdkbase.Widget{
		Schema:  map[string]*schema.Schema{"placement": {Type: schema.TypeList, Computed: true, Elem: placement}},
		Flatten: flatten,
	}.Resource()
}
