package main

import (
	"bytes"
	"encoding/json"
	"flag"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"testing"

	"github.com/tfprovidervet/tfprovidervet/analysistest"
	"github.com/tfprovidervet/tfprovidervet/internal/providergen"
)

const modulePath = "example.test/terraform-provider-garden"

var seed = flag.Uint64("seed", 1, "the seed of the generated providers and edits")

// A module is a temporary Go module that requires both SDKs, for tests that a script cannot express.
type module struct {
	testing.TB
	dir string
	env []string
}

func newModule(t testing.TB) *module {
	t.Helper()
	const example = "../../examples/provider"
	analysistest.Download(t, example, "./...")
	m := &module{TB: t, dir: t.TempDir(), env: []string{"GOPROXY=off", "GOFLAGS=-buildvcs=false", "GOWORK=off", "TFPROVIDERVET_CACHE=off"}}
	m.check(copyFiles(example, m.dir, "go.mod", "go.sum"))
	return m
}

func (m *module) check(err error) {
	m.Helper()
	if err != nil {
		m.Fatal(err)
	}
}

func (m *module) path(name string) string { return filepath.Join(m.dir, name) }

func (m *module) read(name string) string {
	m.Helper()
	content, err := os.ReadFile(m.path(name))
	m.check(err)
	return string(content)
}

func (m *module) write(name, content string) {
	m.Helper()
	m.check(os.MkdirAll(filepath.Dir(m.path(name)), 0o700))
	m.check(os.WriteFile(m.path(name), []byte(content), 0o600))
}

// generate writes a provider in a folder of the module.
func (m *module) generate(p *providergen.Provider, folder string, style uint64) {
	m.Helper()
	m.check(p.Write(m.path(folder), path.Join(modulePath, folder), style))
}

// with returns the same module, with more in the environment of its commands.
func (m *module) with(env ...string) *module {
	return &module{m.TB, m.dir, append(m.env[:len(m.env):len(m.env)], env...)}
}

func (m *module) command(args ...string) *exec.Cmd {
	command := exec.CommandContext(m.Context(), "tfprovidervet", args...)
	command.Dir, command.Env = m.dir, append(os.Environ(), m.env...)
	return command
}

// An output is all that a user sees of a run.
type output struct {
	status         int
	stdout, stderr string
}

func (m *module) run(args ...string) output {
	var stdout, stderr bytes.Buffer
	command := m.command(args...)
	command.Stdout, command.Stderr = &stdout, &stderr
	if err := command.Run(); command.ProcessState == nil {
		m.Error(err)
	}
	return output{command.ProcessState.ExitCode(), stdout.String(), stderr.String()}
}

// decode runs a command that must end with the given status, and reads its JSON.
func (m *module) decode(into any, status int, args ...string) {
	m.Helper()
	out := m.run(append(args, "-format", "json")...)
	if out.status != status {
		m.Fatalf("exit status %d, want %d:\n%s", out.status, status, out.stderr)
	}
	m.check(json.Unmarshal([]byte(out.stdout), into))
}
