// Customrule is tfprovidervet with one more rule.
package main

import (
	"fmt"

	"github.com/tfprovidervet/tfprovidervet/command"
	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

func main() { command.Main(secretCopy) }

var secretCopy = &rule.Rule{
	Name:    "secretcopy",
	Summary: "a sensitive value that is copied into an attribute that plans show",
	Doc:     "Terraform hides only the attributes that are marked Sensitive.\n",
	Check: func(pass *rule.Pass, r *provider.Resource) {
		for _, w := range r.Writes(provider.Create, provider.Read, provider.Update) {
			from, to := w.Value.Input.Attribute, w.Attribute
			if from != nil && sensitive(from) == provider.Yes && sensitive(to) == provider.No {
				pass.Report(rule.Finding{
					Severity: rule.Warning, Site: w.Site, Attribute: to,
					Message: fmt.Sprintf("%q gets the value of the sensitive %q; make it Sensitive too", to.Path, from.Path),
					Related: []rule.Related{rule.Declared(to, "without Sensitive")},
				})
			}
		}
	},
}

// sensitive is Unknown if the source leaves it open, and the rule is then silent.
func sensitive(a *provider.Attribute) provider.Flag {
	flag := provider.No
	for outer := range a.Lineage() {
		flag = flag.Or(outer.Sensitive)
	}
	return flag
}
