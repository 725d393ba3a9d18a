//go:build !bad

package typemismatch

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/tfprovidervet/tfprovidervet/proof/api"
)

func expand(d *schema.ResourceData, request *api.Widget) {
	request.Size = int64(d.Get("size").(int))
}
