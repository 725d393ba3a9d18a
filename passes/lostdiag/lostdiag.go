// Package lostdiag reports an error that is built and never reaches Terraform, or does not stop the callback.
package lostdiag

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/passes/internal/remedy"
	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

//go:embed doc.md
var doc string

// Rule is the lostdiag rule.
var Rule = &rule.Rule{Name: "lostdiag", Summary: "an error that is built and never reaches Terraform, or does not stop the callback", Doc: doc, Check: check, CheckPackage: checkPackage}

const unnoticed = "no message; the operation seems to succeed"

// checkPackage needs no resource, so that a helper is reported once, where it is.
func checkPackage(pass *rule.Pass) {
	for _, site := range pass.Package.DroppedDiagnostics {
		pass.Report(rule.Finding{
			Severity: weigh(pass.Package, site), Site: site, Terraform: unnoticed, Message: "this diagnostic is built and dropped; return it, or add it to those of the response",
			Fix: remedy.Deliver(pass.Package, site),
		})
	}
}

// weigh rates the loss of the diagnostic at a site by the likeliest way to get there.
func weigh(pkg *provider.Package, site *provider.Site) rule.Severity {
	severity := rule.Warning // no callback is known to get there
	for _, r := range pkg.Resources {
		for _, callback := range r.Callbacks {
			for _, failure := range callback.Failures {
				if !failure.Site.SameCode(site) {
					continue
				}
				if !hardlyHappens(failure) {
					return rule.Error
				}
				severity = rule.Audit
			}
		}
	}
	return severity
}

// hardlyHappens recognises a failure to encode a value, or to parse one that the user has not just written.
func hardlyHappens(failure *provider.Failure) bool {
	configured := func(in provider.Input) bool {
		return in.Source != provider.State && in.Attribute.Configurable() != provider.No
	}
	return strings.HasPrefix(failure.Converter, "Marshal") || failure.Converter == "Encode" ||
		failure.Converter != "" && !slices.ContainsFunc(failure.LastTest().Value.Inputs, configured)
}

func check(pass *rule.Pass, r *provider.Resource) {
	if r.Kind == provider.ListResource {
		return // its errors take a way that is not followed
	}
	for _, callback := range r.Callbacks {
		for _, failure := range callback.Failures {
			switch {
			case failure.Discarded:
			case !failure.Reported && !failure.HandedOn && !reportedElsewhere(callback, failure) && callback.Anywhere.Allows(provider.Reaching(failure.Step)):
				severity := weigh(pass.Package, failure.Site)
				pass.Report(rule.Finding{
					Severity: severity, Site: failure.Site, Kin: fmt.Sprint(failure.Site.Filename, " ", failure.Site.Func, " ", severity), Terraform: unnoticed,
					Message: "this diagnostic never reaches Terraform; " + [...]string{provider.PluginSDK: "return it", provider.Framework: "add it to resp.Diagnostics"}[r.SDK],
					Fix:     remedy.Deliver(pass.Package, failure.Site),
				})
			case failure.UsedAfter != nil:
				pass.Report(rule.Finding{
					Severity: rule.Error, Site: failure.Site, Terraform: "Plugin did not respond, after a nil pointer dereference",
					Message: "the code goes on after this error and uses the failed call's result; return here",
					Related: []rule.Related{{Site: failure.UsedAfter, Message: "the result is used here"}},
					Fix:     remedy.ReturnAfter(callback, failure),
				})
			}
		}
	}
}

// reportedElsewhere reports whether the same line gets its diagnostic through on another path or call.
func reportedElsewhere(callback *provider.Callback, failure *provider.Failure) bool {
	return slices.ContainsFunc(callback.Failures, func(other *provider.Failure) bool { return other.Reported && other.Site.SameCode(failure.Site) })
}
