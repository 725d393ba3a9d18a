package passes_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tfprovidervet/tfprovidervet/analysistest"
	"github.com/tfprovidervet/tfprovidervet/passes"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

// TestFixes also checks that each line marked "// left:" has a finding, so that it is a fix that was declined.
func TestFixes(t *testing.T) {
	t.Parallel()
	remaining := analysistest.RunFixes(t, "../testdata/current", "fixes", rule.Settings{}, passes.All...)
	sources, _ := filepath.Glob("../testdata/current/fixes/*.go")
	for _, source := range sources {
		text, err := os.ReadFile(source + ".golden")
		if os.IsNotExist(err) {
			text, err = os.ReadFile(source)
		}
		if err != nil {
			t.Fatal(err)
		}
		for i, line := range strings.Split(string(text), "\n") {
			isHere := func(r rule.Report) bool {
				return filepath.Base(r.Position.Filename) == filepath.Base(source) && r.Position.Line == i+1
			}
			if strings.Contains(line, "// left:") && !slices.ContainsFunc(remaining, isHere) {
				t.Errorf("%s has no finding at %s", source, strings.TrimSpace(line))
			}
		}
	}
}
