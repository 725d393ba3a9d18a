package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/tfprovidervet/tfprovidervet/analysistest"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"customrule": main}) }

// module is any that requires the real SDKs.
func module(t *testing.T) string {
	dir, err := filepath.Abs("../../testdata/current")
	if err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestSecretCopy(t *testing.T) {
	analysistest.Run(t, module(t), secretCopy, rule.Settings{}, "./secretcopy")
}

func TestProgram(t *testing.T) {
	for args, want := range map[string]string{
		"-checks secretcopy ./secretcopy":               `"hint" gets the value of the sensitive "password"; make it Sensitive too (secretcopy)`,
		"-checks secretcopy -format sarif ./secretcopy": `"ruleId": "secretcopy"`,
		"explain secretcopy":                            secretCopy.Doc,
	} {
		program := exec.CommandContext(t.Context(), "customrule", strings.Fields(args)...)
		program.Dir = module(t)
		if out, err := program.CombinedOutput(); !strings.Contains(string(out), want) {
			t.Errorf("%s (%v):\n%s", args, err, out)
		}
	}
}

func TestPageShowsThisProgram(t *testing.T) {
	program, err := os.ReadFile("main.go")
	if err != nil {
		t.Fatal(err)
	}
	page, err := os.ReadFile("../../docs/custom-rules.md")
	if _, code, _ := strings.Cut(string(program), ")\n\n"); err != nil || !strings.Contains(string(page), code) {
		t.Errorf("docs/custom-rules.md lacks the code of main.go (%v)", err)
	}
}
