// Package listorder proves the rule listorder for the Plugin SDK.
package listorder

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/tfprovidervet/tfprovidervet/proof/api"
	"github.com/tfprovidervet/tfprovidervet/proof/sdkbase"
)

var member = &schema.Resource{Schema: map[string]*schema.Schema{
	"user_id": {Type: schema.TypeString, Required: true, ForceNew: true},
}}

// Resource returns sdk_listorder.
func Resource() *schema.Resource {
	return sdkbase.Widget{
		Schema: map[string]*schema.Schema{"member": members},
		Expand: expand, Flatten: flatten,
	}.Resource()
}

func flatten(d *schema.ResourceData, response *api.Widget) error {
	var blocks []map[string]any
	for _, user := range response.Members {
		blocks = append(blocks, map[string]any{"user_id": user.ID})
	}
	return d.Set("member", blocks) // reported here
}
