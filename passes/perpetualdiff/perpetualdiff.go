// Package perpetualdiff reports a schema or a plan that never converges.
package perpetualdiff

import (
	_ "embed"
	"fmt"
	"regexp"
	"slices"

	"github.com/tfprovidervet/tfprovidervet/passes/internal/slip"
	"github.com/tfprovidervet/tfprovidervet/passes/internal/words"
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
			report(rule.Warning, r.Callback(provider.Read).WritesOf(a)[0].Site, a,
				"the Computed collection %q is set only if the response has elements, and is otherwise unknown in every plan; set it also when it is empty")
		case r.SDK == provider.PluginSDK && suppressedInSet(a) && !isOnlyReported(r, a):
			report(rule.Warning, a.Site, a, "the DiffSuppressFunc of %q does not help inside a set, whose hash still differs; give the set a hash function that ignores the difference")
		case r.SDK == provider.Framework && computedSetInSet(r, a):
			severity := rule.Error
			if a.Optional != provider.No {
				severity = rule.Warning // the API may demand it
			}
			report(severity, a.Site, a, "the Computed set %q, inside a set, is unknown in every plan once the provider has filled it in; make either one a list")
		case r.SDK == provider.Framework && defaultInSet(a):
			report(rule.Error, a.Site, a, "the Default of %q, inside a set with another Computed attribute, is planned over a configured value; make it a list, or apply the default in code")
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

func neverSet(r *provider.Resource, a *provider.Attribute) bool {
	return staysUnset(r, a, func(*provider.Write) bool { return false })
}

// skippedWhenEmpty reports whether every Set of the collection comes after a test that the response has elements for it.
func skippedWhenEmpty(r *provider.Resource, a *provider.Attribute) bool {
	empty := func(c *provider.Condition) provider.Flag {
		if c.Kind == provider.IsEmpty && c.Value.Remote() && !c.Value.FromElement && words.Same(c.Value.Field, a.Name) {
			return provider.Yes
		}
		return provider.Unknown
	}
	read := r.Callback(provider.Read)
	return staysUnset(r, a, func(w *provider.Write) bool { return !w.Guard.Allows(empty) }) && len(read.WritesOf(a)) > 0 && read.SucceedsIn(empty)
}

// staysUnset reports whether the attribute is a collection that must be set, and has no writes but those that are skipped.
func staysUnset(r *provider.Resource, a *provider.Attribute, skipped func(*provider.Write) bool) bool {
	happens := func(w *provider.Write) bool { return !skipped(w) }
	if a.Owner() != nil || a.Computed != provider.Yes || a.Type != provider.List && a.Type != provider.Map || a.Conditional ||
		a.Optional != provider.No && a.Block || a.Normalised != provider.No || r.MayPlan(a) || r.Callback(provider.Read) == nil {
		return false
	}
	for callback := range r.In(provider.Create, provider.Read, provider.Update) {
		if callback.WriteGap != nil || !callback.Succeeds() || slices.ContainsFunc(callback.WritesOf(a), happens) || slip.Hides(callback, a) {
			return false
		}
	}
	return true
}

func suppressedInSet(a *provider.Attribute) bool {
	set := a.Owner()
	return a.Suppressed == provider.Yes && a.Type == provider.String && a.Configurable() == provider.Yes && set != nil && set.Type == provider.Set &&
		set.CustomHash == provider.No && set.IsNormalised() == provider.No
}

// isOnlyReported recognises a set that is Optional in name alone: the API fills it in, and is never sent it.
func isOnlyReported(r *provider.Resource, a *provider.Attribute) bool {
	create := r.Callback(provider.Create)
	return a.Owner().Computed == provider.Yes && create != nil && create.Sends(a) == nil && create.Handles(a) == provider.No
}

// isFirstInSet reports whether a is the first child of a configured set that matches. The others share its cure.
func isFirstInSet(a *provider.Attribute, match func(*provider.Attribute) bool) bool {
	set := a.Owner()
	if set == nil || a.Implicit || set.Type != provider.Set || set.Configurable() != provider.Yes || set.HasOwnModifier() {
		return false
	}
	first := slices.IndexFunc(set.Children(), match)
	return first >= 0 && set.Children()[first] == a
}

// defaultInSet needs a Computed sibling that is no set. Terraform then proposes the prior element, which the framework
// does not find in the configuration. Where a set differs it proposes the configured element, and the defaults land well.
func defaultInSet(a *provider.Attribute) bool {
	return isFirstInSet(a, func(child *provider.Attribute) bool {
		return child.HasDefault == provider.Yes && child.Optional == provider.Yes && len(child.Choices()) != 1 &&
			slices.ContainsFunc(a.Owner().Children(), func(other *provider.Attribute) bool {
				return other != child && other.Computed == provider.Yes && other.Type != provider.Set
			})
	})
}

// computedSetInSet finds a set that the provider fills in, and for which nothing plans the prior value.
func computedSetInSet(r *provider.Resource, a *provider.Attribute) bool {
	return isFirstInSet(a, func(child *provider.Attribute) bool {
		if child.Type != provider.Set || child.Computed != provider.Yes || child.HasDefault != provider.No || len(child.Modifiers) > 0 || r.MayPlan(child) {
			return false
		}
		for _, w := range r.Writes(provider.Create, provider.Read) {
			if w.Attribute == child && w.Null == provider.No && w.Exact && w.Guard.Allows(provider.Unset(child)) && !w.Value.From(child) {
				return true
			}
		}
		return false
	})
}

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
