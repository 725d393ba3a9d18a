package hosts

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/google/go-cmp/cmp"
)

// A finding is what every host has to agree on.
type finding struct {
	File                    string
	Line, Column            int
	Rule, Severity, Message string
}

func (f finding) brief() string {
	return fmt.Sprintf("%s:%d %s %s", f.File, f.Line, f.Severity, f.Rule)
}

func (f finding) whole() string {
	return fmt.Sprintf("%s at column %d: %s", f.brief(), f.Column, f.Message)
}

func (f finding) withoutSeverity() string {
	f.Severity = ""
	return f.whole()
}

func spell(findings []finding, form func(finding) string) []string {
	var lines []string
	for _, f := range findings {
		lines = append(lines, form(f))
	}
	slices.Sort(lines)
	return lines
}

// same compares findings in one form.
func (f folder) same(host string, want, got []finding, form func(finding) string) {
	f.Helper()
	if diff := cmp.Diff(spell(want, form), spell(got, form)); diff != "" {
		f.Errorf("-command line +%s:\n%s", host, diff)
	}
}

func (f folder) exactly(got []finding, want ...string) {
	f.Helper()
	if diff := cmp.Diff(slices.Sorted(slices.Values(want)), spell(got, finding.brief)); diff != "" {
		f.Errorf("-want +got:\n%s", diff)
	}
}

func (f folder) commandLine(program string, flags ...string) (findings []finding) {
	f.Helper()
	stdout, _ := f.run(1, program, append(flags, "-format=json")...)
	var document struct {
		Findings []struct {
			finding
			Generated bool
		}
	}
	check(json.Unmarshal([]byte(stdout), &document))
	for _, found := range document.Findings {
		if found.Generated {
			found.Message += " [generated file]" // as in its text format
		}
		findings = append(findings, found.finding)
	}
	return findings
}

// vetLine leaves out the related places, which start with a tab.
var vetLine = regexp.MustCompile(`(?m)^(\S+\.go):(\d+):(\d+): (\S.*) \((\w+)\)$`)

func (f folder) vet(tool string, args ...string) (findings []finding) {
	f.Helper()
	_, stderr := f.run(1, "go", append([]string{"vet", "-vettool=" + tool}, args...)...)
	for _, m := range vetLine.FindAllStringSubmatch(stderr, -1) {
		findings = append(findings, finding{File: filepath.Clean(m[1]), Line: must(strconv.Atoi(m[2])), Column: must(strconv.Atoi(m[3])), Message: m[4], Rule: m[5]})
	}
	return findings
}

var issueText = regexp.MustCompile(`^(error|warning|audit): (.*?) \((\w+)\)( \[\S+:\d+: .*\])?$`)

// golangci runs under the folder's .golangci.yml, which starts as the example.
func (f folder) golangci(args ...string) (findings []finding) {
	f.Helper()
	stdout, _ := f.run(1, "golangci-lint", append([]string{"run", "--allow-parallel-runners", "--enable-only=tfprovidervet", "--output.json.path=stdout", "--show-stats=false"}, args...)...)
	var document struct {
		Issues []struct {
			Text, Severity string
			Pos            struct {
				Filename     string
				Line, Column int
			}
		}
	}
	check(json.Unmarshal([]byte(stdout), &document))
	for _, issue := range document.Issues {
		m := issueText.FindStringSubmatch(issue.Text)
		if m == nil || issue.Severity != strings.Replace(m[1], "audit", "note", 1) {
			f.Fatalf("unexpected issue %+v", issue)
		}
		findings = append(findings, finding{issue.Pos.Filename, issue.Pos.Line, issue.Pos.Column, m[3], m[1], m[2]})
	}
	return findings
}

// gopls opens every file in the editor.
func (f folder) gopls(flags ...string) []finding {
	f.Helper()
	var steps []step
	check(fs.WalkDir(os.DirFS(f.path), ".", func(name string, _ fs.DirEntry, err error) error {
		if strings.HasSuffix(name, ".go") {
			steps = append(steps, step{File: name})
		}
		return err
	}))
	screens := f.with("TFPROVIDERVET_FLAGS=" + strings.Join(flags, " ")).editor(steps...)
	return screens[len(screens)-1].findings()
}
