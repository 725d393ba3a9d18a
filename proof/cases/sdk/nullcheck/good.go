//go:build !bad

package nullcheck

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/tfprovidervet/tfprovidervet/proof/api"
)

func expand(d *schema.ResourceData, request *api.Widget) {
	if note := d.GetRawConfig().GetAttr("note"); !note.IsNull() {
		request.Note = note.AsString()
	}
}
