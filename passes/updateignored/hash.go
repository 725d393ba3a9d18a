package updateignored

import (
	"fmt"

	"github.com/tfprovidervet/tfprovidervet/passes/internal/words"
	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

// isHashedWhole reports whether a set lies in one with the default hash, which covers every configurable attribute below it.
func isHashedWhole(set *provider.Attribute) bool {
	for outer := range set.Lineage() {
		if outer != set && outer.Type == provider.Set && outer.CustomHash == provider.No {
			return true
		}
	}
	return false
}

// checkHash reports the children that a set's own hash function leaves out.
func checkHash(pass *rule.Pass, hash *provider.Callback) {
	elem := hash.Subject
	if !elem.IsElement() || len(hash.Accesses) == 0 || isSuppressed(elem) || isHashedWhole(elem.Parent) {
		return
	}
	var omitted, announced []string
	for _, child := range elem.Fields {
		if child.Configurable() == provider.Yes && child.Computed == provider.No && child.Normalised == provider.No && hash.Handles(child) == provider.No {
			if words.SaysFixed(child.Description) {
				announced = append(announced, child.Name)
			} else {
				omitted = append(omitted, child.Name)
			}
		}
	}
	severity := rule.Warning
	if len(omitted) == 0 {
		severity, omitted = rule.Audit, announced
	}
	if len(omitted) > 0 {
		pass.Report(rule.Finding{
			Severity: severity, Site: hash.Site, Attribute: elem, Terraform: "No changes, although the configuration has changed",
			Message: fmt.Sprintf("the hash function of the set %q leaves out %s, so a change to that alone is never planned; hash every configurable attribute", elem.Path, words.List(omitted)),
			Related: []rule.Related{rule.Declared(elem, "")},
		})
	}
}
