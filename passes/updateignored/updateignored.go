// Package updateignored reports an attribute that changes in place, and that Update does not send.
package updateignored

import (
	"cmp"
	_ "embed"
	"fmt"
	"slices"

	"github.com/tfprovidervet/tfprovidervet/passes/internal/slip"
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
