// Package diffkey reports a plan edit on a key that the SDK refuses it for.
package diffkey

import (
	_ "embed"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/passes/internal/slip"
	"github.com/tfprovidervet/tfprovidervet/passes/internal/words"
	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/fix"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

//go:embed doc.md
var doc string

// Rule is the diffkey rule.
var Rule = &rule.Rule{Name: "diffkey", Summary: "a plan edit on a key that the SDK refuses it for", Doc: doc, Check: check}

func check(pass *rule.Pass, r *provider.Resource) {
	for _, stray := range r.StrayDiffs {
		pass.Report(rule.Finding{
			Severity: rule.Warning, Site: stray.Site, Attribute: stray.Block,
			Message:   fmt.Sprintf("the CustomizeDiff of the nested block %q never runs; move it to the resource", stray.Block.Path),
			Terraform: "no message; the plan is made without it",
		})
	}
	for callback := range r.In(provider.Plan) {
		worst := map[string]rule.Finding{}
		for _, edit := range callback.PlanEdits {
			if edit.Method == "ForceNew" && edit.Missing == nil {
				checkForceNew(pass, callback, edit)
			} else if f, refused := checkKey(pass, callback, edit); refused && !isSpare(callback, edit) {
				if known, met := worst[causeOf(edit)]; !met || f.Severity > known.Severity {
					worst[causeOf(edit)] = f
				}
			}
		}
		for _, cause := range slices.Sorted(maps.Keys(worst)) {
			pass.Report(worst[cause])
		}
	}
}

// isSpare reports whether a ForceNew that fails quietly goes with one that works, so that the resource is replaced all the same.
func isSpare(callback *provider.Callback, edit *provider.PlanEdit) bool {
	return edit.Method == "ForceNew" && !edit.Returned && slices.ContainsFunc(callback.PlanEdits, func(other *provider.PlanEdit) bool {
		mine, its := edit.LastTest(), other.LastTest()
		return other.Method == "ForceNew" && other.Missing == nil && mine.Condition == its.Condition && mine.Truth == its.Truth
	})
}

// causeOf tells the edits that one change cures: a wrong name is mended where it is written, a missing Computed in the schema.
func causeOf(edit *provider.PlanEdit) string {
	if edit.Missing != nil || edit.Nested {
		return edit.Key + " " + edit.Site.String()
	}
	return edit.Key
}

func checkKey(pass *rule.Pass, callback *provider.Callback, edit *provider.PlanEdit) (rule.Finding, bool) {
	f := rule.Finding{Severity: rule.Error, Site: edit.Site, Attribute: edit.Input.Attribute}
	var fault, cure string
	switch a := edit.Input.Attribute; {
	case edit.Missing != nil:
		f.Key, fault = edit.Missing.Path(), "the schema has no such key"
		cure = words.Suggest(edit.Missing.Name, edit.Missing.In.Names(), "declare it, or remove the call")
		f.Terraform = fmt.Sprintf("%s: invalid key: %s", edit.Method, edit.Key)
		if edit.Method == "ForceNew" {
			f.Terraform = "ForceNew: No changes for " + edit.Key
		} else if cure, ok := slip.Fix(pass.Package, callback, edit.Access).(fix.Respell); ok && cure.Meant.Computed == provider.Yes {
			f.Fix = cure
		}
	case edit.Nested && edit.Method != "Clear":
		fault, cure = edit.Method+" takes top-level keys only", fmt.Sprintf("plan %q as a whole", a.Top().Name)
		f.Terraform = fmt.Sprintf("%s: invalid key: %s", edit.Method, edit.Key)
	case edit.Indexed, a.Computed == provider.No:
		fault, cure = "it is not Computed", "make it Computed, or use a DiffSuppressFunc"
		if edit.Indexed {
			fault, cure = "an element or a count is never Computed", "clear the attribute that holds it"
		} else if a.Required == provider.Yes {
			cure = "a Required attribute cannot be, so use a DiffSuppressFunc"
		} else if edit.Method != "Clear" {
			cure = "make it Computed, or remove the call"
		}
		f.Terraform = fmt.Sprintf("%s only operates on computed keys - %s is not one", edit.Method, edit.Key)
		f.Related = []rule.Related{rule.Declared(a, "without Computed")}
	default:
		return f, false
	}
	if !edit.Returned || !callback.Proves(edit.Step) || edit.Missing != nil && edit.Missing.Uncertain {
		f.Severity = rule.Warning
	}
	if edit.Missing != nil && edit.Key == "id" {
		if cure = "declare it as Computed, or remove the call"; !edit.Returned && edit.Method == "Clear" {
			f.Severity = rule.Audit
		}
	}
	if a := edit.Input.Attribute; !edit.Returned && a != nil && a.Suppressed == provider.Yes {
		f.Severity = rule.Audit // the DiffSuppressFunc does what was meant
	}
	outcome := "fails the plan"
	if !edit.Returned {
		outcome, f.Terraform = "does nothing, and its error is dropped", "no message; the plan is made without this edit"
	}
	f.Message = fmt.Sprintf("%s(%q) %s: %s; %s", edit.Method, edit.Key, outcome, fault, cure)
	return f, true
}

// checkForceNew reports a call that can be reached while its key has no change. With the error dropped, that is harmless.
func checkForceNew(pass *rule.Pass, callback *provider.Callback, edit *provider.PlanEdit) {
	a := edit.Input.Attribute
	related := func(other *provider.Attribute) bool { return other.Within(a) || a.Within(other) }
	mayTellChange := func(c *provider.Condition) bool {
		return c.Kind == provider.IsUnchanged && related(c.Input.Attribute) || c.Value.Opaque && c.Kind != provider.Succeeded
	}
	looksAtPrior := func(t provider.Test) bool {
		return slices.ContainsFunc(t.Value.Inputs, func(in provider.Input) bool { return in.Source == provider.State && related(in.Attribute) })
	}
	changedHere := func(other *provider.PlanEdit) bool {
		return other.Index < edit.Index && strings.HasPrefix(other.Method, "SetNew") && a.Within(other.Input.Attribute)
	}
	if !edit.Returned || !callback.Proves(edit.Step) || edit.DependsOn(mayTellChange) || slices.ContainsFunc(edit.Guard.Tests(), looksAtPrior) ||
		slices.ContainsFunc(callback.PlanEdits, changedHere) ||
		!edit.Guard.Allows(provider.Given(provider.IsNewResource, false)) {
		return
	}
	pass.Report(rule.Finding{
		Severity: rule.Error, Site: edit.Site, Attribute: a,
		Message:   fmt.Sprintf("ForceNew(%q) fails the plan whenever that key has no change; call it only if HasChange(%q)", edit.Key, edit.Key),
		Terraform: "ForceNew: No changes for " + edit.Key,
	})
}
