package analysistest

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/aymanbagabas/go-udiff"
	"golang.org/x/tools/go/analysis"

	"github.com/tfprovidervet/tfprovidervet/internal/driver"
	"github.com/tfprovidervet/tfprovidervet/internal/patch"
	"github.com/tfprovidervet/tfprovidervet/internal/report"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

// RunFixes applies the fixes of some rules to the package in a folder of the module in dir, as -fix
// does, but in memory. Each file that changes must then equal the file of its name plus ".golden", and each
// file that has such a twin must change. The result must type-check and leave nothing to fix.
//
// It returns the findings that remain.
func RunFixes(t *testing.T, dir, folder string, settings rule.Settings, rules ...*rule.Rule) []rule.Report {
	t.Helper()
	dir, err := filepath.Abs(dir)
	must(t, err)
	Download(t, dir, "./"+folder)
	var last patch.Analysis
	analyse := func(contents map[string][]byte) (_ patch.Analysis, err error) {
		last = patch.Analysis{}
		run := &driver.Run{
			Request: driver.Request{Dir: dir, Patterns: []string{"./" + folder}, Overlay: contents}, Analyzers: rule.Analyzers(rules, &settings),
			Visit: func(results map[*analysis.Analyzer]any) {
				for _, result := range results {
					reports, _ := result.([]rule.Report)
					last.Findings = append(last.Findings, reports...)
				}
			},
		}
		last.Problems, err = run.Do(t.Context())
		report.Sort(last.Findings)
		return last, err
	}
	first, err := analyse(nil)
	must(t, err)
	for _, problem := range first.Problems {
		t.Fatalf("package %s %s: %v", problem.Package, problem.What, errors.Join(problem.Errors...))
	}
	set, err := patch.Settle(first, analyse)
	must(t, err)
	for _, skip := range set.Skipped(last.Findings) {
		t.Errorf("%s: not fixed: %v", skip.Position, skip.Reason)
	}
	for _, finding := range last.Findings {
		if finding.Fixable() {
			t.Errorf("%s: %q is still to be done", finding.Position, finding.Fix.Message)
		}
	}
	compareWithGolden(t, filepath.Join(dir, folder), set.Contents())
	return last.Findings
}

func compareWithGolden(t *testing.T, folder string, fixed map[string][]byte) {
	t.Helper()
	entries, err := os.ReadDir(folder)
	must(t, err)
	for _, entry := range entries {
		name := filepath.Join(folder, entry.Name())
		got, changed := fixed[name]
		switch want, err := os.ReadFile(name + ".golden"); {
		case errors.Is(err, fs.ErrNotExist) && !changed:
		case errors.Is(err, fs.ErrNotExist):
			original, err := os.ReadFile(name)
			must(t, err)
			t.Errorf("%s has no golden file, and is changed:\n%s", name, udiff.Unified("original", "fixed", string(original), string(got)))
		case err != nil:
			t.Error(err)
		case !changed:
			t.Errorf("%s has a golden file, and is not changed", name)
		case string(got) != string(want):
			t.Errorf("%s differs from its golden file:\n%s", name, udiff.Unified("golden", "fixed", string(want), string(got)))
		}
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
