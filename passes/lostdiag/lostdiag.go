// Package lostdiag reports an error that is built and never reaches Terraform, or does not stop the callback.
package lostdiag

import (
	_ "embed"
	"slices"

	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

//go:embed doc.md
var doc string

// Rule is the lostdiag rule.
var Rule = &rule.Rule{Name: "lostdiag", Summary: "an error that is built and never reaches Terraform, or does not stop the callback", Doc: doc, Check: check}

func check(pass *rule.Pass, r *provider.Resource) {
	for _, callback := range r.Callbacks {
		if len(callback.Returns) == 0 || r.Kind == provider.ListResource {
			continue // its errors take a way that is not followed
		}
		for _, failure := range callback.Failures {
			f := rule.Finding{Severity: rule.Error, Site: failure.Site, Terraform: "no message; the operation seems to succeed"}
			switch {
			case failure.Discarded:
				f.Message = "this diagnostic is built and dropped; return it"
			case !failure.Reported && !failure.HandedOn && !reportedElsewhere(callback, failure):
				f.Message = "this diagnostic never reaches Terraform; " + [...]string{provider.PluginSDK: "return it", provider.Framework: "add it to resp.Diagnostics"}[r.SDK]
			default:
				use := usedAfter(failure)
				if use == nil {
					continue
				}
				f.Message, f.Terraform = "the code goes on after this error and uses the failed call's result; return here", "Plugin did not respond, after a nil pointer dereference"
				f.Related = []rule.Related{{Site: use.Site, Message: "the result is used here"}}
			}
			pass.Report(f)
		}
	}
}

// reportedElsewhere reports whether the same line gets its diagnostic through on another path or call.
func reportedElsewhere(callback *provider.Callback, failure *provider.Failure) bool {
	return slices.ContainsFunc(callback.Failures, func(other *provider.Failure) bool { return other.Reported && other.Site.SameCode(failure.Site) })
}

// usedAfter returns a use of the result of the call whose error led to the failure, on a path through that failure.
func usedAfter(failure *provider.Failure) *provider.Step {
	tests := failure.Guard.Tests()
	if len(tests) == 0 || tests[0].Kind != provider.Succeeded || tests[0].Truth || len(tests[0].Value.Calls) != 1 {
		return nil
	}
	for _, use := range tests[0].Value.Calls[0].Dereferences {
		if use.Index > failure.Index && use.Guard.Allows(provider.Reaching(failure.Step)) {
			return &use
		}
	}
	return nil
}
