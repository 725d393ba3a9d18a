package perpetualdiff

import (
	"slices"

	"github.com/tfprovidervet/tfprovidervet/passes/internal/slip"
	"github.com/tfprovidervet/tfprovidervet/passes/internal/words"
	"github.com/tfprovidervet/tfprovidervet/provider"
)

func neverSet(r *provider.Resource, a *provider.Attribute) bool {
	return staysUnset(r, a, func(*provider.Write) bool { return false })
}

// skippedWhenEmpty reports whether every Set of the collection comes after a test that the response has elements for it.
func skippedWhenEmpty(r *provider.Resource, a *provider.Attribute) bool {
	empty := func(c *provider.Condition) provider.Flag {
		if c.Kind == provider.IsEmpty && c.Value.Remote() && !c.Value.FromElement && words.Same(c.Value.Field, a.Name) {
			return provider.Yes
		}
		return provider.Unknown
	}
	read := r.Callback(provider.Read)
	return staysUnset(r, a, func(w *provider.Write) bool { return !w.Guard.Allows(empty) }) && len(read.WritesOf(a)) > 0 && read.SucceedsIn(empty)
}

// staysUnset reports whether the attribute is a collection that must be set, and has no writes but those that are skipped.
func staysUnset(r *provider.Resource, a *provider.Attribute, skipped func(*provider.Write) bool) bool {
	happens := func(w *provider.Write) bool { return !skipped(w) }
	if a.Owner() != nil || a.Computed != provider.Yes || a.Type != provider.List && a.Type != provider.Map || a.Conditional ||
		a.Optional != provider.No && a.Block || a.Normalised != provider.No || r.MayPlan(a) || r.Callback(provider.Read) == nil {
		return false
	}
	for callback := range r.In(provider.Create, provider.Read, provider.Update) {
		if callback.WriteGap != nil || !callback.Succeeds() || slices.ContainsFunc(callback.WritesOf(a), happens) || slip.Hides(callback, a) {
			return false
		}
	}
	return true
}
