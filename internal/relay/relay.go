// Package relay gives severities to the hosts that know only one for each analyzer.
// It runs the analyzers quietly, and reports their findings again through one analyzer for each severity.
package relay

import (
	"reflect"

	"golang.org/x/tools/go/analysis"

	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

// A Finding is a report, and the diagnostic that an analyzer made of it.
type Finding struct {
	Report     rule.Report
	Diagnostic analysis.Diagnostic
}

// BySeverity returns the analyzers to give to the host. Each is named by the prefix and its severity,
// and reports what present makes of the findings.
func BySeverity(prefix string, analyzers []*analysis.Analyzer, present func(Finding) analysis.Diagnostic) map[rule.Severity]*analysis.Analyzer {
	var sources []*analysis.Analyzer
	for _, a := range analyzers {
		sources = append(sources, quiet(a))
	}
	relays := map[rule.Severity]*analysis.Analyzer{}
	for _, severity := range []rule.Severity{rule.Error, rule.Warning, rule.Audit} {
		relays[severity] = &analysis.Analyzer{
			Name:     prefix + severity.String(),
			Doc:      "report tfprovidervet's findings of the severity " + severity.String(),
			Requires: sources,
			Run: func(pass *analysis.Pass) (any, error) {
				for _, source := range sources {
					for _, f := range pass.ResultOf[source].([]Finding) {
						if f.Report.Severity == severity {
							pass.Report(present(f))
						}
					}
				}
				return nil, nil
			},
		}
	}
	return relays
}

// quiet returns an analyzer whose result holds what a would report. The result of a must have a [rule.Report] for each diagnostic.
func quiet(a *analysis.Analyzer) *analysis.Analyzer {
	return &analysis.Analyzer{
		Name: a.Name, Doc: a.Doc, Requires: a.Requires, ResultType: reflect.TypeFor[[]Finding](),
		Run: func(pass *analysis.Pass) (any, error) {
			var findings []Finding
			inner := *pass
			inner.Report = func(d analysis.Diagnostic) { findings = append(findings, Finding{Diagnostic: d}) }
			result, err := a.Run(&inner)
			if err != nil {
				return []Finding{failure(pass, err)}, nil //nolint:nilerr // it is reported
			}
			for i := range findings {
				findings[i].Report = result.([]rule.Report)[i]
			}
			return findings, nil
		},
	}
}

// failure makes a finding of an analyzer's error, which gopls would not show, and which would cost the findings of all the others.
func failure(pass *analysis.Pass, err error) Finding {
	r := rule.Report{Rule: pass.Analyzer.Name, Severity: rule.Error, Message: rule.Printable(err.Error())}
	file := pass.Files[0]
	return Finding{r, analysis.Diagnostic{Pos: file.Package, End: file.Name.End(), Category: r.Rule, Message: r.Line()}}
}
