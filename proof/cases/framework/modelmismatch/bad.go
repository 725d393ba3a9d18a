//go:build bad

package modelmismatch

import (
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/tfprovidervet/tfprovidervet/proof/fwbase"
)

type model struct {
	fwbase.Model
	Note types.String `tfsdk:"note"`
	Size types.Int64  `tfsdk:"size"` // reported here
}
