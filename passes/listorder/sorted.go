package listorder

import (
	"fmt"
	"slices"

	"github.com/tfprovidervet/tfprovidervet/passes/internal/words"
	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

// isSortedBlindly reports whether a framework list is sorted with no regard to its configured order, which no validator prescribes.
func isSortedBlindly(callback *provider.Callback, w *provider.Write) bool {
	a := w.Attribute
	return callback.Resource.SDK == provider.Framework && w.Value.Remote() && callback.ReadGap == nil && !a.HasOwnValidator() && !isRanked(a) && !words.EndsIn(a.Name, "order", "priority") &&
		!reconciled(callback, w) && !slices.ContainsFunc(callback.WritesOf(a), (*provider.Write).Restores) && (callback.Phase != provider.Read || len(callback.ReadsOf(a)) == 0)
}

func reportSorted(pass *rule.Pass, r *provider.Resource, w *provider.Write) {
	a := w.Attribute
	severity := rule.Warning
	if !a.Elem.Type.IsPrimitive() {
		severity = rule.Audit // objects can be sorted by a rank of the server's, which restores the configured order
	}
	pass.Report(rule.Finding{
		Severity: severity, Site: w.Site, Attribute: a, Kin: "sorted in " + w.Site.Filename, Terraform: outcome(r, a),
		Message: fmt.Sprintf("the configured list %q is saved sorted, so a configuration in another order never matches; make it a set, or order it as configured", a.Path),
		Related: []rule.Related{rule.Declared(a, "as a list")},
	})
}
