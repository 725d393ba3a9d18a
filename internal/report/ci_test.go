package report_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"go/token"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tfprovidervet/tfprovidervet/internal/report"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

// awkward returns a finding whose file and text mean something to GitHub and to SARIF.
func awkward(t *testing.T) (dir string, f rule.Report) {
	dir = t.TempDir()
	file := filepath.Join(dir, "a, 50%.go")
	if err := os.WriteFile(file, []byte("\ufeffpackage p\r\n\t\"é😀\": set(k)\r\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	at := func(line, column int) token.Position {
		return token.Position{Filename: file, Line: line, Column: column}
	}
	return dir, rule.Report{
		Rule: "unknownkey", Severity: rule.Audit, Position: at(2, 12), End: at(2, 18), Within: "read", Attribute: "k",
		Message: "no \"%0A\r\n::error::[x](y){0}\"", Terraform: "fails", Related: []rule.Place{{Position: at(1, 4), Message: "declared"}},
		Subjects: []rule.Subject{{Label: "acme_disk"}}, Fix: &rule.Fix{Message: "Respell", File: file, Edits: []rule.Edit{{Start: 29, End: 30, Text: "key"}}},
	}
}

func TestGitHub(t *testing.T) {
	dir, f := awkward(t)
	var out strings.Builder
	(&report.Printer{Out: &out, Dir: dir}).GitHub([]rule.Report{f})
	want := `::notice file=a%2C 50%25.go,line=2,col=9,endColumn=15,title=tfprovidervet unknownkey::` +
		`a, 50%25.go:2:12: no "%250A%0D%0A::error::[x](y){0}" (unknownkey)%0Aa, 50%25.go:1:4: declared%0AIn Terraform: fails` + "\n"
	if out.String() != want {
		t.Errorf("got\n%swant\n%s", out.String(), want)
	}
}

// sarifResults returns the fields of each result as compact JSON.
func sarifResults(t *testing.T, dir string, findings ...rule.Report) []map[string]json.RawMessage {
	var out, compact bytes.Buffer
	run := report.Run{Rules: []report.Description{{Name: "diffkey"}, {Name: "unknownkey"}}}
	var log struct {
		Runs []struct{ Results []map[string]json.RawMessage }
	}
	if err := errors.Join((&report.Printer{Out: &out, Dir: dir}).SARIF(run, findings), json.Compact(&compact, out.Bytes()), json.Unmarshal(compact.Bytes(), &log)); err != nil {
		t.Fatal(err)
	}
	return log.Runs[0].Results
}

func TestSARIF(t *testing.T) {
	dir, f := awkward(t)
	const artifact = `"artifactLocation":{"uri":"a,%2050%25.go","uriBaseId":"%SRCROOT%"}`
	got := sarifResults(t, dir, f)[0]
	for field, want := range map[string]string{
		"ruleIndex":        `1`,
		"level":            `"note"`,
		"message":          `{"text":"no \"%0A\r\n::error::\\[x\\](y){{0}}\""}`,
		"locations":        `[{"physicalLocation":{` + artifact + `,"region":{"startLine":2,"startColumn":9,"endLine":2,"endColumn":15}}}]`,
		"relatedLocations": `[{"id":1,"physicalLocation":{` + artifact + `,"region":{"startLine":1,"startColumn":1}},"message":{"text":"declared"}}]`,
		"fixes": `[{"description":{"text":"Respell"},"artifactChanges":[{` + artifact +
			`,"replacements":[{"deletedRegion":{"startLine":2,"startColumn":13,"endLine":2,"endColumn":14},"insertedContent":{"text":"key"}}]}]}]`,
		// Services keep this value, so a change to it needs a new name.
		"partialFingerprints": `{"tfprovidervet/v1":"221fddf02d6434c1de241ecf3bfad4eb:1"}`,
	} {
		if string(got[field]) != want {
			t.Errorf("%s is\n%s, want\n%s", field, got[field], want)
		}
	}
}

func TestFingerprints(t *testing.T) {
	dir, f := awkward(t)
	otherDir, moved := awkward(t)
	moved.Position.Line, moved.Message, moved.Severity = 1, "reworded", rule.Error
	other := f
	other.Attribute = "other"
	const field = "partialFingerprints"
	results := sarifResults(t, dir, other, f, f)
	if got := sarifResults(t, otherDir, moved)[0][field]; !bytes.Equal(got, results[1][field]) {
		t.Errorf("%s became %s", results[1][field], got)
	}
	if bytes.Equal(results[0][field], results[1][field]) || bytes.Equal(results[1][field], results[2][field]) {
		t.Errorf("two findings have %s", results[1][field])
	}
}
