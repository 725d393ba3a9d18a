// Package unknownconfig reports validation that takes an unknown value for a missing or a wrong one.
package unknownconfig

import (
	_ "embed"
	"fmt"
	"slices"

	"github.com/tfprovidervet/tfprovidervet/passes/internal/remedy"
	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

//go:embed doc.md
var doc string

// Rule is the unknownconfig rule.
var Rule = &rule.Rule{Name: "unknownconfig", Summary: "validation that takes an unknown value for a missing or a wrong one", Doc: doc, Check: check}

func check(pass *rule.Pass, r *provider.Resource) {
	for callback := range r.In(provider.Validate, provider.Plan) {
		reported := map[*provider.Attribute]bool{}
		for _, failure := range callback.Failures {
			// An error that is only passed on is not a verdict on the configuration.
			if last := failure.LastTest(); !failure.Reported || last.Kind == provider.Succeeded && !last.Truth && len(last.Value.Inputs) == 0 {
				continue
			}
			rejected := slices.DeleteFunc(nearestInputs(failure), func(in provider.Input) bool {
				return reported[in.Attribute] || !rejectsUnknown(callback, failure, in)
			})
			if len(rejected) == 0 {
				continue
			}
			in, gravest := rejected[0], rule.Audit
			for _, other := range rejected {
				if weight := severity(callback, failure, other); weight > gravest {
					in, gravest = other, weight
				}
			}
			reported[in.Attribute] = true
			pass.Report(rule.Finding{
				Severity: gravest, Site: failure.Site, Attribute: in.Attribute.Named(), Kin: kin(failure, in),
				Message: fmt.Sprintf("%s, and is then rejected although it may turn out to be valid; skip the check %s",
					callback.DescribeAbsence(in, "unknown"), [...]string{provider.PluginSDK: "unless NewValueKnown", provider.Framework: "if IsUnknown"}[r.SDK]),
				Terraform: "the provider's own error, for a valid configuration",
				Related:   []rule.Related{rule.Declared(in.Attribute, "")},
				Fix:       remedy.SkipCheck(callback, failure, in, provider.IsUnknown),
			})
		}
	}
}

// kin is the same for the attributes that one check rejects.
func kin(failure *provider.Failure, in provider.Input) string {
	if in.Attribute.Block {
		return "dynamic blocks in " + failure.Site.Filename
	}
	// A helper that only words the error may serve many checks.
	for _, t := range failure.Guard.InputTests() {
		if t.Input == in && t.Site != nil && t.Site.Function() != failure.Site.Function() {
			return failure.Site.String() + " after " + t.Site.String()
		} else if t.Input == in {
			break
		}
	}
	return failure.Site.String()
}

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

// rejectsUnknown reports whether an unknown value leads to the failure, while some known value does not.
func rejectsUnknown(callback *provider.Callback, failure *provider.Failure, in provider.Input) bool {
	a := in.Attribute
	if in.Source == provider.State || a.Configurable() != provider.Yes || callback.CanBeUnknown(in) != provider.Yes {
		return false
	}
	// An unknown in the configuration is one in the plan too.
	unknown := provider.NotYetKnown(provider.Input{Attribute: a, Source: provider.Config}).And(provider.NotYetKnown(provider.Input{Attribute: a, Source: provider.Planned}))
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
	if callback.Asks(a, provider.IsUnknown) && !failure.Guard.Allows(unknown.And(provider.Holding(a, "prior"))) {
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
	inSet := func(outer *provider.Attribute) provider.Flag {
		return provider.FlagOf(outer != a && outer.Type == provider.Set)
	}
	return !a.IsElement() && a.Inherited(inSet) == provider.No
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

// severity weighs how often the value is unknown. In validation every variable is. In a plan only what
// another resource computes is, which is seldom a flag, a block or one of a few fixed words.
func severity(callback *provider.Callback, failure *provider.Failure, in provider.Input) rule.Severity {
	a := in.Attribute
	comparedWithWords := slices.ContainsFunc(failure.Guard.Tests(), func(t provider.Test) bool {
		return t.Kind == provider.Equals && t.Input.Attribute == a || t.Kind == provider.IsAKey && t.Value.From(a)
	})
	switch last := failure.LastTest(); {
	case last.Kind == provider.IsUnknown && last.Truth && last.Input == in && !failure.Guard.Allows(provider.Null(in)):
		if callback.Phase == provider.Validate && callback.Subject == a {
			return rule.Warning // whoever meant that has also ruled out every variable
		}
		return rule.Audit // it demands a known value on purpose
	case callback.Phase == provider.Validate && (a.Block || !callback.Proves(failure.Step)):
		return rule.Warning
	case callback.Phase == provider.Validate:
		return rule.Error
	case a.Block || a.Type == provider.Bool || a.Type.IsNumber() || comparedWithWords || a.Validator("StringInSlice", "OneOf") != nil:
		return rule.Audit
	}
	return rule.Error
}
