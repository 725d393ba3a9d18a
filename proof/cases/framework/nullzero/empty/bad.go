//go:build bad

package empty

import "github.com/tfprovidervet/tfprovidervet/proof/api"

func (m *model) Flatten(response *api.Widget) {
	var ids []string
	for _, member := range response.Members {
		ids = append(ids, member.ID)
	}
	m.MemberIDs = ids // reported here
}
