//go:build !bad

package readmissing

import (
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/tfprovidervet/tfprovidervet/proof/api"
)

func (m *model) Flatten(response *api.Widget) {
	m.Size = types.Int64Value(response.Size)
	m.Zone = types.StringValue(response.Zone)
}
