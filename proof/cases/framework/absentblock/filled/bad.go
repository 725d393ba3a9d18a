//go:build bad

package filled

import (
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/tfprovidervet/tfprovidervet/proof/api"
)

func (m *model) Flatten(response *api.Widget) {
	m.Backup = &backup{Zone: types.StringValue(response.Zone)} // reported here
}
