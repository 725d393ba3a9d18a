//go:build !bad

package zerovalue

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/tfprovidervet/tfprovidervet/proof/api"
)

func expand(d *schema.ResourceData, request *api.Widget) {
	public := d.Get("public").(bool)
	request.Public = &public
}
