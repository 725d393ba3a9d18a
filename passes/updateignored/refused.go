package updateignored

import (
	"fmt"

	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

// checkRefused reports the attribute that was forgotten in a framework resource which is meant to be replaced
// on any change: Update does nothing but fail, and most of the other attributes force a replacement.
func checkRefused(pass *rule.Pass, r *provider.Resource) {
	update := r.Callback(provider.Update)
	if r.SDK != provider.Framework || len(update.Returns) == 0 || update.CallsAPI() || r.Callback(provider.Plan) != nil {
		return
	}
	var forgotten []*provider.Attribute
	replacing := 0
	for _, a := range r.Schema.Fields {
		switch {
		case a.Configurable() == provider.Yes && a.ForcesReplacement == provider.Yes:
			replacing++
		case a.ChangesInPlace() && a.WriteOnly == provider.No && len(a.Children()) == 0 && a.Name != "id" && len(a.Choices()) != 1 && r.Callback(provider.Create).Handles(a) != provider.No:
			forgotten = append(forgotten, a)
		}
	}
	if len(forgotten) >= replacing {
		return
	}
	for _, a := range forgotten {
		pass.Report(rule.Finding{
			Severity: rule.Warning, Site: a.Site, Attribute: a, Kin: r.ID, Terraform: "the provider's own error, in the apply of a plan that looked fine",
			Message: fmt.Sprintf("%q changes in place, but Update always fails; add RequiresReplace, as most of the other attributes have it", a.Path),
			Related: []rule.Related{{Site: update.Site, Message: "Update starts here"}},
		})
	}
}
