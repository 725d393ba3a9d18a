package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/tfprovidervet/tfprovidervet/analysistest"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"tfprovidervet": main}) }

// TestScripts runs each script in a module that requires the real SDKs.
func TestScripts(t *testing.T) {
	example, err := filepath.Abs("../../examples/provider")
	if err != nil {
		t.Fatal(err)
	}
	analysistest.Download(t, example, "./...")
	// Some scripts make the go command look at all of the module graph, and they have no network.
	if out, err := exec.CommandContext(t.Context(), "go", "-C", example, "mod", "graph").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	caches, err := exec.CommandContext(t.Context(), "go", "env", "GOMODCACHE", "GOCACHE").Output()
	if err != nil {
		t.Fatal(err)
	}
	moduleCache, buildCache, _ := strings.Cut(strings.TrimSpace(string(caches)), "\n")
	testscript.Run(t, testscript.Params{
		Dir: "testdata", RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			tool, err := exec.LookPath("tfprovidervet")
			if err != nil {
				return err
			}
			env.Vars = append(env.Vars, "EXAMPLE="+example, "TOOL="+tool,
				"GOMODCACHE="+moduleCache, "GOCACHE="+buildCache, "GOPROXY=off", "GOFLAGS=-buildvcs=false",
				"TFPROVIDERVET_CACHE="+filepath.Join(env.WorkDir, ".cache"))
			return copyFiles(example, env.WorkDir, "go.mod", "go.sum")
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"status": status, "windows": windows, "sarif": sarif},
	})
}

func copyFiles(from, to string, names ...string) error {
	for _, name := range names {
		content, err := os.ReadFile(filepath.Join(from, name))
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(to, name), content, 0o600); err != nil {
			return err
		}
	}
	return nil
}

// status runs a command, and checks its exit status against the first argument.
func status(ts *testscript.TestScript, _ bool, args []string) {
	got := "exit status 0"
	if err := ts.Exec(args[1], args[2:]...); err != nil {
		got = err.Error()
	}
	if got != "exit status "+args[0] {
		ts.Fatalf("%s, want %s", got, args[0])
	}
}

// windows saves a file again with a byte order mark and CRLF.
func windows(ts *testscript.TestScript, _ bool, args []string) {
	text := "\ufeff" + strings.ReplaceAll(ts.ReadFile(args[0]), "\n", "\r\n")
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(text), 0o600))
}
