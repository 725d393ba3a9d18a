package planmodifier

import (
	"fmt"
	"slices"

	"github.com/tfprovidervet/tfprovidervet/provider"
)

// keptOverConfig judges a prior value that is planned where one of the two is null. Terraform accepts it only if neither is.
func keptOverConfig(callback *provider.Callback, w *provider.Write) (fault, cure, terraform string) {
	a := w.Attribute
	comparesState := func(c *provider.Condition) bool {
		return c.Input.Attribute == nil && slices.ContainsFunc(c.Value.Inputs, func(in provider.Input) bool { return in.Source == provider.State })
	}
	if !w.Keeps() || w.DependsOn(comparesState) || !callback.Proves(w.Step) {
		return "", "", ""
	}
	configured := provider.Filled(a)
	leftOut := provider.Null(provider.Input{Attribute: a, Source: provider.Config}).And(provider.Null(provider.Input{Attribute: a, Source: provider.Planned}))
	switch {
	case w.Admits(creating(callback.Resource).And(configured)):
		return "is planned as its prior value in a create too, where that is null although a value is configured", "leave the plan alone if the prior value is null",
			"Provider produced invalid plan: planned value does not match config value."
	case a.Computed == provider.No && a.Optional == provider.Yes && !callback.Resource.Constrains(a) && w.Admits(leftOut.And(configured)):
		return "keeps its prior value when it is taken out of the configuration, but is not Computed", "make it Computed",
			"Provider produced invalid plan: planned value for a non-computed attribute."
	}
	return "", "", ""
}

// creating is the scenario in which there is no prior state.
func creating(r *provider.Resource) provider.Scenario {
	return provider.Null(provider.Input{Attribute: r.Schema, Source: provider.State}).And(func(c *provider.Condition) provider.Flag {
		if c.Input.Source == provider.State && (c.Kind == provider.IsTrue || c.Kind == provider.Equals) {
			return provider.No
		}
		return provider.Unknown
	})
}

// madeFromUnknown judges a known value that is worked out from another attribute, which reads as zero while it is unknown.
func madeFromUnknown(callback *provider.Callback, w *provider.Write) (fault, cure, terraform string) {
	a := w.Attribute
	if a.Computed != provider.Yes || w.Unknown != provider.No || !a.Type.IsPrimitive() {
		return "", "", ""
	}
	for _, derived := range callback.WritesOf(a) {
		if derived.Unknown != provider.No || derived.Value.Opaque || derived.Value.Remote() {
			continue
		}
		for _, in := range derived.Value.Inputs {
			other := in.Attribute
			if other == a || other.Configurable() != provider.Yes || callback.CanBeUnknown(in) != provider.Yes {
				continue
			}
			unclear := func(c *provider.Condition) bool {
				return c.Value.Opaque || c.Value.Mentions(other) && (c.Input.Attribute == nil || c.Kind == provider.IsUnchanged)
			}
			unknown := provider.ConfiguredUnknown(other)
			standsIn := w.Value.Constant && !w.Guard.Allows(provider.Filled(other))
			if (w == derived && isReadIn(callback, in, unknown.And(provider.Reaching(w.Step))) || standsIn) && w.Admits(unknown) && !w.DependsOn(unclear) && !callback.ScreensUnknown(in, w.Step) && callback.BreaksOn(other, "unknown") == nil {
				return fmt.Sprintf("is planned from %q while that is not known yet, so the value changes in the second plan", other.Path),
					"plan it unknown then", "Provider produced inconsistent final plan"
			}
		}
	}
	return "", "", ""
}

// isReadIn reports whether the code takes the content of an input in a scenario. A value can list inputs that only other paths put into it.
func isReadIn(callback *provider.Callback, in provider.Input, scenario provider.Scenario) bool {
	return slices.ContainsFunc(callback.ReadsOf(in.Attribute), func(read *provider.Access) bool { return read.Guard.Allows(scenario) }) ||
		slices.ContainsFunc(callback.Uses, func(use *provider.Use) bool { return use.Input == in && use.Guard.Allows(scenario) })
}
