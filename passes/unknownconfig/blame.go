package unknownconfig

import (
	"slices"

	"github.com/tfprovidervet/tfprovidervet/provider"
)

// maxSuspects bounds the work for one failure. An error is about one of the values that were tested last.
const maxSuspects = 8

func nearestInputs(failure *provider.Failure) (inputs []provider.Input) {
	for _, t := range failure.Guard.Tests() {
		if t.Input.Attribute != nil && t.Kind != provider.HasError && len(inputs) < maxSuspects && !slices.Contains(inputs, t.Input) {
			inputs = append(inputs, t.Input)
		}
	}
	return inputs
}

// isAboutAnother reports whether the input only lets the code go on to an error that is no verdict on it: one that takes
// a fault elsewhere, or one that comes after its own check has let an unknown pass.
func isAboutAnother(callback *provider.Callback, failure *provider.Failure, in provider.Input) bool {
	a := in.Attribute
	restIsSound := func(c *provider.Condition) provider.Flag {
		switch other := c.Input.Attribute; {
		case c.Kind == provider.Succeeded && !c.Value.Mentions(a):
			return provider.Yes
		case c.Kind == provider.IsEmpty && other != nil && other != a && c.Input.Source != provider.State && other.Required == provider.Yes && other.Type == provider.String:
			return provider.No
		}
		return provider.Unknown
	}
	if !failure.Guard.Allows(restIsSound) {
		return true
	}
	// Each call of a helper is a check of its own.
	isOwnCheck := func(other *provider.Failure) bool {
		last := other.LastTest()
		return other.Index < failure.Index && last.Input.Attribute == a && last.Kind == provider.IsUnknown && !last.Truth &&
			(other.Site.Function() != failure.Site.Function() || other.Site.Caller != failure.Site.Caller || other.Site.SameCode(failure.Site))
	}
	return failure.LastTest().Input.Attribute != a && slices.ContainsFunc(callback.Failures, isOwnCheck)
}

// rejectsUnknown reports whether an unknown value leads to the failure, while some known value does not.
func rejectsUnknown(callback *provider.Callback, failure *provider.Failure, in provider.Input) bool {
	a := in.Attribute
	if in.Source == provider.State || a.Configurable() != provider.Yes || callback.CanBeUnknown(in) != provider.Yes {
		return false
	}
	unknown := provider.ConfiguredUnknown(a)
	if !failure.Guard.Allows(unknown) || asksAbove(callback, a) || callback.Resource.SDK == provider.PluginSDK && a.Computed != provider.No && a.Owner() == nil {
		return false
	}
	if !failure.Admits(unknown.And(provider.WithoutRivals(a)).And(provider.Valid)) {
		return false // the rest of the configuration would have to be invalid
	}
	if callback.Resource.SDK == provider.PluginSDK && callback.Phase == provider.Plan && !readsAsZero(a) {
		return false
	}
	if use := callback.BreaksOn(a, "unknown"); use != nil && use.Index < failure.Index || callback.ScreensUnknown(in, failure.Step) {
		return false // it never gets as far
	}
	if callback.Asks(a, provider.IsUnknown) && !failure.Guard.Allows(unknown.And(provider.Filled(a))) {
		return false // the prior value takes its place, and it is that which can be missing
	}
	values := []string{"any other"}
	for _, t := range failure.Guard.Tests() {
		if t.Kind == provider.Equals && t.Input.Attribute == a {
			values = append(values, t.Text)
		}
	}
	return slices.ContainsFunc(values, func(text string) bool {
		known := provider.Holding(a, text)
		// It must be valid then, and not just be turned away by another check.
		otherwiseSame := known.And(provider.Reaching(failure.Step))
		return !failure.Guard.Allows(known) && slices.ContainsFunc(callback.Returns, func(end *provider.Return) bool {
			return end.Fails == provider.No && end.Guard.Allows(otherwiseSame)
		})
	})
}

// readsAsZero reports whether the Plugin SDK's Get gives the zero value for an unknown. It does not for an element,
// whose whole collection reads as empty, nor inside a set, where an unknown string reads as a placeholder.
func readsAsZero(a *provider.Attribute) bool {
	return !a.IsElement() && !a.Parent.InSet()
}

// asksAbove reports whether the Plugin SDK's NewValueKnown is asked of a block, which is meant to cover what is in it.
func asksAbove(callback *provider.Callback, a *provider.Attribute) bool {
	for outer := a.Parent; outer != nil && !outer.IsRoot() && callback.Resource.SDK == provider.PluginSDK; outer = outer.Parent {
		if callback.Asks(outer, provider.IsUnknown) {
			return true
		}
	}
	return false
}

// isOnlyOnTheWay reports whether the code last asked about the input for another check, so that the configuration may be wrong whatever it holds.
func isOnlyOnTheWay(callback *provider.Callback, failure *provider.Failure, in provider.Input) bool {
	tests := failure.Guard.InputTests()
	asked := tests[slices.IndexFunc(tests, func(t provider.Test) bool { return t.Input == in })]
	return failure.LastTest().Input.Attribute != in.Attribute && slices.ContainsFunc(callback.Failures, func(other *provider.Failure) bool {
		return other.Index < failure.Index && other.Reported && !other.Site.SameCode(failure.Site) &&
			slices.ContainsFunc(other.Guard.InputTests(), func(t provider.Test) bool { return t.Condition == asked.Condition })
	})
}
