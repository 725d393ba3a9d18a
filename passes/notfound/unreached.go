package notfound

import (
	"slices"

	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

// removesInVain reports a Read that fails wherever it removes the resource.
func removesInVain(pass *rule.Pass, read *provider.Callback) {
	removals := slices.DeleteFunc(slices.Clone(read.Returns), func(end *provider.Return) bool { return !end.Removes() })
	if len(removals) == 0 || read.WriteGap != nil ||
		slices.ContainsFunc(removals, func(end *provider.Return) bool { return end.Fails != provider.Yes || !end.Exact }) {
		return
	}
	pass.Report(rule.Finding{
		Severity: rule.Warning, Site: removal(removals[0]).Site, Terraform: stuck,
		Message: "Read removes the resource only where it also ends with an error, so the removal never takes effect; on not-found, return without an error",
	})
}
