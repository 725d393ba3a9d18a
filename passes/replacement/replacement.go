// Package replacement reports a replacement that happens on every update, or not when it should.
package replacement

import (
	"cmp"
	_ "embed"
	"fmt"
	"slices"

	"github.com/tfprovidervet/tfprovidervet/passes/internal/words"
	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

//go:embed doc.md
var doc string

// Rule is the replacement rule.
var Rule = &rule.Rule{Name: "replacement", Summary: "a replacement that happens on every update, or not when it should", Doc: doc, Check: check}

func check(pass *rule.Pass, r *provider.Resource) {
	if r.Kind != provider.Managed {
		return
	}
	for a := range r.Schema.All() {
		if r.SDK == provider.Framework {
			alwaysReplaces(pass, r, a)
		} else {
			childrenDoNotReplace(pass, r, a)
		}
	}
}

func alwaysReplaces(pass *rule.Pass, r *provider.Resource, a *provider.Attribute) {
	if a.Modifier("RequiresReplace") == nil || a.Computed != provider.Yes || a.HasDefault != provider.No || !r.HasInPlaceInputs() || r.MayPlan(a) {
		return
	}
	for outer := range a.Lineage() {
		if outer.KeepsState() || outer.HasOwnModifier() || outer != a && (outer.HasDefault != provider.No || outer.Computed != provider.No) {
			return
		}
	}
	// A resource whose Update only fails is meant to be replaced.
	if update := r.Callback(provider.Update); update == nil || !update.CallsAPI() || r.MustBeConfigured(a) {
		return
	}
	pass.Report(rule.Finding{
		Severity: rule.Error, Site: a.Site, Attribute: a, Kin: r.ID, Terraform: a.Path + " = (known after apply) # forces replacement",
		Message: fmt.Sprintf("%q requires replacement and, unless it is configured, is unknown in every update, so any change replaces the resource; add UseStateForUnknown", a.Path),
	})
}

// childrenDoNotReplace reports a block whose ForceNew is taken to cover its children, which it does not.
func childrenDoNotReplace(pass *rule.Pass, r *provider.Resource, block *provider.Attribute) {
	if !block.Block || block.Type != provider.List || block.ForcesReplacement != provider.Yes || block.IsNormalised() != provider.No {
		return
	}
	if block.InSet() {
		return // in a set, any change is another element
	}
	create, update := r.Callback(provider.Create), r.Callback(provider.Update)
	var lost []string
	var first *provider.Attribute
	for _, child := range block.Children() {
		if child.Configurable() == provider.Yes && child.ForcesReplacement == provider.No && !child.Block && child.Normalised == provider.No && child.WriteOnly == provider.No &&
			create != nil && create.Sends(child) != nil && (update == nil || update.Handles(child) == provider.No) && !r.MayReplace(child) {
			lost, first = append(lost, child.Name), cmp.Or(first, child)
		}
	}
	if len(lost) == 0 {
		return
	}
	f := rule.Finding{
		Severity: rule.Error, Site: block.Site, Attribute: block, Terraform: "an update that reports success and changes nothing",
		Message: fmt.Sprintf("ForceNew on the block %q is about the number of its elements alone, so a change to %s is planned in place and never sent; set ForceNew on the children",
			block.Path, words.List(lost)),
		Kin: first.Site.String(), Related: []rule.Related{rule.Declared(first, "")},
	}
	if update == nil {
		f.Terraform = "doesn't support update"
	} else if slices.ContainsFunc(block.Children(), forcesByItself) {
		f.Severity = rule.Warning // the author knows of ForceNew on children, and may have spared these
	} else if r.Refreshes(block) == provider.No {
		f.Severity = rule.Warning // what is not read back may only steer the creation
	}
	pass.Report(f)
}

func forcesByItself(a *provider.Attribute) bool {
	return !a.Block && a.ForcesReplacement == provider.Yes
}
