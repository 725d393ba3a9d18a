package nullcheck

import (
	"github.com/tfprovidervet/tfprovidervet/passes/internal/remedy"
	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/fix"
)

// cure guards the error that a failed parse or lookup leads to, and any other use itself.
func cure(callback *provider.Callback, use *provider.Use, absence string) fix.Fix {
	when := provider.IsNull
	if absence == "unknown" {
		when = provider.IsUnknown
	}
	for _, failure := range callback.Failures {
		if failure.Index > use.Index && failedOn(use, failure.LastTest()) {
			return remedy.SkipCheck(callback, failure, use.Input, when)
		}
	}
	return remedy.GuardUse(callback, use, when)
}
