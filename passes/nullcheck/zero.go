package nullcheck

import (
	"slices"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/provider"
)

// pointersByHand returns the uses that do in two steps what ValueStringPointer does in one: a plain value is
// read under a test that an unknown passes, and goes where the request can tell zero from nothing.
func pointersByHand(callback *provider.Callback) (uses []*provider.Use) {
	if callback.Resource.SDK != provider.Framework || callback.Phase != provider.Create && callback.Phase != provider.Update {
		return nil
	}
	for _, access := range callback.Accesses {
		in := access.Input
		if access.Kind != provider.Reads || !strings.HasPrefix(access.Method, "Value") || strings.HasSuffix(access.Method, "Pointer") ||
			in.Attribute == nil || callback.CanBeUnknown(in) != provider.Yes {
			continue
		}
		use := &provider.Use{Step: access.Step, Kind: provider.PointsTo, Input: in, Operation: access.Method, FailsOnUnknown: true}
		optional := func(sent provider.Sent) bool {
			return sent.Optional && sent.Input == in && sent.Guard.Allows(provider.NotYetKnown(in))
		}
		sends := func(call *provider.Call) bool {
			return call.Index > access.Index && slices.ContainsFunc(call.Sent, optional)
		}
		if takenAsSet(use) && slices.ContainsFunc(callback.Calls, sends) {
			uses = append(uses, use)
		}
	}
	return uses
}

// takenAsSet reports whether the use is under a test that is meant to let only the user's own value through.
// An unknown is not null, and it differs from the prior value.
func takenAsSet(use *provider.Use) bool {
	a := use.Input.Attribute
	changed := func(c *provider.Condition) bool { return c.Kind == provider.IsUnchanged && c.Input.Attribute == a }
	return a.Type != provider.Bool && use.DependsOn(asksNull(use.Input)) || a.Optional == provider.Yes && use.DependsOn(changed)
}
