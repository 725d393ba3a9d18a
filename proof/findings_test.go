package main

import (
	"encoding/json"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
)

const module = "github.com/tfprovidervet/tfprovidervet/proof"

// A finding is one of tfprovidervet's JSON output.
type finding struct {
	Rule, File, Message string
	Line                int
	// Terraform is what the rule says that the user sees.
	Terraform string
}

func (f finding) position() string { return fmt.Sprintf("%s:%d", f.File, f.Line) }

// findingsOf runs tfprovidervet in dir, and makes the file names relative to this module.
func findingsOf(dir string, args ...string) ([]finding, error) {
	stdout, err := runAnalyzer(dir, args...)
	if err != nil {
		return nil, err
	}
	var document struct{ Findings []finding }
	if err := json.Unmarshal(stdout, &document); err != nil {
		return nil, fmt.Errorf("tfprovidervet %v: %w\n%s", args, err, stdout)
	}
	here, err := filepath.Abs(".")
	for i, f := range document.Findings {
		document.Findings[i].File = strings.TrimPrefix(f.File, filepath.ToSlash(here)+"/")
	}
	return document.Findings, err
}

// The findings in the whole module, with the default settings.
var (
	goodFindings = sync.OnceValues(func() ([]finding, error) { return findingsOf(".", "-format", "json") })
	badFindings  = sync.OnceValues(func() ([]finding, error) { return findingsOf(".", "-format", "json", "-tags", "bad") })
)

// flags returns what the case needs beyond the default settings.
func (c *proofCase) flags() []string {
	if c.oldTerraform {
		return []string{"-terraform", "1.3.7"}
	}
	return nil
}

// badSource returns where tfprovidervet must run to see the bad provider, and with which arguments.
func (c *proofCase) badSource() (dir string, args []string) {
	if c.oldSDK {
		return "old", []string{".", path.Join(module, c.dir())}
	}
	return ".", append(c.flags(), "-tags", "bad", "./...")
}

// own keeps the findings in the case's package.
func (c *proofCase) own(findings []finding) []finding {
	return slices.DeleteFunc(slices.Clone(findings), func(f finding) bool { return path.Dir(f.File) != c.dir() })
}

// finding returns the one finding in the bad resource, which must be its rule's, on the marked line.
func (c *proofCase) finding(t *testing.T) finding {
	all := badFindings
	if dir, args := c.badSource(); c.oldSDK || c.oldTerraform {
		all = func() ([]finding, error) { return findingsOf(dir, append([]string{"-format", "json"}, args...)...) }
	}
	found := c.own(must(all())(t))
	if want := c.faultyLine(t); len(found) != 1 || found[0].Rule != c.rule || found[0].position() != want {
		t.Fatalf("the bad resource has the findings %+v, want one of %s at %s", found, c.rule, want)
	}
	return found[0]
}

func TestBadResourcesAreReported(t *testing.T) {
	eachCase(t, func(t *testing.T, c *proofCase) { c.finding(t) })
}

func TestGoodProviderHasNoFindings(t *testing.T) {
	if found := must(goodFindings())(t); len(found) > 0 {
		t.Errorf("the good provider has the findings %+v", found)
	}
	eachCase(t, func(t *testing.T, c *proofCase) {
		if c.flags() == nil {
			return
		}
		if found := must(findingsOf(".", append(c.flags(), "-format", "json", "./"+c.dir())...))(t); len(found) > 0 {
			t.Errorf("with %v, the good resource has the findings %+v", c.flags(), found)
		}
	})
}

func TestBadProviderHasFindingsInTheCasesOnly(t *testing.T) {
	for _, f := range must(badFindings())(t) {
		if !strings.HasPrefix(f.File, "cases/") {
			t.Errorf("code that the cases share has the finding %+v", f)
		}
	}
}
