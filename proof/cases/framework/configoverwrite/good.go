//go:build !bad

package configoverwrite

import (
	"strings"

	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/tfprovidervet/tfprovidervet/proof/api"
)

func (m *model) Flatten(response *api.Widget) {
	if !strings.EqualFold(m.Zone.ValueString(), response.Zone) {
		m.Zone = types.StringValue(response.Zone)
	}
}
