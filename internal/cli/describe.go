package cli

import (
	"cmp"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/docs/rules"
	"github.com/tfprovidervet/tfprovidervet/internal/report"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

// descriptions returns the documentation of all that can report in this run.
func (c *command) descriptions() []report.Description {
	var all []report.Description
	for _, a := range c.suite.Analyzers() {
		if a != rule.Failures && !c.suite.Disabled[a.Name] {
			summary, page, _ := strings.Cut(a.Doc, "\n\n")
			all = append(all, report.Description{Name: a.Name, Summary: summary, Page: cmp.Or(rules.Page(a.Name), page, summary)})
		}
	}
	return all
}
