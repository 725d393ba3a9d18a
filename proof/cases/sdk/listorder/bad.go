//go:build bad

package listorder

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/tfprovidervet/tfprovidervet/proof/api"
)

var members = &schema.Schema{Type: schema.TypeList, Required: true, ForceNew: true, Elem: &schema.Schema{Type: schema.TypeString}}

func expand(d *schema.ResourceData, request *api.Widget) {
	for _, id := range d.Get("member_ids").([]any) {
		request.MemberIDs = append(request.MemberIDs, id.(string))
	}
}
