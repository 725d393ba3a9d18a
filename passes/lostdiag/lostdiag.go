// Package lostdiag reports an error that is built and never reaches Terraform, or does not stop the callback.
package lostdiag

import (
	_ "embed"
	"slices"

	"github.com/tfprovidervet/tfprovidervet/passes/internal/remedy"
	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

//go:embed doc.md
var doc string

// Rule is the lostdiag rule.
var Rule = &rule.Rule{Name: "lostdiag", Summary: "an error that is built and never reaches Terraform, or does not stop the callback", Doc: doc, Check: check, CheckPackage: checkPackage}

const unnoticed = "no message; the operation seems to succeed"

// checkPackage needs no resource, so that a function is reported once, where it is.
func checkPackage(pass *rule.Pass) {
	for _, site := range pass.Package.DroppedDiagnostics {
		pass.Report(dropped(pass, site))
	}
}

func dropped(pass *rule.Pass, site *provider.Site) rule.Finding {
	return rule.Finding{
		Severity: weigh(pass, site), Site: site, Kin: site.String(), Terraform: unnoticed,
		Message: "this diagnostic is built and dropped; return it, or add it to those of the response",
		Fix:     remedy.Deliver(pass.Package, site),
	}
}

func check(pass *rule.Pass, r *provider.Resource) {
	if r.Kind == provider.ListResource {
		return // its errors take a way that is not followed
	}
	for _, callback := range r.Callbacks {
		usedOnError(pass, callback)
		usedPastError(pass, callback)
		savedOnError(pass, callback)
		for _, failure := range callback.Failures {
			switch {
			case failure.Discarded:
				// The package of a helper cannot tell whether any callback gets there.
				if failure.Site.Package != pass.Package.Path {
					pass.Report(dropped(pass, failure.Site))
				}
			case !failure.Reported && !failure.HandedOn && !reportedElsewhere(callback, failure) && callback.Anywhere.Allows(provider.Reaching(failure.Step)):
				kin := failure.Site.Function()
				if failure.Site.Package != pass.Package.Path {
					kin = failure.Site.String() // so that it is one finding for all the packages that call it
				}
				pass.Report(rule.Finding{
					Severity: weigh(pass, failure.Site), Site: failure.Site, Kin: kin, Terraform: unnoticed,
					Message: "this diagnostic never reaches Terraform; " + [...]string{provider.PluginSDK: "return it", provider.Framework: "add it to resp.Diagnostics"}[r.SDK],
					Fix:     remedy.Deliver(pass.Package, failure.Site),
				})
			case failure.UsedAfter != nil && !failure.MayStop:
				pass.Report(rule.Finding{
					Severity: weighUse(callback, failure), Site: failure.Site, Kin: failure.Site.String(), Terraform: "Plugin did not respond, after a nil pointer dereference",
					Message: "the code goes on after this error and uses the failed call's result; return here",
					Related: []rule.Related{{Site: failure.UsedAfter, Message: "the result is used here"}},
					Fix:     remedy.ReturnAfter(callback, failure),
				})
			}
		}
	}
}

// reportedElsewhere reports whether the same line gets its diagnostic through on another path or call.
// For an import, that may be in the Read that Terraform calls next.
func reportedElsewhere(callback *provider.Callback, failure *provider.Failure) bool {
	others := callback.Failures
	if read := callback.Resource.Callback(provider.Read); read != nil && callback.Phase == provider.Import {
		others = slices.Concat(others, read.Failures)
	}
	return slices.ContainsFunc(others, func(other *provider.Failure) bool { return other.Reported && other.Site.SameCode(failure.Site) })
}
