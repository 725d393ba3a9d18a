//go:build !bad

package empty

import "github.com/tfprovidervet/tfprovidervet/proof/api"

func (m *model) Flatten(response *api.Widget) {
	if m.MemberIDs != nil { // what was empty stays empty
		m.MemberIDs = []string{}
	}
	for _, member := range response.Members {
		m.MemberIDs = append(m.MemberIDs, member.ID)
	}
}
