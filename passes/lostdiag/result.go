package lostdiag

import (
	"fmt"
	"slices"

	"github.com/tfprovidervet/tfprovidervet/passes/internal/remedy"
	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

// usedOnError reports a result that is followed before the error which came with it is even reported, as in that error's message.
func usedOnError(pass *rule.Pass, callback *provider.Callback) {
	for _, call := range callback.Calls {
		use := call.UsedOnError
		if use == nil || slices.ContainsFunc(callback.Failures, func(failure *provider.Failure) bool {
			return failure.UsedAfter != nil && failure.UsedAfter.SameCode(use)
		}) {
			continue
		}
		pass.Report(rule.Finding{
			Severity: rule.Warning, Site: use, Kin: "used on error in " + use.Filename, Terraform: "Plugin did not respond, in place of the error",
			Message: fmt.Sprintf("the result of %s is used where that call has failed, and is then likely to be nil; report the error without it", call.Name),
		})
	}
}

// savedOnError reports a Create that goes on after an error, and saves the id that the failed call did not give.
func savedOnError(pass *rule.Pass, callback *provider.Callback) {
	if callback.Phase != provider.Create {
		return
	}
	for _, failure := range callback.Failures {
		last := failure.LastTest()
		if !failure.Reported || failure.UsedAfter != nil || !failure.ReadAfter {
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
