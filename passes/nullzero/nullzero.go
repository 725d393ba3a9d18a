// Package nullzero reports null and an empty value, taken for each other.
package nullzero

import (
	_ "embed"
	"fmt"
	"slices"

	"github.com/tfprovidervet/tfprovidervet/passes/internal/words"
	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

//go:embed doc.md
var doc string

// Rule is the nullzero rule.
var Rule = &rule.Rule{Name: "nullzero", Summary: "null and an empty value, taken for each other", Doc: doc, Check: check}

func check(pass *rule.Pass, r *provider.Resource) {
	if r.SDK != provider.Framework || r.Kind != provider.Managed {
		return
	}
	for a := range r.Schema.All() {
		if a.MustStayNull() && !neverNull(pass, r, a) || !a.MustStayNull() && mustStayEmpty(a) {
			emptyBecomesNull(pass, r, a)
		}
	}
}

var phases = []provider.Phase{provider.Create, provider.Update, provider.Read}

// neverNull reports an attribute that is left out, and that a save then gives a value on every path.
func neverNull(pass *rule.Pass, r *provider.Resource, a *provider.Attribute) bool {
	for _, phase := range phases {
		w := r.Callback(phase).NeverNull(a)
		if w == nil {
			continue
		}
		f := rule.Finding{
			Severity: rule.Error, Site: w.Site, Attribute: a, Terraform: outcome(phase, a, "was null, but now a value"),
			Message: fmt.Sprintf("%s always gives %q a value, though it is null when it is left out; keep the null, or make the attribute Computed", phase, a.Path),
			Related: []rule.Related{rule.Declared(a, "as Optional without Computed")},
		}
		// Many an API demands what names an object, and the parts of one, though the schema leaves them optional.
		identifies := words.EndsIn(a.Name, "name", "type", "id")
		switch nested, blindly := a.Owner() != nil, isSentBlindly(r, a); {
		case identifies && (nested || blindly), nested && (a.Type == provider.Object || a.Deprecated):
			f.Severity = rule.Audit
		case nested:
			f.Severity, f.Kin = rule.Warning, "filled in "+w.Site.Filename
		case identifies, blindly, a.Type == provider.Object, len(a.Children()) > 0:
			f.Severity = rule.Warning
		}
		pass.Report(f)
		return true
	}
	return false
}

// isSentBlindly reports whether Create sends a string, other than free text, with no sign that it may be missing.
// The API may then refuse the "" before anything is saved.
func isSentBlindly(r *provider.Resource, a *provider.Attribute) bool {
	create := r.Callback(provider.Create)
	if create == nil || a.Type != provider.String || words.IsFreeText(a.Name) {
		return false
	}
	pointsTo := func(use *provider.Use) bool { return use.Kind == provider.PointsTo && use.Input.Attribute == a }
	return create.Handles(a) != provider.No && !create.Asks(a, provider.IsNull, provider.IsEmpty) && !slices.ContainsFunc(create.Uses, pointsTo)
}

// emptyBecomesNull reports a collection that is configured empty and comes back null.
func emptyBecomesNull(pass *rule.Pass, r *provider.Resource, a *provider.Attribute) {
	severity := rule.Warning
	// What is Required, and a list of objects that the server fills, is seldom valid when empty.
	if a.Type == provider.String || a.Required == provider.Yes || !a.MustStayNull() && a.HasDefault != provider.Yes && len(a.Children()) > 0 {
		severity = rule.Audit
	}
	if !a.Type.IsCollection() && a.Type != provider.String || len(a.Validators) > 0 && forbidsEmpty(a) || severity == rule.Audit && !pass.Audit || isRefusedEmpty(r, a) {
		return
	}
	for _, phase := range phases {
		callback := r.Callback(phase)
		if callback == nil {
			continue
		}
		for _, w := range callback.WritesOf(a) {
			if w.Null == provider.Yes && w.Exact && w.Guard.Allows(configuredEmpty(a)) && becauseEmpty(w) && !callback.Overridden(w) &&
				!w.DependsOn(func(c *provider.Condition) bool { return c.Value.From(a) }) {
				pass.Report(rule.Finding{
					Severity: severity, Site: w.Site, Attribute: a, Kin: "emptied in " + w.Site.Filename, Terraform: outcome(phase, a, "was empty, but now null"),
					Message: fmt.Sprintf("%s turns an empty %q into null, though a configuration can set it empty; keep the prior value when both are empty, or forbid empty with a validator", phase, a.Path),
					Related: []rule.Related{rule.Declared(a, "")},
				})
				return
			}
		}
	}
}

// mustStayEmpty recognises a collection that is Required or Computed. An empty one that is configured binds the provider all the same.
func mustStayEmpty(a *provider.Attribute) bool {
	return a.Type.IsCollection() && a.Configurable() == provider.Yes && !a.Block && !a.IsElement() && a.WriteOnly == provider.No && !a.HasOwnModifier()
}

func configuredEmpty(a *provider.Attribute) provider.Scenario {
	return provider.Scenario(func(c *provider.Condition) provider.Flag {
		if c.Kind == provider.IsEmpty && c.Input.Attribute == a {
			return provider.Yes
		}
		return provider.Unknown
	}).And(provider.Holding(a, ""))
}

func forbidsEmpty(a *provider.Attribute) bool {
	return a.HasOwnValidator() || a.Validator("SizeAtLeast", "SizeBetween", "LengthAtLeast", "LengthBetween", "OneOf", "RegexMatches") != nil
}

// isRefusedEmpty reports whether ValidateConfig refuses an empty value.
func isRefusedEmpty(r *provider.Resource, a *provider.Attribute) bool {
	validate := r.Callback(provider.Validate)
	return validate != nil && validate.Asks(a, provider.IsEmpty) && !validate.SucceedsIn(configuredEmpty(a))
}

// becauseEmpty reports whether the latest test on the way found a part of the response to be empty,
// or the write stands for the ways round a loop over such a part and round the test for nil before it.
func becauseEmpty(w *provider.Write) bool {
	if last := w.LastTest(); last.Kind == provider.IsEmpty && last.Truth && last.Value.Remote() {
		return true
	}
	present := provider.Scenario(func(c *provider.Condition) provider.Flag {
		if c.Kind == provider.IsNull && c.Value.Remote() {
			return provider.No
		}
		return provider.Unknown
	})
	if !w.Attribute.Type.IsCollection() || !w.Guard.Allows(configuredEmpty(w.Attribute).And(present)) {
		return false
	}
	direct := provider.Reaching(w.Step)
	latest := w.Guard.Matching(func(c *provider.Condition) bool {
		return c.Kind == provider.IsEmpty && c.Value.Remote() && direct(c) == provider.Unknown
	}, 1)
	return len(latest) > 0 && !w.Guard.Allows(provider.Supposing(latest[0], false).And(present))
}

func outcome(phase provider.Phase, a *provider.Attribute, change string) string {
	if phase == provider.Read {
		return "a change to " + a.Path + " in every plan"
	}
	return "Provider produced inconsistent result after apply: ." + a.Path + ": " + change + "."
}
