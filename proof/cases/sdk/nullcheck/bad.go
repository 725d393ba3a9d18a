//go:build bad

package nullcheck

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/tfprovidervet/tfprovidervet/proof/api"
)

func expand(d *schema.ResourceData, request *api.Widget) {
	request.Note = d.GetRawConfig().GetAttr("note").AsString() // reported here
}
