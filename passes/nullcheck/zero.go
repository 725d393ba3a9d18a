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
			return call.Index > access.Index && (slices.ContainsFunc(call.Sent, optional) || isMadeFor(call, in))
		}
		if takenAsSet(use) && slices.ContainsFunc(callback.Calls, sends) || losesAddress(callback, use) {
			uses = append(uses, use)
		}
	}
	return uses
}

// takenAsSet reports whether the use is under a test that is meant to let only the user's own value through.
// An unknown is not null, and it differs from the prior value.
func takenAsSet(use *provider.Use) bool {
	a := use.Input.Attribute
	return a.Type != provider.Bool && use.DependsOn(asksNull(use.Input)) || a.Optional == provider.Yes && use.DependsOn(asksUnchanged(a))
}

func asksUnchanged(a *provider.Attribute) func(*provider.Condition) bool {
	return func(c *provider.Condition) bool { return c.Kind == provider.IsUnchanged && c.Input.Attribute == a }
}

// isMadeFor recognises a call that is there to change this one attribute, and so cannot take its zero for "leave it".
func isMadeFor(call *provider.Call, in provider.Input) bool {
	last := call.LastTest()
	return asksUnchanged(in.Attribute)(last.Condition) && !last.Truth &&
		slices.ContainsFunc(call.Sent, func(sent provider.Sent) bool { return sent.Input == in && sent.Guard.Allows(provider.NotYetKnown(in)) })
}

// losesAddress reports whether Update takes from the plan alone what only the provider sets, and Read or Delete finds the object by.
func losesAddress(update *provider.Callback, use *provider.Use) bool {
	a := use.Input.Attribute
	if update.Phase != provider.Update || a.Configurable() != provider.No || a.Owner() != nil || !update.Resource.HasInPlaceInputs() ||
		update.SendsPrior(a) {
		return false
	}
	if slices.ContainsFunc(update.Calls, func(call *provider.Call) bool { return call.Index < use.Index }) {
		return false // the response may have given it a value
	}
	return update.Resource.IsFoundBy(a)
}
