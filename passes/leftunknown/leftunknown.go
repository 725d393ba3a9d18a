// Package leftunknown reports a Computed attribute that is still unknown after Create or Update.
package leftunknown

import (
	_ "embed"
	"fmt"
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
		if a = unknownIn(callback, a, passedOn); a == nil || !w.Exact {
			continue
		}
		unknown := provider.NotYetKnown(provider.Input{Attribute: a, Source: provider.Planned}).And(provider.Null(provider.Input{Attribute: a, Source: provider.Config}))
		if end := endsWith(callback, w, unknown); end != nil {
			reported[w.Attribute] = report(pass, callback, w, a, end)
		}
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
func endsWith(callback *provider.Callback, w *provider.Write, unknown provider.Scenario) *provider.Return {
	setLater := func(other *provider.Write) bool {
		return other.Save != nil && !other.Save.Whole && other.Index > w.Index && (other.Attribute.Within(w.Attribute) || w.Attribute.Within(other.Attribute))
	}
	if !w.Guard.Allows(unknown) || slices.ContainsFunc(callback.Writes, setLater) {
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

// report returns false for an audit finding, so that a surer one can follow.
func report(pass *rule.Pass, callback *provider.Callback, w *provider.Write, a *provider.Attribute, end *provider.Return) bool {
	f := rule.Finding{
		Severity: rule.Error, Site: w.Save.Site, Attribute: a, Related: []rule.Related{rule.Declared(a, "as Computed")},
		Terraform: "Provider returned invalid result object after apply: the provider still indicated an unknown value for " + a.Path + ".",
	}
	how, cure := "never gives it a value", "set it before saving, to null if there is nothing"
	i := slices.IndexFunc(callback.WritesOf(w.Attribute), func(other *provider.Write) bool { return other.Save == w.Save && !other.Keeps() && other != w })
	switch {
	case end.Fails == provider.Yes:
		f.Severity, f.Key, how, cure = rule.Warning, "", "can fail before it saves again", "save only what is known at first"
		f.Attribute = callback.Resource.Schema // one fault, however many attributes it leaves unknown
	case i >= 0:
		other := callback.WritesOf(w.Attribute)[i]
		f.Related = append(f.Related, rule.Related{Site: other.Site, Message: "it is set here, on other paths"})
		f.Severity, how, cure = rule.Warning, "gives it a value on some paths only", "set it to null on the others"
		if !w.Guard.Allows(provider.Scenario(provider.CompleteResponse).And(provider.Given(provider.Equals, true))) && (a.Optional != provider.Yes || other.Value.FromElement) {
			f.Severity = rule.Audit
		}
	}
	f.Message = fmt.Sprintf("%q is unknown in the plan that %s saves, and %s %s; %s", a.Path, callback.Phase, callback.Phase, how, cure)
	pass.Report(f)
	return f.Severity != rule.Audit
}
