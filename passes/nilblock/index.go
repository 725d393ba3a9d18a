package nilblock

import (
	"fmt"
	"slices"

	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

// checkIndexes reports the first use of an element at a fixed position, in each list that can be left out.
// Reported holds the elements that have a finding already, whose cure is to be tried first.
func checkIndexes(pass *rule.Pass, r *provider.Resource, reported map[*provider.Attribute]bool) {
	for callback := range r.In(provider.Create, provider.Update, provider.Read, provider.Configure) {
		for _, use := range callback.Uses {
			list := use.Input.Attribute
			if use.Kind != provider.Indexes || reported[list.Elem] || !canBeEmpty(callback, use) {
				continue
			}
			severity := rule.Error
			switch plan := r.Callback(provider.Plan); {
			case use.Tolerated || !callback.Proves(use.Step) || r.Constrains(list) || plan != nil && plan.Handles(list) != provider.No,
				callback.Selects(use.Step): // the configuration that panics may be one that the API would refuse
				severity = rule.Audit
			}
			reported[list.Elem] = severity != rule.Audit
			pass.Report(rule.Finding{
				Severity: severity, Site: use.Site, Attribute: list, Kin: use.Site.String(),
				Message:   fmt.Sprintf("%q has no elements when it is left out, and this index then panics; test its length first", list.Path),
				Terraform: "Plugin did not respond, after a panic: index out of range",
				Related:   []rule.Related{rule.Declared(list, "")},
			})
		}
	}
}

func canBeEmpty(callback *provider.Callback, use *provider.Use) bool {
	list := use.Input.Attribute
	if use.Input.Source == provider.State || list.IsElement() || list.Type != provider.List && list.Type != provider.Set ||
		list.Optional != provider.Yes || list.Configurable() != provider.Yes || list.HasDefault != provider.No || list.Conditional ||
		list.Computed != provider.No && callback.Phase != provider.Create || list.Owner() != nil && len(list.Parent.Fields) == 1 {
		return false
	}
	if callback.WriteGap != nil || isSetEarlier(callback, use) {
		return false
	}
	// Any other question about the list, such as whether its length is 1, may be the guard.
	unclear := func(c *provider.Condition) bool {
		return c.Value.From(list) && c.Kind != provider.IsUnchanged && (c.Input != use.Input || c.Kind != provider.IsEmpty && c.Kind != provider.IsNull)
	}
	isEmpty := func(c *provider.Condition) provider.Flag {
		if c.Kind == provider.IsUnchanged && c.Input.Attribute.Within(list) && callback.Phase == provider.Create {
			return provider.Yes
		}
		return provider.Null(use.Input)(c)
	}
	// To remove what forces a replacement is no update.
	if callback.Phase == provider.Update && !list.ChangesInPlace() {
		return false
	}
	return use.Guard.Allows(isEmpty) && !use.DependsOn(unclear)
}

// isSetEarlier reports whether the callback has set the attribute before the use, so that Get returns that value.
func isSetEarlier(callback *provider.Callback, use *provider.Use) bool {
	return slices.ContainsFunc(callback.WritesOf(use.Input.Attribute.Top()), func(w *provider.Write) bool { return w.Index < use.Index })
}
