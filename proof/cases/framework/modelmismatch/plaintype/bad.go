//go:build bad

package plaintype

import (
	"github.com/tfprovidervet/tfprovidervet/proof/api"
	"github.com/tfprovidervet/tfprovidervet/proof/fwbase"
)

type model struct {
	fwbase.Model
	Zone string `tfsdk:"zone"` // reported here
}

func (m *model) Flatten(response *api.Widget) { m.Zone = response.Zone }
