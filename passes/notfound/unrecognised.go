package notfound

import (
	"fmt"
	"slices"

	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

// failsOnEveryError reports a Read that fetches one object and fails whatever the error is, although it can remove the resource
// for another reason, or holds only the settings of that object. The other Reads must show that not-found comes as an error.
func failsOnEveryError(pass *rule.Pass, read *provider.Callback, cure string) {
	r, call := read.Resource, read.Calls[0]
	if read.WriteGap != nil || hasFixedID(r) || !findsObject(call) || lists.MatchString(call.Name) || !isAddressed(r, call) ||
		recognisesNotFound(read) || toleratesAnError(read) || read.SucceedsIn(provider.Reaching(call.Step).And(provider.Outcome(call, false))) {
		return
	}
	// A test for nil shows a client that answers so for a missing object.
	if slices.ContainsFunc(read.Conditions(), func(c *provider.Condition) bool { return findsNoResult(c, call) }) || !rule.Shared(pass, mostRecognise) {
		return
	}
	pass.Report(rule.Finding{
		Severity: rule.Warning, Site: call.Site, Kin: call.Site.String(), Terraform: stuck,
		Message: fmt.Sprintf("Read fails on every error from %s, not-found included, which most Reads of this package look for; on not-found, call %s", call.Name, cure),
	})
}

// isAddressed reports whether the call is for an object that the configuration names, and not for the account as a whole.
func isAddressed(r *provider.Resource, call *provider.Call) bool {
	return slices.ContainsFunc(call.Sent, func(sent provider.Sent) bool {
		return slices.ContainsFunc(sent.Inputs, func(in provider.Input) bool { return in.Attribute.Required == provider.Yes })
	}) || slices.ContainsFunc(r.Schema.Fields, func(a *provider.Attribute) bool {
		create := r.Callback(provider.Create)
		return a.Required == provider.Yes && create != nil && slices.ContainsFunc(create.IDs(), func(id *provider.Value) bool { return id.From(a) })
	})
}

func findsNoResult(c *provider.Condition, call *provider.Call) bool {
	return c.Value.OnlyFrom(call) && c.Kind == provider.IsNull && c.Value.Field == "" && !c.Value.FromElement
}

func recognisesNotFound(read *provider.Callback) bool {
	return slices.ContainsFunc(read.Conditions(), func(c *provider.Condition) bool { return c.Kind == provider.NotFound })
}

// mostRecognise reports whether it is the rule in a package to look for not-found in Read.
func mostRecognise(pkg *provider.Package) bool {
	recognising := map[bool]int{}
	for _, r := range pkg.Resources {
		if read := r.Callback(provider.Read); r.Kind == provider.Managed && read != nil && read.CallsAPI() {
			recognising[recognisesNotFound(read)]++
		}
	}
	return recognising[true] >= manyResources && recognising[true] > recognising[false]
}
