package report_test

import (
	"go/token"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tfprovidervet/tfprovidervet/internal/report"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

func TestAnnotated(t *testing.T) {
	dir := t.TempDir()
	file := filepath.Join(dir, "a.go")
	if err := os.WriteFile(file, []byte("\t\"größe\": {}, // \x1b[2J\r\n\t\tré := d.Set(key)\r\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	at := func(line, column int) token.Position {
		return token.Position{Filename: file, Line: line, Column: column}
	}
	findings := []rule.Report{{
		Rule: "unknownkey", Severity: rule.Error, Position: at(2, 10), End: at(2, 20),
		Message: "a message that is too long for one narrow line", Terraform: "Invalid address",
		Related: []rule.Place{{Position: at(1, 2), Message: "declared here"}},
	}}
	var out strings.Builder
	(&report.Printer{Out: &out, Dir: dir}).Annotated(findings, 44)
	want := `a.go:2:10: error (unknownkey)
  a message that is too long for one
  narrow line
     2 | ré := d.Set(key)
       |       ^^^^^^^^^^
  a.go:1:2: declared here
     1 | "größe": {}, // ` + "\ufffd" + `[2J
  In Terraform: Invalid address

`
	if out.String() != want {
		t.Errorf("got\n%s\nwant\n%s", out.String(), want)
	}

	out.Reset()
	(&report.Printer{Out: &out, Dir: dir, Colour: true}).Annotated(findings, 44)
	if !strings.Contains(out.String(), "\x1b[1;31merror\x1b[0m") {
		t.Errorf("no colour in %q", out.String())
	}
}

func TestLongLineIsCutToTheTerminal(t *testing.T) {
	dir := t.TempDir()
	file := filepath.Join(dir, "a.go")
	if err := os.WriteFile(file, []byte("\treturn fail(\""+strings.Repeat("long ", 30)+"\")\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	at := token.Position{Filename: file, Line: 1, Column: 9}
	var out strings.Builder
	(&report.Printer{Out: &out, Dir: dir}).Annotated([]rule.Report{{Position: at, End: token.Position{Column: 167}}}, 40)
	if want := "     1 | return fail(\"long long long lo…\n       |        " + strings.Repeat("^", 24) + "\n"; !strings.Contains(out.String(), want) {
		t.Errorf("got\n%s\nwant\n%s", out.String(), want)
	}
}
