//go:build bad

package nullzero

import (
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/tfprovidervet/tfprovidervet/proof/api"
)

func (m *model) Flatten(response *api.Widget) {
	m.Note = types.StringValue(response.Note) // reported here
}
