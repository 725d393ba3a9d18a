// Package listorder proves the rule listorder for the Plugin SDK.
package listorder

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/tfprovidervet/tfprovidervet/proof/api"
	"github.com/tfprovidervet/tfprovidervet/proof/sdkbase"
)

// Resource returns sdk_listorder.
func Resource() *schema.Resource {
	return sdkbase.Widget{
		Schema: map[string]*schema.Schema{"member_ids": members},
		Expand: expand, Flatten: flatten,
	}.Resource()
}

func flatten(d *schema.ResourceData, response *api.Widget) error {
	var ids []string
	for _, member := range response.Members {
		ids = append(ids, member.ID)
	}
	return d.Set("member_ids", ids) // reported here
}
