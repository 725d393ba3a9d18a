package cli

import (
	"reflect"

	"golang.org/x/tools/go/analysis"

	"github.com/tfprovidervet/tfprovidervet/internal/report"
	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/buildmodel"
)

// A census is what a check needs of a package's model besides the findings. Unlike the model, it can be cached.
type census struct {
	Resources []report.Counted
	// Registered holds the Terraform names that this package gives to the resources of others.
	Registered []registration
	// Held lists its own resources.
	Held []holding
}

type registration struct{ ID, Name string }

type holding struct {
	ID           string
	SDK          provider.SDK
	IsRegistered bool // by the same package
}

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
			if r.Kind != provider.Settings {
				c.Held = append(c.Held, holding{r.ID, r.SDK, r.IsRegistered})
			}
		}
		for _, r := range model.Registered {
			c.Registered = append(c.Registered, registration{r.ID, r.Name})
		}
		return c, nil
	},
}
