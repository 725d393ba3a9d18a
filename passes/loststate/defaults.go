package loststate

import (
	"fmt"
	"slices"

	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

// lostDefaults reports a Create or an Update that works from the configuration alone, which has no defaults in it.
func lostDefaults(pass *rule.Pass, callback *provider.Callback) {
	first := slices.IndexFunc(callback.Accesses, func(access *provider.Access) bool {
		return access.Input.Attribute != nil && access.Input.Source == provider.Config
	})
	if first < 0 || callback.ReadGap != nil || slices.ContainsFunc(callback.Accesses, func(access *provider.Access) bool { return access.Input.Source == provider.Planned }) {
		return
	}
	var found []rule.Finding
	for a := range callback.Resource.Schema.All() {
		config := provider.Input{Attribute: a, Source: provider.Config}
		if a.HasDefault != provider.Yes || a.Optional != provider.Yes || callback.Asks(a, provider.IsNull) {
			continue
		}
		f := rule.Finding{Site: callback.Accesses[first].Site, Attribute: a, Related: []rule.Related{rule.Declared(a, "with a default")}}
		writes := callback.WritesOf(a)
		switch {
		case len(writes) > 0 && !slices.ContainsFunc(writes, func(w *provider.Write) bool { return w.Value.Input != config }):
			f.Severity, f.Message = rule.Error, "saves null in place of"
		case a.Default != nil && !a.Default.Zero && callback.SendsIn(provider.Null(config), config):
			f.Severity, f.Message = rule.Warning, "does not send"
		default:
			continue
		}
		f.Message = fmt.Sprintf("%s reads the configuration and not the plan, so it %s the default of %q; decode req.Plan", callback.Phase, f.Message, a.Path)
		f.Terraform = "Provider produced inconsistent result after apply"
		found = append(found, f)
	}
	if len(found) > 0 {
		pass.Report(slices.MaxFunc(found, func(a, b rule.Finding) int { return int(a.Severity) - int(b.Severity) }))
	}
}
