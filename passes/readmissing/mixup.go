package readmissing

import (
	"fmt"
	"slices"

	"github.com/tfprovidervet/tfprovidervet/passes/internal/words"
	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

// checkMixUp reports an attribute that is filled from the field of its neighbour, while the response has one of its own name.
func checkMixUp(pass *rule.Pass, read *provider.Callback, a *provider.Attribute) {
	writes := slices.DeleteFunc(slices.Clone(read.WritesOf(a)), func(w *provider.Write) bool { return !w.Value.Remote() })
	if len(writes) == 0 || !a.Type.IsPrimitive() || a.Deprecated || a.Name == "id" {
		return
	}
	w := writes[0]
	taken := w.Value.Field
	if w.Value.Siblings == nil || words.Same(taken, a.Name) || words.Same(taken, "id") || len(w.Value.Through) > 0 || isPicked(w) ||
		slices.ContainsFunc(writes, func(other *provider.Write) bool { return other.Value.Field != taken }) {
		return
	}
	sharesField := func(other *provider.Write) bool {
		return other.Value.SameField(w.Value) && slices.Equal(other.Value.Calls, w.Value.Calls)
	}
	neighbour := slices.IndexFunc(a.Parent.Fields, func(b *provider.Attribute) bool {
		return words.Same(b.Name, taken) && b.Type == a.Type && !b.Deprecated && slices.ContainsFunc(read.WritesOf(b), sharesField)
	})
	for own := range w.Value.Siblings {
		if neighbour >= 0 && words.Same(own, a.Name) {
			pass.Report(rule.Finding{
				Severity: rule.Warning, Site: w.Site, Attribute: a, Terraform: "a wrong value in the state, and a change in every plan if it is configured",
				Message: fmt.Sprintf("Read fills %q from %s, as it does %q, though the response has %s; use that field", a.Path, taken, a.Parent.Fields[neighbour].Path, own),
			})
		}
	}
}

// isPicked recognises a value from an element that is chosen by another of its fields, as in a list of names and values.
func isPicked(w *provider.Write) bool {
	return w.Value.FromElement && w.DependsOn(func(c *provider.Condition) bool {
		return c.Value.FromElement && c.Value.Field != "" && c.Value.Field != w.Value.Field
	})
}
