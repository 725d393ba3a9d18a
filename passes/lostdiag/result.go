package lostdiag

import (
	"fmt"
	"slices"

	"github.com/tfprovidervet/tfprovidervet/passes/internal/remedy"
	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

// usedOnError reports a result that is followed before the error which came with it is even reported, as in that error's message.
// Whoever has seen that message has a client which returns a blank result, and not nil.
func usedOnError(pass *rule.Pass, callback *provider.Callback) {
	for _, call := range callback.Calls {
		use := call.UsedOnError
		if use == nil || followsDiagnostic(callback, use) {
			continue
		}
		pass.Report(rule.Finding{
			Severity: rule.Audit, Site: use, Terraform: "Plugin did not respond, in place of the error",
			Message: fmt.Sprintf("the result of %s is used where that call has failed, and is then likely to be nil; test it for nil, or report the error without it", call.Name),
		})
	}
}

// usedPastError reports a result that is followed although the branch for its error has a way out at the bottom,
// as when that returns only for not-found.
func usedPastError(pass *rule.Pass, callback *provider.Callback) {
	for _, call := range callback.Calls {
		use := call.Followed
		if use == nil || call.UsedOnError != nil || followsDiagnostic(callback, use.Site) {
			continue
		}
		// A waiter hands on only the result of its last round.
		if slices.ContainsFunc(callback.Calls, func(other *provider.Call) bool { return other.Waits && other.Index < use.Index }) {
			continue
		}
		about := func(c *provider.Condition) bool { return c.Value.OnlyFrom(call) }
		noResult := func(c *provider.Condition) provider.Flag {
			if about(c) && c.Kind == provider.IsNull && c.Value.Field == "" && len(c.Value.Through) == 0 {
				return provider.Yes
			}
			return provider.Unknown
		}
		if !use.Guard.Allows(provider.Outcome(call, false).And(noResult)) {
			continue
		}
		tests := use.Guard.Tests()
		failed := slices.IndexFunc(tests, func(t provider.Test) bool { return t.Kind == provider.Succeeded && !t.Truth && about(t.Condition) })
		// What every way asks of the call besides, such as its status, may stand for success.
		vouches := func(t provider.Test) bool {
			return t.Direct && about(t.Condition) && t.Kind != provider.NotFound && t.Kind != provider.Succeeded
		}
		if failed < 0 || slices.ContainsFunc(tests, vouches) {
			continue
		}
		pass.Report(rule.Finding{
			Severity: rule.Warning, Site: tests[failed].Site, Kin: tests[failed].Site.String(), Terraform: "Plugin did not respond, in place of the error",
			Message: fmt.Sprintf("an error from %s can get past this test, and its result, which is then likely to be nil, is used; return for every error", call.Name),
			Related: []rule.Related{{Site: use.Site, Message: "the result is used here"}},
		})
	}
}

// followsDiagnostic reports whether the use has a finding at the diagnostic that should have ended the callback.
func followsDiagnostic(callback *provider.Callback, use *provider.Site) bool {
	return slices.ContainsFunc(callback.Failures, func(failure *provider.Failure) bool {
		return failure.UsedAfter != nil && failure.UsedAfter.SameCode(use)
	})
}

// savedOnError reports a Create that goes on after an error, and saves the id that the failed call did not give.
func savedOnError(pass *rule.Pass, callback *provider.Callback) {
	if callback.Phase != provider.Create {
		return
	}
	for _, failure := range callback.Failures {
		last := failure.LastTest()
		if !failure.Reported || failure.UsedAfter != nil || !failure.ReadAfter || failure.MayStop {
			continue
		}
		for _, w := range callback.WritesOf(callback.Resource.Schema.Field("id")) {
			if w.Save != nil && w.Save.Index > failure.Index && slices.Equal(w.Value.Calls, last.Value.Calls) && w.Save.Admits(provider.Reaching(failure.Step)) {
				pass.Report(rule.Finding{
					Severity: rule.Warning, Site: failure.Site, Terraform: "the error, and then a tainted resource without an id",
					Message: "Create goes on after this error and saves a state made from the failed call's result; return here",
					Related: []rule.Related{{Site: w.Save.Site, Message: "it is saved here"}},
					Fix:     remedy.ReturnAfter(callback, failure),
				})
				break
			}
		}
	}
}
