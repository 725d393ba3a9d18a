package notfound

import (
	"fmt"
	"slices"

	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

// parentGone reports a Read that handles not-found for the object, but not for the one that it looks up on the way there.
func parentGone(pass *rule.Pass, read *provider.Callback, cure string) {
	handled := map[*provider.Call]bool{}
	for _, c := range read.Conditions() {
		for _, call := range c.Value.Calls {
			handled[call] = handled[call] || c.Kind == provider.NotFound
		}
	}
	if !slices.ContainsFunc(read.Returns, (*provider.Return).Removes) {
		return
	}
	for _, call := range read.Calls {
		for _, parent := range call.Needs {
			fails := func(end *provider.Return) bool {
				last := end.LastTest()
				return end.Fails == provider.Yes && last.Kind == provider.Succeeded && !last.Truth && last.Value.OnlyFrom(parent)
			}
			if handled[call] && !handled[parent] && parent == read.Calls[0] && findsObject(parent) && slices.ContainsFunc(read.Returns, fails) {
				pass.Report(rule.Finding{
					Severity: rule.Warning, Site: parent.Site, Terraform: stuck,
					Message: fmt.Sprintf("Read handles not-found from %s, but not from %s, which it needs first; if that object is gone, call %s too", call.Name, parent.Name, cure),
				})
				return
			}
		}
	}
}

// findsObject tells the lookup of an object that the resource names from a login or a question about the account.
func findsObject(call *provider.Call) bool {
	return getsOne.MatchString(call.Name) && (call.SendsID || len(call.Sent) > 0)
}
