package passes_test

import (
	"go/token"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/tools/go/analysis"

	"github.com/tfprovidervet/tfprovidervet/analysistest"
	"github.com/tfprovidervet/tfprovidervet/internal/driver"
	"github.com/tfprovidervet/tfprovidervet/passes"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

// TestAudit checks that each line marked "// audit" has a finding with that setting. TestRules shows that it has none without.
func TestAudit(t *testing.T) {
	t.Parallel()
	root, err := filepath.Abs("../testdata/current")
	if err != nil {
		t.Fatal(err)
	}
	var patterns []string
	for _, r := range passes.All {
		patterns = append(patterns, "./"+r.Name)
	}
	analysistest.Download(t, root, patterns...)
	found := map[token.Position]bool{}
	run := &driver.Run{
		Request: driver.Request{Dir: root, Patterns: patterns}, Analyzers: rule.Analyzers(passes.All, &rule.Settings{Audit: true}),
		Visit: func(results map[*analysis.Analyzer]any) {
			for _, result := range results {
				reports, _ := result.([]rule.Report)
				for _, r := range reports {
					if at := r.Position; r.Severity == rule.Audit && r.Rule == filepath.Base(filepath.Dir(at.Filename)) {
						found[token.Position{Filename: at.Filename, Line: at.Line}] = true
					}
				}
			}
		},
	}
	if problems, err := run.Do(t.Context()); err != nil || len(problems) > 0 {
		t.Fatal(err, problems)
	}
	for _, pattern := range patterns {
		sources, _ := filepath.Glob(filepath.Join(root, pattern, "*.go"))
		for _, source := range sources {
			text, err := os.ReadFile(source)
			if err != nil {
				t.Fatal(err)
			}
			for i, line := range strings.Split(string(text), "\n") {
				if at := (token.Position{Filename: source, Line: i + 1}); strings.Contains(line, "// audit") && !found[at] {
					t.Errorf("%s has no audit finding", at)
				}
			}
		}
	}
}
