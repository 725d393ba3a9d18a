// Package planmodifier reports a plan that departs from the configuration.
package planmodifier

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

//go:embed doc.md
var doc string

// Rule is the planmodifier rule.
var Rule = &rule.Rule{Name: "planmodifier", Summary: "a plan that departs from the configuration", Doc: doc, Check: check}

func check(pass *rule.Pass, r *provider.Resource) {
	if r.SDK != provider.Framework || r.Kind != provider.Managed {
		return
	}
	for a := range r.Schema.All() {
		if a.HasDefault == provider.Yes && a.Computed == provider.No {
			pass.Report(rule.Finding{
				Severity: rule.Error, Site: a.Site, Attribute: a, Terraform: "Schema Using Attribute Default For Non-Computed Attribute",
				Message: fmt.Sprintf("%q has a Default but is not Computed; make it Optional and Computed, or remove the default", a.Path),
			})
		}
	}
	reported := map[*provider.Attribute]bool{}
	for callback, w := range r.Writes(provider.Plan) {
		a := w.Attribute
		if reported[a] || !w.Exact || a.IsRoot() || a.IsElement() || w.Itemised || w.Save != nil && w.Save.Lost || w.Keeps() && w.Value.Input.Source != provider.State {
			continue
		}
		if fault, cure, terraform := judge(callback, w); fault != "" {
			reported[a] = true
			kin := w.Site.String()
			if cure == leaveUnknown {
				kin = w.Site.Function() // it is how that function tests for a configured value
			}
			pass.Report(rule.Finding{
				Severity: rule.Error, Site: w.Site, Attribute: a, Kin: kin, Message: fmt.Sprintf("%q %s; %s", a.Path, fault, cure), Terraform: terraform,
				Related: []rule.Related{rule.Declared(a, "")},
			})
		}
	}
}

const leaveUnknown = "leave the plan alone if the configured value is unknown"

func judge(callback *provider.Callback, w *provider.Write) (fault, cure, terraform string) {
	a := w.Attribute
	config, planned := provider.Input{Attribute: a, Source: provider.Config}, provider.Input{Attribute: a, Source: provider.Planned}
	if slices.ContainsFunc(w.Value.Through, func(name string) bool { return name == "time.Now" || strings.HasPrefix(name, "uuid.New") }) {
		return "is planned from the clock or from chance, and the plan is made twice", "plan it unknown, and set it during the apply",
			"Provider produced inconsistent final plan"
	}
	// A comparison that is not followed may be what keeps a null or an unknown from getting here.
	unclear := func(c *provider.Condition) bool {
		return c.Value.Mentions(a) && c.Input.Attribute != a || c.Kind == provider.IsUnchanged || c.Value.Opaque
	}
	if fault, cure, terraform = madeFromUnknown(callback, w); fault != "" {
		return fault, cure, terraform
	}
	if a.Configurable() != provider.Yes || w.Value.From(a) && !w.Keeps() || !a.Type.IsPrimitive() && !w.Keeps() && w.Unknown != provider.Yes || w.DependsOn(unclear) {
		return "", "", ""
	}
	switch {
	case a.Computed == provider.No && a.Optional == provider.Yes && w.Null != provider.Yes && !callback.Resource.Constrains(a) &&
		w.Guard.Allows(provider.Null(config).And(provider.Null(planned))) && callback.Asks(a, provider.IsNull) && !w.Keeps():
		return "is planned with a value when it is left out, but is not Computed", "make it Computed",
			"Provider produced invalid plan: planned value for a non-computed attribute."
	case w.Unknown != provider.Yes && callback.CanBeUnknown(config) == provider.Yes &&
		w.Guard.Allows(provider.NotYetKnown(config).And(provider.NotYetKnown(planned))) &&
		!w.Guard.Allows(provider.Filled(a)):
		if w.Keeps() {
			return keptOverUnknown(callback, a)
		}
		return "is given a value of the provider's choice when the user supplied one that is not known yet", leaveUnknown,
			"Provider produced invalid plan: planned value does not match config value."
	}
	return keptOverConfig(callback, w)
}

// keptOverUnknown judges the prior value, which Terraform accepts in a plan as long as the second plan has it too.
func keptOverUnknown(callback *provider.Callback, a *provider.Attribute) (fault, cure, terraform string) {
	known := provider.Filled(a)
	if slices.ContainsFunc(callback.WritesOf(a), func(w *provider.Write) bool { return w.Value.Input.Source == provider.State && w.Guard.Allows(known) }) ||
		slices.ContainsFunc(callback.Failures, func(f *provider.Failure) bool { return f.Guard.Allows(known) }) {
		return "", "", "" // it is not meant to change
	}
	return "is planned unchanged when the user supplied a value that is not known yet, so the apply fails if that turns out to differ",
		leaveUnknown, "Provider produced inconsistent final plan"
}
