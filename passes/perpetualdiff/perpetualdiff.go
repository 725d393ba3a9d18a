// Package perpetualdiff reports a schema or a plan that never converges.
package perpetualdiff

import (
	_ "embed"
	"fmt"
	"regexp"

	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

//go:embed doc.md
var doc string

// Rule is the perpetualdiff rule.
var Rule = &rule.Rule{Name: "perpetualdiff", Summary: "a schema or a plan that never converges", Doc: doc, Check: check}

func check(pass *rule.Pass, r *provider.Resource) {
	if r.Kind != provider.Managed {
		return
	}
	report := func(severity rule.Severity, site *provider.Site, a *provider.Attribute, format string) {
		pass.Report(rule.Finding{
			Severity: severity, Site: site, Attribute: a, Message: fmt.Sprintf(format, a.Path), Terraform: "a change to " + a.Top().Name + " in every plan",
		})
	}
	for a := range r.Schema.All() {
		switch {
		case r.SDK == provider.PluginSDK && a.Optional == provider.Yes && neverSet(r, a): // the API may demand it
			report(rule.Warning, a.Site, a, "the Computed collection %q is never set, so it is unknown in every plan unless it is configured; set it in Read, to nil if there is nothing")
		case r.SDK == provider.PluginSDK && neverSet(r, a):
			report(rule.Error, a.Site, a, "the Computed collection %q is never set, so it is unknown in every plan; set it in Read, to nil if there is nothing")
		case r.SDK == provider.PluginSDK && skippedWhenEmpty(r, a):
			report(rule.Audit, r.Callback(provider.Read).WritesOf(a)[0].Site, a,
				"the Computed collection %q is set only if the response has elements, and is otherwise unknown in every plan; set it also when it is empty")
		case r.SDK == provider.PluginSDK && suppressedInSet(a) && !isOnlyReported(r, a):
			report(rule.Warning, a.Site, a, "the DiffSuppressFunc of %q does not help inside a set, whose hash still differs; give the set a hash function that ignores the difference")
		case r.SDK == provider.Framework && computedSetInSet(r, a):
			severity := rule.Error
			if a.Optional != provider.No {
				severity = rule.Warning // the API may demand it
			}
			report(severity, a.Site, a, "the Computed set %q, inside a set, is unknown in every plan once the provider has filled it in; make either one a list")
		case r.SDK == provider.Framework && defaultInSet(r, a):
			report(weighDefault(r, a), a.Site, a, "the Default of %q, inside a set with another Computed attribute, is planned over a configured value; make it a list, or apply the default in code")
		case r.SDK == provider.Framework:
			if w := filledUnderComputed(r, a); w != nil {
				reportFilled(pass, w)
			}
		}
	}
	if plan := r.Callback(provider.Plan); plan != nil {
		for _, edit := range plan.PlanEdits {
			a := edit.Input.Attribute
			anything := func(c *provider.Condition) bool {
				return c.Kind != provider.Succeeded && c.Kind != provider.IsNewResource
			}
			if edit.Method == "SetNewComputed" && a != nil && a.Computed == provider.Yes && !edit.Nested && !edit.DependsOn(anything) &&
				edit.Guard.Allows(provider.Given(provider.IsNewResource, false)) && len(plan.Calls) == 0 {
				severity := rule.Error
				if onPurpose.MatchString(a.Name + " " + a.Description) {
					severity = rule.Audit
				}
				report(severity, edit.Site, a, "SetNewComputed(%q) is called in every plan, so there is always an update; call it only when an input has changed")
			}
		}
	}
}

// onPurpose matches the name or the description of an attribute that exists to force an update.
var onPurpose = regexp.MustCompile(`(?i)(^|[^a-z])(force|trigger|always)[sd]?[ _](an?[ _])?(update|run|apply|refresh|diff)`)

func filledUnderComputed(r *provider.Resource, a *provider.Attribute) *provider.Write {
	object := a.Owner()
	if object == nil || object.Type != provider.Object || object.Optional != provider.Yes || object.Computed != provider.Yes || a.Implicit ||
		a.Computed != provider.No || len(object.Modifiers) > 0 || object.HasDefault != provider.No || object.Owner() != nil || r.MayPlan(object) {
		return nil
	}
	create := r.Callback(provider.Create)
	if create == nil {
		return nil
	}
	for _, w := range create.WritesOf(a) {
		if w.Null == provider.No && w.Value.Remote() && w.Exact && len(create.WritesOf(a)) == 1 && w.Guard.Allows(provider.LeftOut(object)) {
			return w
		}
	}
	return nil
}

func reportFilled(pass *rule.Pass, w *provider.Write) {
	object := w.Attribute.Owner()
	f := rule.Finding{
		Severity: rule.Error, Site: w.Site, Attribute: w.Attribute, Kin: object.Site.String(), Terraform: "a change to " + object.Name + " in every plan",
		Message: fmt.Sprintf("%q is not Computed, but is filled in when the object around it is left out; make it Computed, or add UseStateForUnknown to %q", w.Attribute.Path, object.Name),
	}
	// The API may leave out the object that it was not sent.
	if w.DependsOn(func(c *provider.Condition) bool { return c.Value.Remote() && c.Value.Field != "" }) {
		f.Severity = rule.Audit
	}
	pass.Report(f)
}
