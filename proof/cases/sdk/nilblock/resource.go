// Package nilblock proves the rule nilblock for the Plugin SDK.
package nilblock

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/tfprovidervet/tfprovidervet/proof/sdkbase"
)

// Resource returns sdk_nilblock.
func Resource() *schema.Resource {
	backup := &schema.Resource{Schema: map[string]*schema.Schema{"schedule": {Type: schema.TypeString, Optional: true}}}
	return sdkbase.Widget{
		Schema: map[string]*schema.Schema{"backup": {Type: schema.TypeList, Optional: true, MaxItems: 1, Elem: backup}},
		Expand: expand,
	}.Resource()
}
