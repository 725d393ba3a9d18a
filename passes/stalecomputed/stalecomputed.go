// Package stalecomputed reports a Computed attribute that Update changes after the plan promised to keep it.
package stalecomputed

import (
	_ "embed"
	"fmt"
	"slices"

	"github.com/tfprovidervet/tfprovidervet/passes/internal/words"
	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/fix"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

//go:embed doc.md
var doc string

// Rule is the stalecomputed rule.
var Rule = &rule.Rule{Name: "stalecomputed", Summary: "a Computed attribute that Update changes after the plan promised to keep it", Doc: doc, Check: check}

func check(pass *rule.Pass, r *provider.Resource) {
	update := r.Callback(provider.Update)
	if r.Kind != provider.Managed || update == nil {
		return
	}
	var inputs []*provider.Attribute
	for a := range r.Schema.All() {
		if a.ChangesInPlace() {
			inputs = append(inputs, a)
		}
	}
	if len(inputs) == 0 || r.SDK == provider.PluginSDK && r.UpdateOnlyRefreshes() && !slices.ContainsFunc(update.Writes, isFromInput) {
		return
	}
	for a := range r.Schema.All() {
		w := changingWrite(update, a)
		switch {
		case w == nil || a.Computed != provider.Yes || r.MayPlan(a):
		case a.Inherited(func(outer *provider.Attribute) provider.Flag { return provider.FlagOf(outer.HasOwnModifier()) }) != provider.No:
		case r.SDK == provider.Framework && pinnedByIndex(r, a):
			reportListChild(pass, w)
		case isPinned(r, a) && !neverChanges(a) && !repeatsID(r, w):
			report(pass, r, w, signOf(r, w, inputs))
		}
	}
}

func isFromInput(w *provider.Write) bool { return len(w.Value.Inputs) > 0 && !w.Keeps() }

// changingWrite returns a write by which Update can give the attribute a new value.
func changingWrite(update *provider.Callback, a *provider.Attribute) *provider.Write {
	for _, w := range update.WritesOf(a) {
		fresh := w.Value.Remote() || len(w.Value.Inputs) > 0 || slices.Contains(w.Value.Through, "time.Now")
		if fresh && !w.Keeps() && w.Guard.Allows(provider.Filled(a)) {
			return w
		}
	}
	return nil
}

// isPinned reports whether the plan keeps the prior value of an attribute that only the provider sets.
func isPinned(r *provider.Resource, a *provider.Attribute) bool {
	if a.Optional != provider.No {
		return false
	}
	if r.SDK == provider.Framework {
		return a.KeepsState()
	}
	return a.Owner() == nil // a nested key cannot be marked unknown by itself
}

func neverChanges(a *provider.Attribute) bool {
	return a.Name == "id" || words.EndsIn(a.Name, "uuid", "uid", "guid") || words.Has(a.Name, "created", "creation", "create", "creator")
}

// repeatsID reports whether Create takes the attribute and the id from one field, and Update leaves the id alone.
func repeatsID(r *provider.Resource, w *provider.Write) bool {
	create, read := r.Callback(provider.Create), r.Callback(provider.Read)
	if create == nil || read == nil || w.Value.Field == "" || !w.Attribute.Type.IsPrimitive() || w.Attribute.Owner() != nil {
		return false
	}
	sameField := func(id *provider.Value) bool {
		return slices.ContainsFunc(create.WritesOf(w.Attribute), func(first *provider.Write) bool { return id.SameField(first.Value) })
	}
	// An id that Update sets anew, other than by ending with Read, can change.
	return slices.ContainsFunc(create.IDs(), sameField) && len(r.Callback(provider.Update).IDs()) <= len(read.IDs())
}

func pinnedByIndex(r *provider.Resource, a *provider.Attribute) bool {
	list := a.Owner()
	return r.Version.AtLeast("v1.15.1") && a.Modifier("UseStateForUnknown") != nil && a.HasDefault == provider.No &&
		list != nil && list.Type == provider.List && list.ChangesInPlace() && list.MaxItems == 0 && !slices.ContainsFunc(list.Children(), replacesWhenAdded)
}

func replacesWhenAdded(child *provider.Attribute) bool {
	return child.Modifier("RequiresReplace") != nil && (child.Optional != provider.Yes || child.HasDefault != provider.No)
}

func reportListChild(pass *rule.Pass, w *provider.Write) {
	a, severity := w.Attribute, rule.Error
	if a.Optional == provider.Yes {
		severity = rule.Warning // the API may have no value for what it was not sent
	}
	pass.Report(rule.Finding{
		Severity: severity, Site: a.Site, Attribute: a,
		Message: fmt.Sprintf("UseStateForUnknown plans null for %q in an element that is added to the list, and Update then fills it; remove the modifier, or use UseNonNullStateForUnknown (framework v1.17.0)",
			a.Path),
		Terraform: "Provider produced inconsistent result after apply: ." + a.Path + ": was null, but now a value.",
		Related:   []rule.Related{{Site: w.Site, Message: "Update writes it here"}},
		Fix:       fix.KeepNonNullState{Site: a.Site},
	})
}

func report(pass *rule.Pass, r *provider.Resource, w *provider.Write, because string) {
	a := w.Attribute
	f := rule.Finding{Severity: rule.Warning, Site: a.Site, Attribute: a, Related: []rule.Related{{Site: w.Site, Message: "Update writes it here"}}}
	if because == "" {
		f.Severity, because = rule.Audit, "Update reads it back"
	}
	if r.SDK == provider.Framework {
		f.Message = fmt.Sprintf("UseStateForUnknown promises to keep %q, but %s, so the apply can fail; remove the modifier, or plan it unknown when it will change", a.Path, because)
		f.Terraform = "Provider produced inconsistent result after apply: ." + a.Path + ": was one value, but now another."
	} else {
		f.Message = fmt.Sprintf("the plan promises to keep %q, but %s, so whatever refers to it gets the old value; mark it with SetNewComputed in CustomizeDiff when it will change", a.Path, because)
		f.Terraform = "Provider produced inconsistent final plan, for the resource that refers to it."
	}
	pass.Report(f)
}
