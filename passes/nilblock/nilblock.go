// Package nilblock reports an unchecked assertion on a list element that can be nil.
package nilblock

import (
	"cmp"
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/fix"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

//go:embed doc.md
var doc string

// Rule is the nilblock rule.
var Rule = &rule.Rule{Name: "nilblock", Summary: "an unchecked assertion on a list element that can be nil", Doc: doc, Check: check}

func check(pass *rule.Pass, r *provider.Resource) {
	if r.SDK != provider.PluginSDK {
		return
	}
	var found []rule.Finding
	reported := map[*provider.Attribute]bool{}
	for _, callback := range slices.SortedStableFunc(slices.Values(r.Callbacks), byPhase) {
		for _, use := range callback.Uses {
			elem := use.Input.Attribute
			if !assertsElement(use) || reported[elem] {
				continue
			}
			severity, when, ok := canBeNil(elem)
			if callback.Subject == elem && !slices.ContainsFunc(elem.Fields, func(child *provider.Attribute) bool { return child.Required != provider.No }) {
				severity, when, ok = rule.Audit, "for its hash function, when the block is written empty", true
			}
			if !ok || severity == rule.Audit && !pass.Audit || !use.Guard.Allows(provider.Null(use.Input)) || panicsEarlier(callback, elem) {
				continue
			}
			if use.Tolerated || !callback.Proves(use.Step) || refusedInPlan(callback, elem) || testedEarlier(use) || isSetEarlier(callback, use) {
				severity = rule.Audit
			}
			if severity != rule.Audit && callback.Selects(use.Step) {
				severity-- // a block that another attribute calls for is likely to need something in it
			}
			reported[elem] = severity != rule.Audit
			found = append(found, rule.Finding{
				Severity: severity, Site: use.Site, Attribute: elem, Kin: use.Site.String(), Fix: fix.AllowEmptyBlock{Site: use.Site},
				Message:   fmt.Sprintf("an element of %q is nil %s, and this assertion then panics; test for nil, or use the comma-ok form", elem.Path, when),
				Terraform: "Plugin did not respond, after a panic: interface conversion: interface {} is nil",
				Related:   []rule.Related{rule.Declared(elem, "")},
			})
		}
	}
	reportByHabit(pass, found)
	checkIndexes(pass, r, reported)
}

// byPhase puts planning first, whose panic hides those of the apply.
func byPhase(a, b *provider.Callback) int { return cmp.Compare(a.Phase, b.Phase) }

func assertsElement(use *provider.Use) bool {
	return use.Kind == provider.Asserts && use.FailsOnNull && use.Input.Attribute.IsElement() && use.Input.Source != provider.State
}

// maxSlips is the number of a resource's blocks in one file that are each an oversight. With more, it is how the file reads blocks.
const maxSlips = 3

func reportByHabit(pass *rule.Pass, found []rule.Finding) {
	inFile := map[string]int{}
	for _, f := range found {
		if f.Severity != rule.Audit && f.Attribute.Type == provider.Object {
			inFile[f.Site.Filename]++
		}
	}
	for _, f := range found {
		if inFile[f.Site.Filename] > maxSlips && f.Attribute.Type == provider.Object {
			f.Kin = f.Site.Filename
		}
		pass.Report(f)
	}
}

// canBeNil says when the SDK hands out nil for an element of a list.
func canBeNil(elem *provider.Attribute) (severity rule.Severity, when string, ok bool) {
	list := elem.Parent
	switch {
	case list.Type != provider.List || list.Configurable() != provider.Yes || list.InSet():
		return 0, "", false
	case elem.Type == provider.String && expectsEmptyString(elem):
		return rule.Warning, `where the configuration has ""`, true
	case elem.Type == provider.String:
		return rule.Audit, `where the configuration has ""`, len(elem.Validators) == 0
	case elem.Type == provider.Map:
		return rule.Audit, "where the configuration has {}", len(elem.Validators) == 0
	case elem.Type != provider.Object || elem.Open != nil:
		return 0, "", false
	}
	severity, when = weighEmpty(elem), "when the block is written empty"
	for _, child := range elem.Fields {
		demanded := child.Required != provider.No || child.OneOfGroup ||
			slices.ContainsFunc(list.Relatives, func(key string) bool { return strings.HasSuffix(key, list.Name+".0."+child.Name) })
		switch {
		case child.HasDefault != provider.No || child.Computed != provider.No:
			return 0, "", false
		case demanded && child.Required != provider.No && (child.Type != provider.String || len(child.Validators) > 0):
			return 0, "", false
		case demanded:
			severity, when = rule.Audit, "when the block's strings are all empty"
		}
	}
	return severity, when, true
}

// weighEmpty rates how likely a block is to be written empty. An optional block of switches is, to ask for the defaults.
// Another optional one may mean nothing so, and the rest are empty only by accident, when a variable empties their lists.
func weighEmpty(elem *provider.Attribute) rule.Severity {
	has := func(match func(*provider.Attribute) bool) bool { return slices.ContainsFunc(elem.Fields, match) }
	list, hasFlag := elem.Parent, has(func(child *provider.Attribute) bool { return child.Type == provider.Bool })
	switch single := list.Optional == provider.Yes && list.MaxItems == 1; {
	case list.Suppressed != provider.No:
		return rule.Audit // the empty block may be kept out of the plan
	case single && hasFlag:
		return rule.Error
	case single && has(func(child *provider.Attribute) bool { return !child.Block }),
		hasFlag && has(func(child *provider.Attribute) bool { return child.Type.IsCollection() }):
		return rule.Warning
	}
	return rule.Audit
}

// refusedInPlan reports whether CustomizeDiff or a validator turns the empty block away before the callback meets it.
func refusedInPlan(callback *provider.Callback, elem *provider.Attribute) bool {
	findsEmpty := func(t provider.Test) bool {
		return t.Truth && t.Input.Attribute.Within(elem) && (t.Kind == provider.IsNull || t.Kind == provider.IsEmpty)
	}
	for earlier := range callback.Resource.In(provider.Validate, provider.Plan) {
		if earlier != callback && slices.ContainsFunc(earlier.Returns, func(end *provider.Return) bool { return end.Fails == provider.Yes && findsEmpty(end.LastTest()) }) {
			return true
		}
	}
	return false
}

// testedEarlier reports whether the code has looked for a nil element on the way, as a loop of its own does that checks them all.
func testedEarlier(use *provider.Use) bool {
	return slices.ContainsFunc(use.Guard.InputTests(), func(t provider.Test) bool { return t.Kind == provider.IsNull && t.Input == use.Input })
}

// panicsEarlier reports whether the list itself is asserted to a wrong type, which is typemismatch's to report.
func panicsEarlier(callback *provider.Callback, elem *provider.Attribute) bool {
	return slices.ContainsFunc(callback.Uses, func(use *provider.Use) bool {
		return use.Kind == provider.Asserts && !use.CommaOk && use.Input.Attribute == elem.Parent && use.Asserted.Name != elem.Parent.Type.HeldAs()
	})
}
