package remedy

import (
	"slices"

	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/fix"
)

// Deliver gets the diagnostic that is made at a site through, unless some resource is better off for going on.
func Deliver(pkg *provider.Package, site *provider.Site) fix.Fix {
	if anyCallback(pkg, func(callback *provider.Callback) bool {
		return slices.ContainsFunc(callback.Failures, func(failure *provider.Failure) bool {
			return failure.Site.SameCode(site) && (mayOrphan(callback, failure) || recovers(callback, failure))
		})
	}) {
		return nil
	}
	return fix.Deliver{Site: site}
}

// ReturnAfter stops a callback at an error, unless it may go on to save an object that it has made.
func ReturnAfter(callback *provider.Callback, failure *provider.Failure) fix.Fix {
	if mayOrphan(callback, failure) {
		return nil
	}
	return fix.ReturnAfter{Site: failure.Site, Use: failure.UsedAfter}
}

// mayOrphan reports whether the object can exist by the time of the failure, while its id is saved only later.
func mayOrphan(callback *provider.Callback, failure *provider.Failure) bool {
	if callback.Phase != provider.Create ||
		slices.ContainsFunc(callback.IDWrites, func(id *provider.IDWrite) bool { return id.Index < failure.Index }) ||
		slices.ContainsFunc(callback.Saves, func(save *provider.Save) bool { return save.Index < failure.Index }) {
		return false
	}
	var makers []*provider.Call
	for _, id := range callback.IDWrites {
		makers = append(makers, id.Value.Calls...)
	}
	if len(makers) == 0 {
		makers = callback.Calls
	}
	return slices.ContainsFunc(makers, func(call *provider.Call) bool {
		return call.Index < failure.Index && failure.Guard.Allows(provider.Outcome(call, true))
	})
}

// recovers reports whether the code goes on to take the failed call for an object that is gone.
func recovers(callback *provider.Callback, failure *provider.Failure) bool {
	failed := failure.LastTest()
	isAboutIt := func(t provider.Test) bool {
		return slices.ContainsFunc(t.Value.Calls, func(call *provider.Call) bool { return slices.Contains(failed.Value.Calls, call) })
	}
	return slices.ContainsFunc(callback.Returns, func(end *provider.Return) bool {
		return end.Index > failure.Index && end.Fails != provider.Yes && (end.Removes() && callback.Phase == provider.Read || end.Cause() == provider.NotFoundError) &&
			isAboutIt(end.LastTest()) && end.Guard.Allows(provider.Reaching(failure.Step))
	})
}
