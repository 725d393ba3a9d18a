package relay_test

import (
	"errors"
	"go/ast"
	"reflect"
	"testing"

	"golang.org/x/tools/go/analysis"

	"github.com/tfprovidervet/tfprovidervet/internal/relay"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

func TestFailureIsShownBesideTheFindings(t *testing.T) {
	broken := &analysis.Analyzer{Name: "broken", Run: func(*analysis.Pass) (any, error) { return nil, errors.New("out of order") }}
	working := &analysis.Analyzer{Name: "working", Run: func(pass *analysis.Pass) (any, error) {
		pass.Reportf(1, "likely")
		pass.Reportf(2, "certain")
		return []rule.Report{{Severity: rule.Warning}, {Severity: rule.Error}}, nil
	}}
	got := map[string][]string{}
	for _, a := range relay.BySeverity("our_", []*analysis.Analyzer{broken, working}, func(f relay.Finding) analysis.Diagnostic { return f.Diagnostic }) {
		run(t, a, func(name, message string) { got[name] = append(got[name], message) })
	}
	want := map[string][]string{"our_error": {"out of order (broken)", "certain"}, "our_warning": {"likely"}}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func run(t *testing.T, a *analysis.Analyzer, report func(analyzer, message string)) any {
	pass := &analysis.Pass{
		Analyzer: a, Files: []*ast.File{{Name: ast.NewIdent("p")}}, ResultOf: map[*analysis.Analyzer]any{},
		Report: func(d analysis.Diagnostic) { report(a.Name, d.Message) },
	}
	for _, required := range a.Requires {
		pass.ResultOf[required] = run(t, required, report)
	}
	result, err := a.Run(pass)
	if err != nil {
		t.Fatal(err)
	}
	return result
}
