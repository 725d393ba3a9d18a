package notfound

import (
	"slices"

	"github.com/tfprovidervet/tfprovidervet/provider"
)

// toleratesAbsence reports whether Read can succeed without the object: it looks for a missing one and goes on,
// or it takes whatever a listing holds.
func toleratesAbsence(read *provider.Callback) bool {
	call := lookup(read)
	missing := func(c *provider.Condition) bool {
		return c.Kind == provider.NotFound && c.Value.OnlyFrom(call) || findsNoResult(c, call)
	}
	if slices.ContainsFunc(read.Conditions(), func(c *provider.Condition) bool {
		return missing(c) && read.SucceedsIn(provider.Supposing(c, true))
	}) || givesUpOn(read, call) {
		return true
	}
	failsOnMiss := func(end *provider.Return) bool {
		return end.Fails == provider.Yes && (end.Cause() == provider.MissInListing || end.Cause() == provider.OtherResponse && end.LastTest().Kind == provider.IsEmpty)
	}
	return lists.MatchString(call.Name) && !slices.ContainsFunc(read.Returns, failsOnMiss)
}

// givesUpOn reports whether a field of the response can make Read succeed without storing any of it,
// as where an API answers for a missing object with a blank one.
func givesUpOn(read *provider.Callback, call *provider.Call) bool {
	stores := slices.DeleteFunc(slices.Clone(read.Writes), func(w *provider.Write) bool { return !w.Value.Remote() })
	return len(stores) > 0 && slices.ContainsFunc(read.Returns, func(end *provider.Return) bool {
		last, there := end.LastTest(), provider.Reaching(end.Step)
		return end.Fails == provider.No && end.Exact && last.Value != nil && last.Value.Field != "" && !last.Value.FromElement &&
			slices.Contains(last.Value.Calls, call) && !slices.ContainsFunc(stores, func(w *provider.Write) bool { return w.Guard.Allows(there) })
	})
}

// toleratesAnError reports whether Read can succeed although the API refuses every call, as it does when it
// recognises a missing object by a code or a word of that API's own.
func toleratesAnError(read *provider.Callback) bool {
	isOutcome := func(c *provider.Condition) bool {
		return c.Kind == provider.Succeeded && len(c.Value.Through) == 0 && c.Value.OnlyFrom(read.Calls[0])
	}
	refused := func(c *provider.Condition) provider.Flag {
		if c.Kind == provider.Succeeded && c.Value.Remote() {
			return provider.No
		}
		return provider.Unknown
	}
	asksAPI := func(t provider.Test) bool { return t.Value.Remote() }
	return slices.ContainsFunc(read.Conditions(), isOutcome) && slices.ContainsFunc(read.Returns, func(end *provider.Return) bool {
		return end.Fails == provider.No && end.Exact && end.Guard.Allows(refused) && slices.ContainsFunc(end.Guard.Tests(), asksAPI)
	})
}
