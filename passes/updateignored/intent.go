package updateignored

import (
	"slices"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/provider"
)

// refusesTheRest reports whether Update fails on a change to anything but a few attributes.
// If it means to and drops the error, that is lostdiag's.
func refusesTheRest(update *provider.Callback) bool {
	restChanged := func(last provider.Test) bool {
		return last.Truth && slices.ContainsFunc(last.Value.Through, func(name string) bool { return strings.HasSuffix(name, "Except") })
	}
	return slices.ContainsFunc(update.Returns, func(end *provider.Return) bool { return end.Fails == provider.Yes && restChanged(end.LastTest()) }) ||
		slices.ContainsFunc(update.Failures, func(failure *provider.Failure) bool { return !failure.Reported && restChanged(failure.LastTest()) })
}

// warnsOnly recognises an Update that is a stub on purpose: it neither calls the API nor saves a change.
func warnsOnly(update *provider.Callback) bool {
	return len(update.Calls) == 0 && len(update.Writes) == 0
}

// actsOnce recognises a step that can be neither changed nor undone: Update only refreshes, and Delete only forgets.
func actsOnce(r *provider.Resource) bool { return adopts(r) && r.UpdateOnlyRefreshes() }

// hasDefaultWord recognises a string for which the API may take nothing but the default.
func hasDefaultWord(a *provider.Attribute) bool {
	return a.HasDefault != provider.No && a.Type == provider.String && len(a.Choices()) == 0 && !a.ShowsChanges && (a.Default == nil || !a.Default.Zero)
}

// isCheckedInPlan reports whether CustomizeDiff or ModifyPlan tests the value, or all changed keys, and so may refuse the change.
func isCheckedInPlan(r *provider.Resource, a *provider.Attribute) bool {
	plan := r.Callback(provider.Plan)
	scansAll := func(access *provider.Access) bool { return access.Kind == provider.Scans && access.Key == "" }
	return plan != nil && (plan.Handles(a) == provider.Yes || len(plan.Failures) > 0 && slices.ContainsFunc(plan.Accesses, scansAll))
}

// isSuppressed reports whether a DiffSuppressFunc may hide every change after the first.
func isSuppressed(a *provider.Attribute) bool {
	return a.Inherited(func(outer *provider.Attribute) provider.Flag {
		return outer.Suppressed.And(provider.FlagOf(!outer.ShowsChanges))
	}) == provider.Yes
}

// hasOnlySuppressed recognises a block in which all that can change has a DiffSuppressFunc.
func hasOnlySuppressed(a *provider.Attribute) bool {
	return len(a.Children()) > 0 && !slices.ContainsFunc(a.Children(), func(child *provider.Attribute) bool {
		return child.ChangesInPlace() && !isSuppressed(child) && !hasOnlySuppressed(child)
	})
}

// adopts recognises a resource that takes over an object which exists, since Delete leaves that alone.
func adopts(r *provider.Resource) bool {
	remove := r.Callback(provider.Delete)
	return remove != nil && !remove.CallsAPI()
}
