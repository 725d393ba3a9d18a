// Package leftunknown reports a Computed attribute that is still unknown after Create or Update.
package leftunknown

import (
	_ "embed"
	"slices"

	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

//go:embed doc.md
var doc string

// Rule is the leftunknown rule.
var Rule = &rule.Rule{Name: "leftunknown", Summary: "a Computed attribute that is still unknown after Create or Update", Doc: doc, Check: check}

func check(pass *rule.Pass, r *provider.Resource) {
	if r.SDK != provider.Framework || r.Kind != provider.Managed {
		return
	}
	for callback := range r.In(provider.Create, provider.Update) {
		if callback.WriteGap == nil && (callback.Phase == provider.Create || r.HasInPlaceInputs()) {
			checkCallback(pass, callback)
		}
	}
}

func checkCallback(pass *rule.Pass, callback *provider.Callback) {
	reported := map[*provider.Attribute]bool{}
	for _, w := range callback.Writes {
		a := w.Attribute
		planned := provider.Input{Attribute: a, Source: provider.Planned}
		passedOn := w.Value.Input == planned && w.Null == provider.Unknown
		if reported[a] || !passedOn && w.Unknown != provider.Yes || w.Save == nil || w.Save.Lost {
			continue
		}
		if a = unknownIn(callback, a, passedOn); a == nil || !w.Exact || callback.BreaksOn(a, "unknown") != nil {
			continue
		}
		if end := endsWith(callback, w, a); end != nil && !callback.Resource.MustBeConfigured(a) {
			reported[w.Attribute] = report(pass, callback, w, a, end)
		}
	}
}

// leftOut is the scenario in which the attribute is not configured, and so is unknown in the plan.
func leftOut(a *provider.Attribute) provider.Scenario {
	differs := func(c *provider.Condition) provider.Flag {
		if c.Kind == provider.IsUnchanged && a.Within(c.Input.Attribute) {
			return provider.No
		}
		return provider.Unknown
	}
	return provider.LeftOut(a).And(differs)
}

// notYetCreated is the scenario in which Create finds unknown what only the provider can set, such as the id.
func notYetCreated(callback *provider.Callback) provider.Scenario {
	return func(c *provider.Condition) provider.Flag {
		a := c.Input.Attribute
		if callback.Phase == provider.Create && c.Kind == provider.IsUnknown && a != nil && a.Owner() == nil &&
			a.Configurable() == provider.No && callback.CanBeUnknown(c.Input) == provider.Yes {
			return provider.Yes
		}
		return provider.Unknown
	}
}

// unknownIn returns the attribute that is unknown in a value passed on from the plan: it, or one nested in it.
func unknownIn(callback *provider.Callback, a *provider.Attribute, passedOn bool) *provider.Attribute {
	if !passedOn {
		return a
	}
	for _, inner := range append([]*provider.Attribute{a}, slices.Collect(a.All())...) {
		if callback.CanBeUnknown(provider.Input{Attribute: inner, Source: provider.Planned}) == provider.Yes {
			return inner
		}
	}
	return nil
}

// endsWith returns a return after which the write stands, a success if there is one.
func endsWith(callback *provider.Callback, w *provider.Write, a *provider.Attribute) *provider.Return {
	setLater := func(other *provider.Write) bool {
		return other.Save != nil && !other.Save.Whole && other.Index > w.Index && (other.Attribute.Within(w.Attribute) || w.Attribute.Within(other.Attribute))
	}
	unknown := leftOut(a).And(notYetCreated(callback))
	if !callback.Occurs(w.Step, unknown, a) || slices.ContainsFunc(callback.Writes, setLater) {
		return nil
	}
	var found *provider.Return
	there := provider.Reaching(w.Step).And(unknown)
	for _, end := range callback.Returns {
		if end.Save == w.Save && end.Exact && (found == nil || end.Fails == provider.No) && end.Guard.Allows(there) {
			found = end
		}
	}
	return found
}
