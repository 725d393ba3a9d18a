// Package configoverwrite reports a configured value that is replaced with the server's form of it.
package configoverwrite

import (
	"cmp"
	_ "embed"
	"fmt"
	"slices"

	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

//go:embed doc.md
var doc string

// Rule is the configoverwrite rule.
var Rule = &rule.Rule{Name: "configoverwrite", Summary: "a configured value that is replaced with the server's form of it", Doc: doc, Check: check}

func check(pass *rule.Pass, r *provider.Resource) {
	if r.Kind != provider.Managed {
		return
	}
	// In the Plugin SDK, what Create stores lasts only until the next refresh.
	phases := []provider.Phase{provider.Read}
	if r.SDK == provider.Framework {
		phases = []provider.Phase{provider.Create, provider.Update, provider.Read}
	}
	judged := map[*provider.Attribute]rule.Finding{}
	var order []*provider.Attribute
	for callback, w := range r.Writes(phases...) {
		a := w.Attribute
		known, seen := judged[a]
		if known.Severity > rule.Audit || !a.Type.IsPrimitive() || a.IsElement() || w.Null == provider.Yes || w.Value.Constant || isRefused(w) ||
			a.Configurable() != provider.Yes || a.IsNormalised() != provider.No || a.WriteOnly != provider.No || w.Value.From(a) {
			continue
		}
		s, found := signOf(pass, callback, w)
		if !found && (seen || !pass.Audit || !w.Value.Remote() && s.because == "") || callback.Overridden(w) || !s.despiteGuard && guardedByPrior(w) {
			continue
		}
		if judged[a] = finding(callback, w, s, found); !seen {
			order = append(order, a)
		}
	}
	for _, a := range order {
		// A value in place of a null is nullzero's, whatever it spells.
		if !slices.ContainsFunc(phases, func(phase provider.Phase) bool { return r.Callback(phase).NeverNull(a) != nil }) || judged[a].Severity == rule.Audit {
			pass.Report(judged[a])
		}
	}
}

// isRefused holds for bytes that Set is given for a string, which is typemismatch's to report.
func isRefused(w *provider.Write) bool { return w.GoType != nil && w.GoType.Kind == provider.GoSlice }

func guardedByPrior(w *provider.Write) bool {
	return w.DependsOn(func(c *provider.Condition) bool { return c.Value.From(w.Attribute) }) || !w.Guard.Allows(provider.Filled(w.Attribute))
}

func finding(callback *provider.Callback, w *provider.Write, s sign, found bool) rule.Finding {
	r, a := callback.Resource, w.Attribute
	f := rule.Finding{Severity: rule.Warning, Site: w.Site, Attribute: a, Related: []rule.Related{rule.Declared(a, "")}}
	if !found {
		f.Severity, s.because = rule.Audit, cmp.Or(s.because, "the server may spell it differently")
	}
	if s.habitual {
		f.Kin = s.because + r.Site.String()
	}
	outcome, cure := "so the diff never goes away", "add a DiffSuppressFunc, or keep the configured value when the two mean the same"
	f.Terraform = "a change to " + a.Path + " in every plan"
	if callback.Phase != provider.Read {
		outcome, f.Terraform = "so the apply fails", "Provider produced inconsistent result after apply: ."+a.Path+": was one value, but now another."
	}
	if r.SDK == provider.Framework {
		cure = "use a type with semantic equality, or keep the planned value when the two mean the same"
	} else if a.InSet() {
		cure = "keep the configured value when the two mean the same, since a DiffSuppressFunc does not help inside a set"
	}
	if s.cure != "" {
		cure = s.cure
	}
	f.Message = fmt.Sprintf("the configured %q is overwritten with the server's value, and %s, %s; %s", a.Path, s.because, outcome, cure)
	return f
}
