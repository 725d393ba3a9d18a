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
			if !failure.Reported {
				continue
			}
			rejected := slices.DeleteFunc(nearestInputs(failure), func(in provider.Input) bool {
				return reported[in.Attribute] || isAboutAnother(callback, failure, in) || !rejectsUnknown(callback, failure, in)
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
			if gravest != rule.Audit && isOnlyOnTheWay(callback, failure, in) {
				gravest--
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

// severity weighs how often the value is unknown. In validation every variable is. In a plan only what
// another resource computes is, which is seldom a flag, a block or one of a few fixed words.
func severity(callback *provider.Callback, failure *provider.Failure, in provider.Input) rule.Severity {
	a := in.Attribute
	comparedWithWords := slices.ContainsFunc(failure.Guard.Tests(), func(t provider.Test) bool {
		return t.Kind == provider.Equals && t.Input.Attribute == a || t.Kind == provider.IsAKey && t.Value.From(a)
	})
	switch last := failure.LastTest(); {
	case last.Kind == provider.IsUnknown && last.Truth && last.Input == in && !failure.Guard.Allows(provider.Null(in)):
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
