package cli

import (
	"slices"

	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

// spareUnregistered makes warnings of the errors in resources that no package registers, since no configuration can name those yet.
// That is known only for a whole module.
func (o *outcome) spareUnregistered() {
	if !o.scope.Whole || len(o.problems) > 0 {
		return
	}
	leftOut := o.leftOut()
	for i, f := range o.findings {
		if len(f.Subjects) > 0 && !slices.ContainsFunc(f.Subjects, func(s rule.Subject) bool { return !leftOut[s.ID] }) {
			o.findings[i].Severity = min(f.Severity, rule.Warning)
		}
	}
}

// leftOut returns the resources that were not seen to be registered, where most of those on the same SDK were.
func (o *outcome) leftOut() map[string]bool {
	registered, others := map[provider.SDK]int{}, map[provider.SDK][]string{}
	for _, r := range o.held {
		if _, elsewhere := o.names[r.ID]; elsewhere || r.IsRegistered {
			registered[r.SDK]++
		} else {
			others[r.SDK] = append(others[r.SDK], r.ID)
		}
	}
	leftOut := map[string]bool{}
	for sdk, ids := range others {
		for _, id := range ids {
			leftOut[id] = len(ids) < registered[sdk]
		}
	}
	return leftOut
}
