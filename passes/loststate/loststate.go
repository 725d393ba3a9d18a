// Package loststate reports a result that is never saved, or a plan that is never read.
package loststate

import (
	_ "embed"
	"fmt"
	"slices"

	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/fix"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

//go:embed doc.md
var doc string

// Rule is the loststate rule.
var Rule = &rule.Rule{Name: "loststate", Summary: "a result that is never saved, or a plan that is never read", Doc: doc, Check: check}

func check(pass *rule.Pass, r *provider.Resource) {
	if r.SDK != provider.Framework || r.Kind != provider.Managed && r.Kind != provider.DataSource {
		return
	}
	for callback := range r.In(provider.Create, provider.Read, provider.Update) {
		if callback.WriteGap != nil || !succeedsNormally(callback) || callback.Phase == provider.Update && !r.HasInPlaceInputs() {
			continue
		}
		if f := judge(r, callback); f.Message != "" {
			pass.Report(f)
		} else if callback.Phase != provider.Read {
			lostDefaults(pass, callback)
		}
	}
}

// succeedsNormally reports whether the callback was followed to its ordinary end, and not only to the ways out on an error.
func succeedsNormally(callback *provider.Callback) bool {
	return slices.ContainsFunc(callback.Returns, func(end *provider.Return) bool {
		return end.Fails == provider.No && (end.Exact || end.Save != nil) || len(callback.Saves) > 0
	})
}

func judge(r *provider.Resource, callback *provider.Callback) rule.Finding {
	phase := callback.Phase
	f := rule.Finding{Severity: rule.Error, Site: callback.Site, Terraform: map[provider.Phase]string{
		provider.Create: "Missing Resource State After Create",
		provider.Read:   "no message; the state keeps its old values",
		provider.Update: "Provider produced inconsistent result after apply",
	}[phase]}
	kept := slices.ContainsFunc(callback.Saves, func(save *provider.Save) bool { return !save.Lost })
	switch {
	case !kept && len(callback.Saves) > 0:
		f.Site, f.Message = callback.Saves[0].Site, fmt.Sprintf("%s saves into the request, which Terraform never sees again; use resp.State", phase)
		if !slices.ContainsFunc(callback.Saves, func(save *provider.Save) bool { return !save.Site.SameCode(f.Site) }) {
			f.Fix = fix.SaveToResponse{Site: f.Site}
		}
		if phase == provider.Read && r.Kind == provider.Managed && !learnsAnything(callback) {
			f.Severity = rule.Audit // nothing is lost yet
		}
	case !kept && phase == provider.Read && r.Kind == provider.Managed:
		if callback.CallsAPI() {
			f.Severity, f.Message = rule.Warning, "Read calls the API and never saves what it learns; call resp.State.Set"
		}
	case !kept && phase == provider.Read && !computesAnything(r): // the state starts as the configuration
	case !kept && phase == provider.Update && !callback.CallsAPI():
		// Saving the plan would only hide that nothing was changed.
		if a := surelyUpdated(r); a != nil {
			f.Message = fmt.Sprintf("Update never saves the state, although %q changes in place; apply the change and call resp.State.Set, or add RequiresReplace", a.Path)
		}
	case !kept:
		f.Message = fmt.Sprintf("%s never saves the state; call resp.State.Set", phase)
	case phase == provider.Update && !callback.ReadsPlan():
		f.Message = "Update never reads the plan, so it cannot apply or save the change; decode req.Plan"
	case phase == provider.Create:
		for _, end := range callback.Returns {
			if end.Fails == provider.No && end.Exact && end.Save == nil && end.Likely() && callback.Occurs(end.Step, provider.CompleteResponse, nil) && !droppedAnError(callback) && !alsoFails(callback, end) {
				f.Severity = rule.Warning // the way may be a precaution that nothing takes
				f.Site, f.Message = end.Site, "Create can return here with neither a state nor an error; save the state, or add an error"
				// What the provider or its client checks may be what validation has checked already.
				if last := end.LastTest(); (last.Kind == provider.Succeeded || last.Kind == provider.HasError) && !last.Value.Remote() {
					f.Kin = "errors dropped before the API is called"
				}
			}
		}
	}
	return f
}

// surelyUpdated returns an attribute that changes in place without ModifyPlan having a say, or nil.
func surelyUpdated(r *provider.Resource) *provider.Attribute {
	for a := range r.Schema.All() {
		if a.ChangesInPlace() && a.WriteOnly == provider.No && len(a.Children()) == 0 && a.Top().Name != "timeouts" && !r.MayReplace(a) {
			return a.Named()
		}
	}
	return nil
}

func learnsAnything(read *provider.Callback) bool {
	return slices.ContainsFunc(read.Writes, func(w *provider.Write) bool { return w.Value.Remote() || w.Value.Opaque }) ||
		slices.ContainsFunc(read.Saves, func(save *provider.Save) bool { return save.Removes })
}

func computesAnything(r *provider.Resource) bool {
	for a := range r.Schema.All() {
		if a.Computed == provider.Yes {
			return true
		}
	}
	return false
}

// droppedAnError reports whether lostdiag has the cause already.
func droppedAnError(callback *provider.Callback) bool {
	return slices.ContainsFunc(callback.Failures, func(failure *provider.Failure) bool { return !failure.Reported })
}

// alsoFails reports whether the statement is the way out after an error, which is reached without one only in theory.
func alsoFails(callback *provider.Callback, end *provider.Return) bool {
	return slices.ContainsFunc(callback.Returns, func(other *provider.Return) bool {
		return other.Fails == provider.Yes && other.Save == nil && other.Site.SameCode(end.Site)
	})
}
