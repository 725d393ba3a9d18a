package suspect_test

import (
	"go/token"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/txtar"

	"github.com/tfprovidervet/tfprovidervet/analysistest"
	"github.com/tfprovidervet/tfprovidervet/internal/diagnose/problem"
	"github.com/tfprovidervet/tfprovidervet/internal/diagnose/source"
	"github.com/tfprovidervet/tfprovidervet/internal/diagnose/suspect"
	"github.com/tfprovidervet/tfprovidervet/internal/driver"
	"github.com/tfprovidervet/tfprovidervet/passes"
	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/buildmodel"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

// TestFirstSuspect diagnoses each text of testdata/MODULE.txtar in that module's diagnose folder.
func TestFirstSuspect(t *testing.T) {
	for _, module := range []string{"current", "sdk-2.9.0"} {
		root, err := filepath.Abs(filepath.Join("../../../testdata", module))
		must(t, err)
		archive, err := txtar.ParseFile(filepath.Join("testdata", module+".txtar"))
		must(t, err)
		marked := marks(t, root)
		var searches []*suspect.Search
		for _, text := range archive.Files {
			log, err := problem.Read(strings.NewReader(strings.ReplaceAll(string(text.Data), "LINE", strconv.Itoa(marked[text.Name].Line))))
			must(t, err)
			searches = append(searches, suspect.NewSearch(log, root))
		}
		analyse(t, root, searches)

		for i, text := range archive.Files {
			want, isMarked := marked[text.Name]
			switch diagnoses := searches[i].Conclude(); {
			case len(diagnoses) != 1 || isMarked == strings.HasPrefix(text.Name, "none:"):
				t.Errorf("%s: %d diagnoses, and the mark is at %v", text.Name, len(diagnoses), want)
			case !isMarked:
				if len(diagnoses[0].Suspects) > 0 || len(diagnoses[0].Notes) == 0 {
					t.Errorf("%s: want a note and no suspect, got %+v", text.Name, diagnoses[0])
				}
			case len(diagnoses[0].Suspects) == 0:
				t.Errorf("%s: no suspect: %s", text.Name, diagnoses[0].Summary())
			default:
				if got := diagnoses[0].Suspects[0]; got.Filename != want.Filename || got.Line != want.Line {
					t.Errorf("%s: got %v (%s), want %v", text.Name, got.Position, got.Reason, want)
				}
			}
		}
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func marks(t *testing.T, root string) map[string]token.Position {
	t.Helper()
	marked := map[string]token.Position{}
	for _, file := range append(source.Siblings(filepath.Join(root, "diagnose")), source.Siblings(filepath.Join(root, "diagnose", "widgets"))...) {
		content, err := os.ReadFile(file)
		must(t, err)
		for i, line := range strings.Split(string(content), "\n") {
			if _, name, ok := strings.Cut(line, "// first: "); ok {
				marked[name] = token.Position{Filename: file, Line: i + 1}
			}
		}
	}
	return marked
}

func analyse(t *testing.T, root string, searches []*suspect.Search) {
	t.Helper()
	analysistest.Download(t, root, "./diagnose/...")
	run := &driver.Run{Request: driver.Request{Dir: root, Patterns: []string{"./diagnose/..."}}, Analyzers: rule.Analyzers(passes.All, &rule.Settings{Audit: true})}
	run.Visit = func(results map[*analysis.Analyzer]any) {
		var reports []rule.Report
		for _, result := range results {
			more, _ := result.([]rule.Report)
			reports = append(reports, more...)
		}
		for _, search := range searches {
			search.Visit(results[buildmodel.Analyzer].(*provider.Package), reports)
		}
	}
	problems, err := run.Do(t.Context())
	if must(t, err); len(problems) > 0 {
		t.Fatal(problems)
	}
}
