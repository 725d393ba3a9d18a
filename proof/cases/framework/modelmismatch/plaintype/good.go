//go:build !bad

package plaintype

import (
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/tfprovidervet/tfprovidervet/proof/api"
	"github.com/tfprovidervet/tfprovidervet/proof/fwbase"
)

type model struct {
	fwbase.Model
	Zone types.String `tfsdk:"zone"`
}

func (m *model) Flatten(response *api.Widget) { m.Zone = types.StringValue(response.Zone) }
