//go:build !bad

package listorder

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/tfprovidervet/tfprovidervet/proof/api"
)

var members = &schema.Schema{Type: schema.TypeSet, Required: true, ForceNew: true, Elem: member}

func expand(d *schema.ResourceData, request *api.Widget) {
	for _, block := range d.Get("member").(*schema.Set).List() {
		request.MemberIDs = append(request.MemberIDs, block.(map[string]any)["user_id"].(string))
	}
}
