//go:build !bad

package filled

import (
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/tfprovidervet/tfprovidervet/proof/api"
)

func (m *model) Flatten(response *api.Widget) {
	if m.Backup != nil {
		m.Backup.Zone = types.StringValue(response.Zone)
	}
}
