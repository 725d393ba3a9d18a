package cli

import (
	"reflect"
	"slices"

	"golang.org/x/tools/go/analysis"

	"github.com/tfprovidervet/tfprovidervet/internal/report"
	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/buildmodel"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

// A census is what a check needs of a package's model besides the findings. Unlike the model, it can be cached.
type census struct {
	Resources []report.Counted
	// Registered holds the Terraform names that this package gives to the resources of others.
	Registered []registration
	// Unclaimed holds the identities of its own resources that it does not register.
	Unclaimed []string
}

type registration struct{ ID, Name string }

var censusAnalyzer = &analysis.Analyzer{
	Name:       "census",
	Doc:        "count and name the resources",
	Requires:   []*analysis.Analyzer{buildmodel.Analyzer},
	ResultType: reflect.TypeFor[census](),
	Run: func(pass *analysis.Pass) (any, error) {
		model := pass.ResultOf[buildmodel.Analyzer].(*provider.Package)
		var c census
		for _, r := range model.Resources {
			c.Resources = append(c.Resources, report.Counted{Kind: r.Kind, Understood: len(r.Gaps()) == 0})
			if !r.IsRegistered && r.Kind != provider.Settings {
				c.Unclaimed = append(c.Unclaimed, r.ID)
			}
		}
		for _, r := range model.Registered {
			c.Registered = append(c.Registered, registration{r.ID, r.Name})
		}
		return c, nil
	},
}

// spareUnregistered makes warnings of the errors in resources that no package registers, since no configuration can name those yet.
// That is known only for a whole module, and likely only if most of the other resources were seen to be registered.
func (o *outcome) spareUnregistered() {
	leftOut := map[string]bool{}
	for _, id := range o.unclaimed {
		if _, registered := o.names[id]; !registered {
			leftOut[id] = true
		}
	}
	if !o.scope.Whole || len(o.problems) > 0 || 2*len(leftOut) >= o.Total {
		return
	}
	for i, f := range o.findings {
		if len(f.Subjects) > 0 && !slices.ContainsFunc(f.Subjects, func(s rule.Subject) bool { return !leftOut[s.ID] }) {
			o.findings[i].Severity = min(f.Severity, rule.Warning)
		}
	}
}
