// Package analysistest runs a rule over test data that is built on the real SDKs.
package analysistest

import (
	"os"
	"os/exec"
	"testing"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/analysistest"

	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

// Run checks a rule's findings in some packages of the module in dir against their "// want" comments,
// as [analysistest.Run] does. Each message starts with its severity, as in "error: ".
func Run(t *testing.T, dir string, r *rule.Rule, settings rule.Settings, patterns ...string) {
	t.Helper()
	Download(t, dir, patterns...)
	analyzer := r.Analyzer(&settings)
	analyzer.Requires = append(analyzer.Requires, rule.Failures)
	run := analyzer.Run
	analyzer.Run = func(pass *analysis.Pass) (any, error) {
		var diagnostics []analysis.Diagnostic
		quiet := *pass
		quiet.Report = func(d analysis.Diagnostic) { diagnostics = append(diagnostics, d) }
		result, err := run(&quiet)
		for i, d := range diagnostics {
			d.Message = result.([]rule.Report)[i].Severity.String() + ": " + d.Message
			pass.Report(d)
		}
		return result, err
	}
	analysistest.Run(t, dir, analyzer, patterns...)
}

// Download fetches the modules that some packages of the module in dir need.
func Download(t testing.TB, dir string, patterns ...string) {
	t.Helper()
	list := exec.CommandContext(t.Context(), "go", append([]string{"list", "-deps"}, patterns...)...)
	list.Dir, list.Env = dir, append(os.Environ(), "GOWORK=off")
	if out, err := list.CombinedOutput(); err != nil {
		t.Fatalf("fetching the modules of %s: %v\n%s", dir, err, out)
	}
}
