package main

import (
	"errors"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	only    = flag.String("cli", "", "run this `program` alone, instead of tofu and, if it is on PATH, terraform")
	outputs = flag.String("outputs", "", "keep the output of each failing command in this `folder`")
)

// eachCLI runs a subtest for each CLI. Without OpenTofu, the test fails.
func eachCLI(t *testing.T, test func(t *testing.T, cli string)) {
	names := []string{"tofu"}
	if *only != "" {
		names = []string{*only}
	} else if _, err := exec.LookPath("terraform"); err == nil {
		names = append(names, "terraform")
	}
	for _, name := range names {
		t.Run(filepath.Base(name), func(t *testing.T) { test(t, must(exec.LookPath(name))(t)) })
	}
}

func TestBadResourcesFail(t *testing.T) {
	eachCase(t, func(t *testing.T, c *proofCase) {
		provider := badProvider
		if c.oldSDK {
			provider = oldProvider
		}
		eachCLI(t, func(t *testing.T, cli string) {
			w := newWorkspace(t, c, cli, must(provider())(t))
			w.take(t, c.steps[:c.failsAt])
			err := w.do(c.steps[c.failsAt])
			w.keepOutput(t)
			w.checkFailure(t, err)
			w.checkForecast(t)
			w.checkDiagnosis(t)
		})
	})
}

// checkFailure compares the outcome of the failing step with the case.
func (w *workspace) checkFailure(t *testing.T, outcome error) {
	if how, failed := errors.AsType[unmet](outcome); !failed || w.harm != "" && string(how) != w.harm {
		t.Fatalf("%q ends with %v, want it to fail: %s\n%s", w.steps[w.failsAt], outcome, w.harm, w.printed)
	}
	if missing := firstMissing(w.printed, strings.Split(w.output, "\n...\n")); missing != "" {
		t.Fatalf("the output lacks %q:\n%s", missing, w.printed)
	}
	crash := string(must(os.ReadFile(w.path(crashFile)))(t))
	if first, _, _ := strings.Cut(crash, "\n"); first != w.crash || crash != "" && !strings.Contains(crash, w.dir()) {
		t.Fatalf("want the panic %q, in the case's own code, but the provider's is:\n%s", w.crash, crash)
	}
}

// quotation matches the part of a finding's forecast that quotes the output. A description starts in lower case.
var quotation = regexp.MustCompile(`^[A-Z][^:,]*|"[^"]+"`)

// checkForecast compares the output with what the finding says that the user sees.
func (w *workspace) checkForecast(t *testing.T) {
	forecast := w.finding(t).Terraform
	quoted := strings.Trim(quotation.FindString(forecast), `"`)
	if terraformsError := strings.HasPrefix(w.output, "Error:") && !w.ownError && w.harm == ""; terraformsError != (quoted != "") ||
		firstMissing(w.printed, []string{quoted}) != "" {
		t.Errorf("the finding says that the user sees %q, but the output is:\n%s", forecast, w.printed)
	}
}

func TestGoodResourcesWork(t *testing.T) {
	eachCase(t, func(t *testing.T, c *proofCase) { works(t, c, must(goodProvider())(t)) })
}

// works takes all of a case's steps. The plan must then be empty, and a destroy must leave nothing behind.
func works(t *testing.T, c *proofCase, providerDir string) {
	eachCLI(t, func(t *testing.T, cli string) {
		w := newWorkspace(t, c, cli, providerDir)
		w.take(t, slices.Compact(slices.Concat(c.steps, []string{"settled", "destroy"})))
		if left := w.server.Widgets(); len(left) > 0 {
			t.Errorf("the destroy leaves %v behind", left)
		}
	})
}

func (w *workspace) take(t *testing.T, steps []string) {
	t.Helper()
	for _, step := range steps {
		if err := w.do(step); err != nil {
			t.Fatalf("%s: %v\n%s", step, err, w.printed)
		}
	}
}

func (w *workspace) keepOutput(t *testing.T) {
	if *outputs == "" {
		return
	}
	name := strings.ReplaceAll(w.name, "/", "_") + "." + filepath.Base(w.cli.ExecPath()) + ".txt"
	if err := errors.Join(os.MkdirAll(*outputs, 0o750), os.WriteFile(filepath.Join(*outputs, name), []byte(w.printed), 0o600)); err != nil {
		t.Fatal(err)
	}
}

// firstMissing returns the first excerpt that the output does not have after those before it, or "".
// The CLIs differ in case, and wrap and align their lines.
func firstMissing(output string, excerpts []string) string {
	plain := func(text string) string { return strings.ToLower(strings.Join(strings.Fields(text), " ")) }
	// Which of the two a crash gives is a race.
	output = plain(strings.ReplaceAll(output, "Error: Request cancelled", "Error: Plugin did not respond"))
	for _, excerpt := range excerpts {
		var found bool
		if _, output, found = strings.Cut(output, plain(excerpt)); !found {
			return excerpt
		}
	}
	return ""
}
