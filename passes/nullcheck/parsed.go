package nullcheck

import (
	"slices"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/provider"
)

// isRejected reports whether the callback makes an error of the failed parsing or lookup.
func isRejected(callback *provider.Callback, use *provider.Use, scenario provider.Scenario) bool {
	failed := func(t provider.Test) bool { return failedOn(use, t) }
	return callback.FailsIn(scenario, use.Step, failed) != nil || slices.ContainsFunc(callback.Failures, func(failure *provider.Failure) bool {
		return failure.Reported && failure.Index > use.Index && failed(failure.LastTest()) && failure.Guard.Allows(scenario)
	})
}

// failedOn reports whether a test finds that the parsing or the lookup did not succeed.
func failedOn(use *provider.Use, t provider.Test) bool {
	if t.Truth || !slices.Contains(t.Value.Inputs, use.Input) || t.Value.Remote() {
		return false
	}
	if use.Kind == provider.LooksUp {
		return t.Kind == provider.IsAKey
	}
	return t.Kind == provider.Succeeded && slices.Contains(t.Value.Through, use.Operation)
}

// parsesEnumUnchecked recognises the constructors of generated API clients, which return a pointer and an error.
func parsesEnumUnchecked(callback *provider.Callback, use *provider.Use) bool {
	return use.Followed && strings.HasSuffix(use.Operation, "FromValue") && !slices.ContainsFunc(callback.Conditions(), func(c *provider.Condition) bool {
		return slices.Contains(c.Value.Inputs, use.Input) && slices.Contains(c.Value.Through, use.Operation) && !c.Value.Remote()
	})
}
