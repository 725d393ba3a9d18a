package rule

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/tfprovidervet/tfprovidervet/internal/directive"
	"github.com/tfprovidervet/tfprovidervet/internal/spelling"
	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/buildmodel"
)

// Faulty ignore comments are reported as if by a rule with this name and summary.
const (
	IgnoreRule    = "ignore"
	IgnoreSummary = "an ignore comment that lacks a reason, names an unknown rule, or covers no finding"
)

// Analyzers returns all that a host needs to run rules: an analyzer for each,
// one that checks the ignore comments, and one that fails if a part of the model could not be built.
func Analyzers(rules []*Rule, settings *Settings) []*analysis.Analyzer {
	var analyzers []*analysis.Analyzer
	var names []string
	for _, r := range rules {
		analyzers, names = append(analyzers, r.Analyzer(settings)), append(names, r.Name)
	}
	return append(analyzers, Failures, &analysis.Analyzer{
		Name:       IgnoreRule,
		Doc:        IgnoreSummary,
		ResultType: reflect.TypeFor[[]Report](),
		Run:        func(pass *analysis.Pass) (any, error) { return checkDirectives(pass, names), nil },
	})
}

func checkDirectives(pass *analysis.Pass, names []string) []Report {
	var reports []Report
	locator := NewLocator(pass)
	for _, file := range pass.Files {
		for _, d := range directive.In(pass.Fset, file) {
			problem := d.Problem
			if i := slices.IndexFunc(d.Rules, func(name string) bool { return !slices.Contains(names, name) }); i >= 0 {
				problem = fmt.Sprintf("this ignore comment names the unknown rule %q; \"tfprovidervet explain\" lists the rules", d.Rules[i])
				if nearest := spelling.Nearest(d.Rules[i], names); nearest != "" {
					problem = fmt.Sprintf("this ignore comment names the unknown rule %q; did you mean %q?", d.Rules[i], nearest)
				}
			}
			if problem != "" {
				r := locator.commentReport(d, Error, problem)
				pass.Report(analysis.Diagnostic{Pos: d.Comment.Pos(), End: d.Comment.End(), Category: r.Rule, Message: r.Line()})
				reports = append(reports, r)
			}
		}
	}
	return reports
}

func (l *Locator) commentReport(d directive.Directive, severity Severity, message string) Report {
	r := Report{
		Rule: IgnoreRule, Severity: severity, Message: message,
		Position: l.pass.Fset.PositionFor(d.Comment.Pos(), false), End: l.pass.Fset.PositionFor(d.Comment.End(), false),
	}
	l.Locate(&r, d.Comment.Pos())
	r.Code = Printable(strings.Join(strings.Fields(d.Comment.Text), " "))
	return r
}

// Failures fails if a part of the model could not be built. It is apart from
// the model's own analyzer so that the rules still run on the rest.
var Failures = &analysis.Analyzer{
	Name:     "providerfailures",
	Doc:      "fail if a part of a Terraform provider could not be analysed",
	Requires: []*analysis.Analyzer{buildmodel.Analyzer},
	Run: func(pass *analysis.Pass) (any, error) {
		var errs []error
		for _, failure := range pass.ResultOf[buildmodel.Analyzer].(*provider.Package).Failures {
			place := pass.Pkg.Path()
			if failure.Site != nil && failure.Site.IsValid() {
				place = failure.Site.String()
			}
			errs = append(errs, fmt.Errorf("%s: not analysed because of a fault in tfprovidervet: %s", place, failure.Reason))
		}
		return nil, errors.Join(errs...)
	},
}
