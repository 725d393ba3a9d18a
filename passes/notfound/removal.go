package notfound

import (
	"slices"

	"github.com/tfprovidervet/tfprovidervet/provider"
)

func removal(end *provider.Return) provider.Step {
	if end.ID != nil {
		return end.ID.Step
	}
	return end.Save.Step
}

func removesCleanly(read *provider.Callback) bool {
	return slices.ContainsFunc(read.Returns, func(end *provider.Return) bool {
		return end.Removes() && end.Fails == provider.No && end.Guard.Allows(provider.Outcome(lookup(read), false))
	})
}

// failsForThatError tells a failure that the not-found leads to from an earlier or a later one of its own.
func failsForThatError(read *provider.Callback, end *provider.Return) bool {
	tests := removal(end).Guard.Tests()
	i := slices.IndexFunc(tests, func(t provider.Test) bool { return t.Kind == provider.NotFound })
	if i < 0 {
		return false
	}
	// The latest call that is asked about says not-found, however it is asked, and the others succeed.
	onlyGone := provider.Reaching(removal(end)).And(func(c *provider.Condition) provider.Flag {
		gone := slices.ContainsFunc(c.Value.Calls, func(call *provider.Call) bool { return slices.Contains(tests[i].Value.Calls, call) })
		switch {
		case c.Kind == provider.Succeeded && !gone, c.Kind == provider.NotFound && gone:
			return provider.Yes
		case c.Kind == provider.HasError && !gone, c.Kind == provider.IsNull && gone && c.Value.Field == "":
			return provider.No
		}
		return provider.Unknown
	})
	var earlier, later bool
	for _, failure := range read.Failures {
		if failure.Reported && failure.Guard.Allows(onlyGone) {
			precedes := !slices.ContainsFunc(tests[i].Value.Calls, func(call *provider.Call) bool { return call.Index < failure.Index })
			earlier, later = earlier || precedes, later || !precedes
		}
	}
	return (later || !earlier) && end.Guard.Allows(onlyGone)
}
