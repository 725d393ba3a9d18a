package nullcheck

import (
	"slices"

	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

// severityOfVariant limits the severity for an absent value that is used only when other attributes call for it, as a type does for
// its settings. The configuration that leaves it out is then likely to be wrong, and deserves an error, though no panic.
func severityOfVariant(callback *provider.Callback, use *provider.Use) rule.Severity {
	a := use.Input.Attribute
	asksAnother := func(kinds ...provider.ConditionKind) func(*provider.Condition) bool {
		return func(c *provider.Condition) bool {
			return slices.Contains(kinds, c.Kind) && !c.Value.Remote() && !c.Value.Mentions(a) &&
				slices.ContainsFunc(inputsOf(c), func(other provider.Input) bool {
					return (other.Source == provider.State) == (use.Input.Source == provider.State) && canCallFor(other.Attribute, a)
				})
		}
	}
	switch {
	case a.IsRoot():
	case callback.PassesBy(use.Step, asksAnother(provider.Equals, provider.IsAKey, provider.IsTrue)), use.IsDispatched(),
		callback.PassesBy(use.Step, asksAnother(provider.IsNull, provider.IsEmpty)):
		if use.Kind == provider.Decodes {
			return rule.Audit
		}
		return rule.Warning
	}
	return rule.Error
}

// isLeftOut reports whether the input can be unknown only because the configuration leaves it out.
func isLeftOut(callback *provider.Callback, use *provider.Use) bool {
	return (callback.Phase == provider.Create || callback.Phase == provider.Update) && use.Input.Attribute.Optional == provider.Yes
}

func inputsOf(c *provider.Condition) []provider.Input {
	if c.Input.Attribute != nil {
		return []provider.Input{c.Input}
	}
	return c.Value.Inputs
}

// canCallFor reports whether a choice of one attribute can be about another, and not about an optional object around that.
func canCallFor(chooser, a *provider.Attribute) bool {
	if a.Within(chooser) || chooser.Within(a) || chooser.Configurable() != provider.Yes {
		return false
	}
	for outer := a.Owner(); outer != nil && !chooser.Within(outer); outer = outer.Owner() {
		if outer.Required != provider.Yes {
			return false
		}
	}
	return true
}
