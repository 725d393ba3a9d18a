// Package lateid reports a failure between creating an object and saving its id.
package lateid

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

// Rule is the lateid rule.
var Rule = &rule.Rule{Name: "lateid", Summary: "a failure between creating an object and saving its id", Doc: doc, Check: check}

var (
	// A bare New is how some clients create. NewWidget is a constructor.
	creates  = regexp.MustCompile(`(?i:create|insert|register)|(^|\.)((?i:add|post)([^a-z]|$)|New$)`)
	onlyAsks = regexp.MustCompile(`(?i)(^|\.|[a-z])(get|list|read|describe|find|lookup|fetch|show|search|query|retrieve|parse|extract)|\.(?-i:Is|Has)[A-Z]`)
	cleansUp = regexp.MustCompile(`(?i)rollback|cleanup`)
	// These look at the answer of the creating call, so their error mostly means that nothing was made.
	examines = regexp.MustCompile(`(?i)\.((check|handle|validate)\w*(resp|response|err|error|errors|status|result)|err|error)$`)
)

func check(pass *rule.Pass, r *provider.Resource) {
	create := r.Callback(provider.Create)
	if r.Kind != provider.Managed || create == nil || create.WriteGap != nil {
		return
	}
	made := creatingCall(create)
	if made == nil || slices.ContainsFunc(create.Calls, func(call *provider.Call) bool {
		return call.Index > made.Index && (words.Deletes(call.Name) || cleansUp.MatchString(call.Name))
	}) {
		return
	}
	var found []rule.Finding
	for _, end := range create.Returns {
		if end.Fails != provider.Yes || !end.Exact || end.ID != nil || end.Save != nil || end.Guard.Allows(provider.Outcome(made, false)) {
			continue
		}
		if failed := failedCall(end); failed != nil && failed.Index > made.Index && failed.Name != made.Name && !examines.MatchString(failed.Name) && !savedIfValid(create, made, failed) {
			f := rule.Finding{
				Severity: rule.Warning, Site: failed.Site, Terraform: "the error, and then an object that exists but is not in the state",
				Message: fmt.Sprintf("if %s fails, Create returns without the id of the object that %s made, which is then orphaned; save the id first", failed.Name, made.Name),
				Related: []rule.Related{{Site: made.Site, Message: "the object is made here"}},
			}
			// Reading the object back seldom fails.
			if onlyAsks.MatchString(failed.Name) {
				f.Severity = rule.Audit
			}
			found = append(found, f)
		}
	}
	if len(found) > 0 {
		pass.Report(slices.MaxFunc(found, func(a, b rule.Finding) int { return int(a.Severity) - int(b.Severity) }))
	}
}

// creatingCall returns the call that the id comes from, if its name says that it creates something.
func creatingCall(create *provider.Callback) *provider.Call {
	for _, id := range create.IDs() {
		for _, call := range id.Calls {
			if creates.MatchString(call.Name) && !onlyAsks.MatchString(call.Name) {
				return call
			}
		}
	}
	return nil
}

// savedIfValid reports whether the id is saved before a call under a test of that id or of the object, which only a failed creation does not pass.
func savedIfValid(create *provider.Callback, made, before *provider.Call) bool {
	return slices.ContainsFunc(create.IDWrites, func(id *provider.IDWrite) bool {
		t := id.LastTest()
		return id.Index < before.Index && slices.Contains(id.Value.Calls, made) && t.Kind != provider.Succeeded &&
			slices.Contains(t.Value.Calls, made) && (t.Value.Field == id.Value.Field || t.Kind == provider.IsNull && t.Value.Field == "")
	})
}

// failedCall returns the call whose error the return passes on, or nil.
func failedCall(end *provider.Return) *provider.Call {
	for t := range end.Guard.Direct() {
		if t.Kind == provider.Succeeded && !t.Truth && len(t.Value.Calls) == 1 && len(t.Value.Through) == 0 {
			return t.Value.Calls[0]
		}
	}
	return nil
}
