// Package notfound reports a Read that fails when the object is gone.
package notfound

import (
	_ "embed"
	"fmt"
	"regexp"
	"slices"

	"github.com/tfprovidervet/tfprovidervet/passes/internal/words"
	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

//go:embed doc.md
var doc string

// Rule is the notfound rule.
var Rule = &rule.Rule{Name: "notfound", Summary: "a Read that fails when the object is gone", Doc: doc, Check: check}

const stuck = "an error in every plan, until the resource is removed from the state by hand"

var (
	lists   = regexp.MustCompile(`List|Search|GetAll`)
	getsOne = regexp.MustCompile(`\.(Get|Read|Describe|Fetch|Show)\w*$`)
)

func check(pass *rule.Pass, r *provider.Resource) {
	read := r.Callback(provider.Read)
	if r.Kind != provider.Managed || read == nil || !read.CallsAPI() || hasExists(r) {
		return
	}
	cure := [...]string{provider.PluginSDK: `d.SetId("")`, provider.Framework: "resp.State.RemoveResource"}[r.SDK]
	for _, end := range read.Returns {
		if end.Fails == provider.Yes && end.Exact && end.Removes() && removal(end).Cause() == provider.NotFoundError && failsForThatError(read, end) {
			severity := rule.Warning
			// What Delete does not delete may never be gone. Beside a removal that works, this one is likely to be for a data source.
			if !isDeleted(r) || removesCleanly(read) {
				severity = rule.Audit
			}
			pass.Report(rule.Finding{
				Severity: severity, Site: removal(end).Site, Kin: removal(end).Site.String(), Terraform: stuck,
				Message: "Read removes the resource and still ends with an error, so the removal never takes effect; return without an error here",
				Related: []rule.Related{{Site: end.Site, Message: "it ends here"}},
			})
			return
		}
	}
	parentGone(pass, read, cure)
	if isDeleted(r) {
		removesInVain(pass, read)
	}
	if mayRemove(r) || !isDeleted(r) {
		failsOnEveryError(pass, read, cure)
		return
	}
	for _, end := range read.Returns {
		if end.Fails == provider.Yes && end.Exact && end.Cause() == provider.NotFoundError {
			pass.Report(rule.Finding{
				Severity: rule.Warning, Site: end.Site, Terraform: stuck,
				Message: fmt.Sprintf("Read recognises that the object is gone and fails all the same; call %s and return without an error", cure),
			})
			return
		}
	}
	if slices.ContainsFunc(read.Returns, func(end *provider.Return) bool { return end.Fails == provider.Yes }) {
		severity := rule.Warning
		if toleratesAbsence(read) || toleratesAnError(read) {
			severity = rule.Audit
		}
		pass.Report(rule.Finding{
			Severity: severity, Site: lookup(read).Site, Kin: rule.Shared(pass, habit), Terraform: "an error in every plan, or no plan to create the object again",
			Message: fmt.Sprintf("Read has no way to say that the object is gone, so one that is deleted elsewhere stays in the state; on not-found, call %s", cure),
			Related: []rule.Related{{Site: read.Site, Message: "Read starts here"}},
		})
	}
}

// manyResources is the number of resources from which a fault that most of them have is the package's habit.
const manyResources = 3

// habit returns the kin of all the Reads of a package that never remove, if those are the rule there and not a slip.
func habit(pkg *provider.Package) string {
	removing := map[bool]int{}
	for _, r := range pkg.Resources {
		if read := r.Callback(provider.Read); r.Kind == provider.Managed && read != nil && read.WriteGap == nil && read.CallsAPI() && isDeleted(r) {
			removing[mayRemove(r)]++
		}
	}
	if removing[false] >= manyResources && removing[false] >= removing[true] {
		return "never removes"
	}
	return ""
}

// lookup returns the call that Read takes its values from.
func lookup(read *provider.Callback) *provider.Call {
	for _, w := range read.Writes {
		if w.Value.Remote() {
			return w.Value.Calls[0]
		}
	}
	return read.Calls[len(read.Calls)-1]
}

// hasExists reports whether an Exists function runs first, so that Read never meets an object that is gone.
func hasExists(r *provider.Resource) bool { return len(slices.Collect(r.In(provider.Read))) > 1 }

func mayRemove(r *provider.Resource) bool {
	read := r.Callback(provider.Read)
	return hasExists(r) || read.WriteGap != nil ||
		slices.ContainsFunc(read.Saves, func(save *provider.Save) bool { return save.Removes }) ||
		slices.ContainsFunc(read.IDWrites, func(id *provider.IDWrite) bool { return id.Empty == provider.Yes })
}

// isDeleted tells an object that can be gone from settings that are always there.
func isDeleted(r *provider.Resource) bool {
	remove := r.Callback(provider.Delete)
	return remove != nil && !hasFixedID(r) && slices.ContainsFunc(remove.Calls, func(call *provider.Call) bool { return words.Deletes(call.Name) })
}

// hasFixedID recognises a resource of which there is only one.
func hasFixedID(r *provider.Resource) bool {
	var ids []*provider.Value
	for callback := range r.In(provider.Create, provider.Read) {
		ids = append(ids, callback.IDs()...)
	}
	return len(ids) > 0 && !slices.ContainsFunc(ids, func(id *provider.Value) bool { return !id.Constant })
}
