//go:build bad

package zerovalue

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/tfprovidervet/tfprovidervet/proof/api"
)

func expand(d *schema.ResourceData, request *api.Widget) {
	if value, ok := d.GetOk("public"); ok { // reported here
		public := value.(bool)
		request.Public = &public
	}
}
