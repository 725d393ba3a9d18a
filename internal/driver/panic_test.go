package driver_test

import (
	"fmt"
	"regexp"
	"slices"
	"testing"

	"golang.org/x/tools/go/analysis"

	"github.com/tfprovidervet/tfprovidervet/analysistest"
	"github.com/tfprovidervet/tfprovidervet/internal/driver"
	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

const example = "../../examples/provider"

// analyse returns the findings and the problems in the example. Any problem makes the command line exit with 2.
func analyse(t *testing.T, analyzers ...*analysis.Analyzer) (findings, problems []string) {
	t.Helper()
	analysistest.Download(t, example, "./...")
	run := &driver.Run{Request: driver.Request{Dir: example, Patterns: []string{"./..."}}, Analyzers: analyzers}
	run.Visit = func(results driver.Results) {
		for _, result := range results {
			reports, _ := result.([]rule.Report)
			for _, report := range reports {
				findings = append(findings, report.Message)
			}
		}
	}
	failed, err := run.Do(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	for _, problem := range failed {
		problems = append(problems, fmt.Sprint(problem.Package, " ", problem.What, ": ", problem.Errors))
	}
	slices.Sort(findings)
	return findings, problems
}

func expect(t *testing.T, got []string, patterns ...string) {
	t.Helper()
	if !slices.EqualFunc(got, patterns, func(text, pattern string) bool { return regexp.MustCompile(pattern).MatchString(text) }) {
		t.Errorf("got %q, want %q", got, patterns)
	}
}

func TestPanicInRuleCostsOneResource(t *testing.T) {
	faulty := &rule.Rule{Name: "faulty", Check: func(pass *rule.Pass, r *provider.Resource) {
		if r.Kind == provider.Managed {
			pass.Report(rule.Finding{Severity: rule.Error, Site: r.Site, Message: "seen"})
		}
		if r.Name == "garden_bed" {
			panic("at the bed")
		}
	}}
	findings, problems := analyse(t, faulty.Analyzer(new(rule.Settings)))
	expect(t, findings, "^garden_sprinkler: seen$")
	expect(t, problems, `garden was analysed only in part: .*bed.go:\d+:\d+: the rule faulty failed on garden_bed .*: at the bed \(in panic_test.go:\d+\)`)
}

func TestPanicInAnalyzerCostsOnePackage(t *testing.T) {
	faulty := &analysis.Analyzer{Name: "faulty", Run: func(pass *analysis.Pass) (any, error) {
		if pass.Pkg.Name() == "client" {
			panic("at the client")
		}
		return []rule.Report{{Message: pass.Pkg.Name()}}, nil
	}}
	findings, problems := analyse(t, faulty)
	expect(t, findings, "^garden$")
	expect(t, problems, `garden/client was not analysed because of a fault in tfprovidervet: .*at the client \(in panic_test.go:\d+\)`)
}
