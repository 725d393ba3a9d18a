// Package listorder reports a list whose order is not the configured one.
package listorder

import (
	_ "embed"
	"fmt"
	"go/token"
	"slices"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

//go:embed doc.md
var doc string

// Rule is the listorder rule.
var Rule = &rule.Rule{Name: "listorder", Summary: "a list whose order is not the configured one", Doc: doc, Check: check}

func check(pass *rule.Pass, r *provider.Resource) {
	if r.Kind != provider.Managed && r.Kind != provider.DataSource {
		return
	}
	judged := map[*provider.Attribute]bool{}
	for callback, w := range r.Writes(provider.Read, provider.Create, provider.Update) {
		a := w.Attribute
		if judged[a] || !orderCounts(w) {
			continue
		}
		configured := isConfigured(r, a)
		switch {
		case isInMapOrder(callback, w):
			judged[a] = true
			// Mending the walk for a configured list mends it for the others too.
			if configured || pass.Apart || !rule.Shared(pass, configuredWalks)[w.Order.Site.Position] {
				reportMapOrder(pass, r, w, configured)
			}
		case w.Order.Kind == provider.SortedOrder && configured && isSortedBlindly(callback, w):
			judged[a] = true
			reportSorted(pass, r, w)
		case w.Order.Kind == provider.ResponseOrder && configured && !orderIsMeaning(a):
			because := signOf(r, a)
			if callback.ReadGap != nil { // it may have the configured order by a way that is not followed
				because = ""
			}
			if (because != "" || pass.Audit) && !reconciled(callback, w) {
				judged[a] = true
				reportResponseOrder(pass, r, w, because)
			}
		}
	}
}

// orderCounts reports whether the write fills a list whose order is known, and which Terraform compares by position.
func orderCounts(w *provider.Write) bool {
	a := w.Attribute
	return a.Type == provider.List && !a.IsElement() && w.Order != nil && a.MaxItems != 1 && a.MaxItems >= 0 &&
		a.IsNormalised() == provider.No && !a.HasOwnModifier() && !isRejected(w)
}

func isConfigured(r *provider.Resource, a *provider.Attribute) bool {
	return r.Kind == provider.Managed && a.Configurable() == provider.Yes
}

func isInMapOrder(callback *provider.Callback, w *provider.Write) bool {
	r := callback.Resource
	// The same list may pass unsorted where it is empty.
	isSorted := func(other *provider.Write) bool {
		return other.Save == w.Save && other.Order != nil && other.Order.Kind == provider.SortedOrder
	}
	if w.Order.Kind != provider.MapOrder || slices.ContainsFunc(callback.WritesOf(w.Attribute), isSorted) || consultsPrior(r.Callback(provider.Read), w.Attribute) {
		return false
	}
	// A Create that takes no configured list has no order to keep.
	return !isConfigured(r, w.Attribute) ||
		!reconciled(callback, w) && (callback.Phase != provider.Create || w.Guard.Allows(provider.Filled(w.Attribute)))
}

// configuredWalks returns the places where a map is walked to fill a configured list.
func configuredWalks(pkg *provider.Package) map[token.Position]bool {
	walks := map[token.Position]bool{}
	for _, r := range pkg.Resources {
		for callback, w := range r.Writes(provider.Read, provider.Create, provider.Update) {
			if !r.IsUnused && isConfigured(r, w.Attribute) && orderCounts(w) && isInMapOrder(callback, w) {
				walks[w.Order.Site.Position] = true
			}
		}
	}
	return walks
}

// reconciled reports whether the code compares the new elements with those that it had, or hides the difference in the plan.
func reconciled(callback *provider.Callback, w *provider.Write) bool {
	a := w.Attribute
	comparesElements := func(t provider.Test) bool {
		return t.Kind != provider.IsNull && t.Kind != provider.IsUnknown && t.Kind != provider.IsEmpty && t.Value.From(a) && t.Value.Remote()
	}
	afterImportOnly := !w.Guard.Allows(provider.Filled(a))
	return afterImportOnly || w.Value.From(a) || callback.Resource.MayPlan(a) || callback.Overridden(w) || slices.ContainsFunc(w.Guard.Tests(), comparesElements)
}

func outcome(r *provider.Resource, a *provider.Attribute) string {
	switch {
	case r.SDK == provider.Framework:
		return "Provider produced inconsistent result after apply: ." + a.Path + "[0]: was one element, but now another."
	case forcesReplacement(a):
		return "a plan that replaces the resource every time"
	}
	return "a plan that reorders " + a.Path + " every time"
}

func reportMapOrder(pass *rule.Pass, r *provider.Resource, w *provider.Write, configured bool) {
	a := w.Attribute
	f := rule.Finding{
		Severity: rule.Error, Site: w.Site, Attribute: a, Kin: w.Order.Site.String(), Terraform: outcome(r, a),
		Message: fmt.Sprintf("the list %q is filled by ranging over a Go map, so its order changes from run to run; order it as configured, or make it a set", a.Path),
		Related: []rule.Related{{Site: w.Order.Site, Message: "the map is walked here"}, rule.Declared(a, "as a list")},
	}
	if !configured {
		f.Severity, f.Terraform = rule.Warning, "changes that come and go in whatever refers to "+a.Path
		f.Message = strings.Replace(f.Message, "order it as configured", "sort it", 1)
	}
	pass.Report(f)
}

func reportResponseOrder(pass *rule.Pass, r *provider.Resource, w *provider.Write, because string) {
	a := w.Attribute
	f := rule.Finding{Severity: rule.Warning, Site: w.Site, Attribute: a, Terraform: outcome(r, a), Related: []rule.Related{rule.Declared(a, "as a list")}}
	if owner := a.Owner(); owner != nil && because != "" {
		f.Kin = because + owner.Site.String()
	}
	if because == "" {
		f.Severity, because = rule.Audit, "the API may not keep the configured order"
	}
	f.Message = fmt.Sprintf("the configured list %q is rebuilt in the order of the response, and %s; make it a set, or order it as configured", a.Path, because)
	pass.Report(f)
}

// consultsPrior reports whether Read looks at the elements that it had, as code that sorts by them does.
func consultsPrior(read *provider.Callback, a *provider.Attribute) bool {
	return read != nil && read.Resource.SDK == provider.PluginSDK && slices.ContainsFunc(read.Accesses, func(access *provider.Access) bool {
		return access.Kind == provider.Reads && access.Input.Attribute == a
	})
}
