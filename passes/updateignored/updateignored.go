// Package updateignored reports an attribute that changes in place, and that Update does not send.
package updateignored

import (
	"cmp"
	_ "embed"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/passes/internal/slip"
	"github.com/tfprovidervet/tfprovidervet/passes/internal/words"
	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

//go:embed doc.md
var doc string

// Rule is the updateignored rule.
var Rule = &rule.Rule{Name: "updateignored", Summary: "an attribute that changes in place, and that Update does not send", Doc: doc, Check: check}

const silent = "an update that reports success and changes nothing"

func check(pass *rule.Pass, r *provider.Resource) {
	create, update := r.Callback(provider.Create), r.Callback(provider.Update)
	if r.Kind != provider.Managed || create == nil || update == nil {
		return
	}
	if !update.Succeeds() {
		checkRefused(pass, r)
		return
	}
	for callback := range r.In(provider.Compare) {
		checkHash(pass, callback)
	}
	if r.SDK == provider.Framework && !update.ReadsPlan() {
		return // that is loststate's
	}
	if refusesTheRest(update) {
		return
	}
	checkUnsent(pass, r)
	checkAddress(pass, r)
	var found []rule.Finding
	report := func(f rule.Finding) { found = append(found, f) }
	var visit func(parent *provider.Attribute)
	visit = func(parent *provider.Attribute) {
		for _, a := range parent.Children() {
			if a.ChangesInPlace() && a.WriteOnly == provider.No && a.Name != "timeouts" && !a.Deprecated && len(a.Choices()) != 1 && create.Sends(a) != nil && !r.MayReplace(a) && !judge(report, r, a) {
				visit(a)
			}
		}
	}
	visit(r.Schema)
	reportByCause(pass, r, found)
}

// reportByCause lets the gravest finding of each cause speak for the others.
func reportByCause(pass *rule.Pass, r *provider.Resource, found []rule.Finding) {
	slices.SortStableFunc(found, func(a, b rule.Finding) int { return cmp.Compare(b.Severity, a.Severity) })
	unfinished := len(found) > maxSlips && found[maxSlips].Severity != rule.Audit
	gravest := map[string]rule.Severity{}
	for _, f := range found {
		if unfinished && f.Site == f.Attribute.Site {
			f.Kin = r.ID
		}
		if f.Kin != "" && f.Severity != rule.Audit {
			f.Severity = max(f.Severity, gravest[f.Kin])
			gravest[f.Kin] = f.Severity
		}
		pass.Report(f)
	}
}

// maxSlips is the number of attributes that are each an oversight. With more, it is Update that is unfinished.
const maxSlips = 3

// refusesTheRest reports whether Update fails on a change to anything but a few attributes.
// If it means to and drops the error, that is lostdiag's.
func refusesTheRest(update *provider.Callback) bool {
	restChanged := func(last provider.Test) bool {
		return last.Truth && slices.ContainsFunc(last.Value.Through, func(name string) bool { return strings.HasSuffix(name, "Except") })
	}
	return slices.ContainsFunc(update.Returns, func(end *provider.Return) bool { return end.Fails == provider.Yes && restChanged(end.LastTest()) }) ||
		slices.ContainsFunc(update.Failures, func(failure *provider.Failure) bool { return !failure.Reported && restChanged(failure.LastTest()) })
}

// sendsNothing reports whether Update is a stub, which is one fault however many attributes it should send.
func sendsNothing(update *provider.Callback) bool {
	return !slices.ContainsFunc(update.Resource.Schema.Fields, func(a *provider.Attribute) bool { return a.ChangesInPlace() && update.Handles(a) != provider.No })
}

// judge reports whether it has said all there is to say of the attribute and what is nested in it.
func judge(report func(rule.Finding), r *provider.Resource, a *provider.Attribute) bool {
	update := r.Callback(provider.Update)
	if children := a.Children(); len(children) > 0 && !slices.ContainsFunc(children, (*provider.Attribute).ChangesInPlace) {
		return true
	}
	f := rule.Finding{Site: a.Site, Attribute: a, Terraform: silent, Related: []rule.Related{takenBy(r.Callback(provider.Create), a)}}
	cure := cureFor(r, a)
	if refuses := !update.SucceedsIn(provider.OnlyChanged(a)); refuses || isCheckedInPlan(r, a) || slip.Hides(update, a) {
		return true
	}
	switch update.Handles(a) {
	case provider.Unknown:
		return true
	case provider.No:
		f.Message = fmt.Sprintf("%q changes in place and Create sends it, but Update never does; send it, or %s", a.Path, cure)
		if sendsNothing(update) {
			f.Kin = r.ID
		} else if a.Owner() != nil {
			f.Kin = r.ID + " " + a.Top().Name
		}
	case provider.Yes:
		if sendsOnlyPrior(update, a) {
			f.Message = fmt.Sprintf("%q changes in place, but Update sends only its prior value; send the new one, or %s", a.Path, cure)
			break
		}
		reads := update.ReadsOf(a)
		readAlone := func(read *provider.Access) bool { return read.Guard.Allows(provider.OnlyChanged(a)) }
		if len(reads) == 0 || a.Owner() != nil || slices.ContainsFunc(reads, readAlone) && !isHeldBack(update, a) {
			return false
		}
		if update.Sends(a) == nil || findsObject(r, a) {
			f.Message = fmt.Sprintf("%q changes in place, but Update uses it only when another attribute has changed; send it, refuse the change, or %s", a.Path, cure)
			break
		}
		f.Site, f.Related = reads[0].Site, []rule.Related{rule.Declared(a, "")}
		f.Kin = r.ID + " test for changes"
		f.Message = fmt.Sprintf("Update sends %q only when another attribute has changed too; add it to the test for changes, or %s", a.Path, cure)
	}
	// What is not read back may be meant for the moment of creation alone.
	switch {
	case isSuppressed(a) || hasOnlySuppressed(a) || hasDefaultWord(a):
	case a.IsNormalised() != provider.No && a.Suppressed != provider.No && r.Refreshes(a) != provider.Yes:
		return true
	case r.Refreshes(a) == provider.Yes:
		f.Severity, f.Terraform = rule.Error, silent+", and the same change in the next plan"
		// For what can be left out, the API may take no other value than its own.
		if a.Required != provider.Yes && (f.Site == a.Site || a.Computed != provider.No && a.HasDefault == provider.No) || warnsOnly(update) {
			f.Severity = rule.Warning
		}
	case a.Required == provider.Yes && a.Owner() == nil && !actsOnce(r):
		f.Severity = rule.Warning
	}
	report(f)
	return true
}

// takenBy points at where the callback reads what it sends. The call itself may lie in a client that serves all resources.
func takenBy(callback *provider.Callback, a *provider.Attribute) rule.Related {
	site := callback.Sends(a).Site
	if reads := callback.ReadsOf(a); len(reads) > 0 {
		site = reads[0].Site
	}
	return rule.Related{Site: site, Message: fmt.Sprint(callback.Phase, " takes it here")}
}

// warnsOnly recognises an Update that is a stub on purpose: it neither calls the API nor saves a change.
func warnsOnly(update *provider.Callback) bool {
	return len(update.Calls) == 0 && len(update.Writes) == 0
}

// cureFor says how to make a change to the attribute replace the resource.
func cureFor(r *provider.Resource, a *provider.Attribute) string {
	switch {
	case r.SDK == provider.PluginSDK:
		return "set ForceNew"
	case a.Computed == provider.Yes && a.HasDefault == provider.No && !a.KeepsState():
		return "add RequiresReplaceIfConfigured" // RequiresReplace would replace it in every update
	}
	return "add RequiresReplace"
}

// actsOnce recognises a step that can be neither changed nor undone: Update only refreshes, and Delete only forgets.
func actsOnce(r *provider.Resource) bool {
	read := r.Callback(provider.Read)
	return adopts(r) && !slices.ContainsFunc(r.Callback(provider.Update).Calls, func(call *provider.Call) bool {
		return read == nil || !slices.ContainsFunc(read.Calls, func(other *provider.Call) bool { return other.Site.SameCode(call.Site) })
	})
}

// hasDefaultWord recognises a string for which the API may take nothing but the default.
func hasDefaultWord(a *provider.Attribute) bool {
	return a.HasDefault != provider.No && a.Type == provider.String && len(a.Choices()) == 0 && !a.ShowsChanges && (a.Default == nil || !a.Default.Zero)
}

// isCheckedInPlan reports whether CustomizeDiff or ModifyPlan tests the value, and so may refuse the change.
func isCheckedInPlan(r *provider.Resource, a *provider.Attribute) bool {
	plan := r.Callback(provider.Plan)
	return plan != nil && plan.Handles(a) == provider.Yes
}

// findsObject recognises what says which object is meant: Read or Delete sends it too, or several of Update's calls do.
func findsObject(r *provider.Resource, a *provider.Attribute) bool {
	calls := map[string]bool{}
	for _, call := range r.Callback(provider.Update).Calls {
		if slices.ContainsFunc(call.Sent, func(sent provider.Sent) bool { return sent.From(a) }) {
			calls[call.Name] = true
		}
	}
	return r.IsFoundBy(a) || len(calls) > 2
}

// isSuppressed reports whether a DiffSuppressFunc may hide every change after the first.
func isSuppressed(a *provider.Attribute) bool {
	return a.Inherited(func(outer *provider.Attribute) provider.Flag {
		return outer.Suppressed.And(provider.FlagOf(!outer.ShowsChanges))
	}) == provider.Yes
}

// hasOnlySuppressed recognises a block in which all that can change has a DiffSuppressFunc.
func hasOnlySuppressed(a *provider.Attribute) bool {
	return len(a.Children()) > 0 && !slices.ContainsFunc(a.Children(), func(child *provider.Attribute) bool {
		return child.ChangesInPlace() && !isSuppressed(child) && !hasOnlySuppressed(child)
	})
}

// isHashedWhole reports whether a set lies in one with the default hash, which covers every configurable attribute below it.
func isHashedWhole(set *provider.Attribute) bool {
	for outer := range set.Lineage() {
		if outer != set && outer.Type == provider.Set && outer.CustomHash == provider.No {
			return true
		}
	}
	return false
}

// saysIgnored matches a description that tells users not to expect anything of a change.
var saysIgnored = regexp.MustCompile(`(?i)\b(chang|updat|modif)[^.]*(ignored|no effect)|\bignores? [^.]*chang|\bonly [^.]*\b(at|on|during) creat`)

// checkHash reports the children that a set's own hash function leaves out.
func checkHash(pass *rule.Pass, hash *provider.Callback) {
	elem := hash.Subject
	if !elem.IsElement() || len(hash.Accesses) == 0 || isSuppressed(elem) || isHashedWhole(elem.Parent) {
		return
	}
	var omitted, announced []string
	for _, child := range elem.Fields {
		if child.Configurable() == provider.Yes && child.Computed == provider.No && child.Normalised == provider.No && hash.Handles(child) == provider.No {
			if saysIgnored.MatchString(child.Description) {
				announced = append(announced, child.Name)
			} else {
				omitted = append(omitted, child.Name)
			}
		}
	}
	severity := rule.Warning
	if len(omitted) == 0 {
		severity, omitted = rule.Audit, announced
	}
	if len(omitted) > 0 {
		pass.Report(rule.Finding{
			Severity: severity, Site: hash.Site, Attribute: elem, Terraform: "No changes, although the configuration has changed",
			Message: fmt.Sprintf("the hash function of the set %q leaves out %s, so a change to that alone is never planned; hash every configurable attribute", elem.Path, words.List(omitted)),
			Related: []rule.Related{rule.Declared(elem, "")},
		})
	}
}
