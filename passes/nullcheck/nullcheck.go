// Package nullcheck reports a value that can be null or unknown, used without IsNull or IsUnknown.
package nullcheck

import (
	"cmp"
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

//go:embed doc.md
var doc string

// Rule is the nullcheck rule.
var Rule = &rule.Rule{Name: "nullcheck", Summary: "a value that can be null or unknown, used without IsNull or IsUnknown", Doc: doc, Check: check}

func check(pass *rule.Pass, r *provider.Resource) {
	for _, callback := range r.Callbacks {
		// The first use that fails hides those after it, unless they are surer.
		reported := map[provider.Input]rule.Severity{}
		ofLine := map[string]rule.Severity{}
		for _, use := range slices.Concat(callback.Uses, pointersByHand(callback)) {
			earlier, isReported := reported[use.Input]
			if earlier == rule.Error || !concerns(r, use) {
				continue
			}
			if absence := callback.Absence(use); absence != "" && (absence != "null" || !replacedFirst(callback, use) && !neverCreated(callback, use)) {
				if f, ok := judge(callback, use, absence); ok && (!isReported || f.Severity > earlier) {
					if f.Severity != rule.Audit { // a line stays one finding
						f.Severity = cmp.Or(ofLine[f.Kin], f.Severity)
						ofLine[f.Kin] = f.Severity
					}
					reported[use.Input], f.Fix = f.Severity, cure(callback, use, absence)
					pass.Report(f)
				}
			}
		}
		if callback.Phase == provider.Plan && callback.Subject != nil {
			emptinessForNull(pass, callback)
		}
	}
}

// replacedFirst reports whether Update uses a value of the plan only if the state has it too, or the
// other way round, and planning may turn adding or removing it into a replacement.
func replacedFirst(callback *provider.Callback, use *provider.Use) bool {
	r, a := callback.Resource, use.Input.Attribute
	other := provider.Input{Attribute: a, Source: provider.State}
	if use.Input == other {
		other.Source = provider.Planned
	}
	plan := r.Callback(provider.Plan)
	if callback.Phase != provider.Update || plan == nil || use.Guard.Allows(provider.Null(other)) {
		return false
	}
	return r.MayReplace(a) || plan.Asks(a, provider.IsNull)
}

// neverCreated reports whether Create, whose finding has the cause, already fails without the value.
func neverCreated(callback *provider.Callback, use *provider.Use) bool {
	r, a := callback.Resource, use.Input.Attribute
	create := r.Callback(provider.Create)
	if create == nil || create == callback || r.SDK != provider.Framework || a.IsRoot() || callback.Phase != provider.Update && use.Input.Source != provider.State {
		return false
	}
	return r.IsDemandedByCreate(a) || slices.ContainsFunc(create.Uses, func(first *provider.Use) bool {
		return first.Kind == provider.Parses && first.Input.Attribute == a && create.Absence(first) == "null" && isRejected(create, first, provider.Null(first.Input))
	})
}

// concerns leaves type assertions to nilblock, and the fields of models to modelmismatch.
func concerns(r *provider.Resource, use *provider.Use) bool {
	if r.SDK == provider.PluginSDK {
		return use.Kind == provider.Inspects
	}
	return use.Field == nil
}

func judge(callback *provider.Callback, use *provider.Use, absence string) (rule.Finding, bool) {
	f := rule.Finding{Severity: rule.Error, Site: use.Site, Attribute: use.Input.Attribute.Named()}
	test, scenario := "IsNull", provider.Null(use.Input)
	if absence == "unknown" {
		test, scenario = "IsUnknown", provider.NotYetKnown(use.Input)
	}
	// A line is one fault whatever attributes meet it, but the null plan and the null state have a guard each.
	isNullState := use.Input.Attribute.IsRoot() && use.Input.Source == provider.State
	if f.Kin = use.Site.String(); absence == "null" {
		f.Kin += fmt.Sprint(isNullState)
	}
	var outcome string
	switch use.Kind {
	case provider.Inspects:
		test, outcome, f.Terraform = strings.Replace(test, "IsUnknown", "IsKnown", 1), use.Operation+" panics", "Plugin did not respond, after a panic in cty"
	case provider.Dereferences:
		// Each link in a chain of selectors has a column of its own.
		f.Kin = fmt.Sprint(use.Site.Filename, use.Site.Line, absence, isNullState)
		test, outcome, f.Terraform = "for nil", "following its nil pointer panics", "Plugin did not respond, after a nil pointer dereference"
	case provider.Decodes:
		outcome = "decoding it into " + use.Operation + " fails"
		f.Terraform = fmt.Sprintf("Value Conversion Error: Received %s value, however the target type cannot handle %s values.", absence, absence)
	case provider.PointsTo:
		if !isSent(callback, use, scenario) {
			return f, false
		}
		f.Severity, outcome = rule.Warning, use.Operation+" then gives a zero value, which is sent as if it were configured"
		f.Terraform = "no message, or the API's refusal of the zero value"
		if !zeroMatters(callback, use) {
			f.Severity = rule.Audit
		}
	default:
		outcome, f.Terraform = use.Operation+" then fails on its zero value", "the provider's own error, for a valid configuration"
		if !isRejected(callback, use, scenario) {
			if !parsesEnumUnchecked(callback, use) {
				return f, false
			}
			outcome, f.Terraform = outcome+" and returns nil, unchecked", "Plugin did not respond, after a nil pointer dereference"
		}
	}
	// Many an API demands an object that the schema leaves optional.
	lacksObject := absence == "null" && f.Attribute.Type == provider.Object && !f.Attribute.IsRoot() && use.Input.Source != provider.State
	if lacksObject || callback.IsRareAbsence(use.Input, absence) {
		f.Severity = min(f.Severity, rule.Warning)
	}
	if absence == "null" || isLeftOut(callback, use) {
		f.Severity = min(f.Severity, severityOfVariant(callback, use))
	}
	if !use.Input.Attribute.IsRoot() && (!use.Guard.Allows(scenario.And(emptyResponse)) || use.DependsOn(searchesResponse)) {
		f.Severity = rule.Audit
	}
	if use.Input.Attribute.IsRoot() && callback.Resource.SDK == provider.Framework && use.Kind == provider.Decodes {
		test = "Raw.IsNull"
	}
	f.Message = fmt.Sprintf("%s, and %s; test %s first", callback.DescribeAbsence(use.Input, absence), outcome, test)
	if use.Kind == provider.PointsTo && losesAddress(callback, use) {
		f.Message = fmt.Sprintf("%s is unknown in the plan, so Update sends its zero value and misses the object; take it from the state, or add UseStateForUnknown", f.Attribute.Describe())
	}
	if !use.Input.Attribute.IsRoot() {
		f.Related = []rule.Related{rule.Declared(f.Attribute, "")}
	}
	return f, true
}

// emptyResponse is the scenario in which the API sends no more than it must, as it will for what was left out.
func emptyResponse(c *provider.Condition) provider.Flag {
	if c.Value.Remote() && c.Value.Field != "" && (c.Kind == provider.IsEmpty || c.Kind == provider.IsNull) {
		return provider.Yes
	}
	return provider.Unknown
}

func searchesResponse(c *provider.Condition) bool { return c.Value.Remote() && c.Value.FromElement }
