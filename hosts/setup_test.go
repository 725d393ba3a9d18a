// Package hosts tests the analyzers in the real programs that run them, and each way to install them.
// It is a module of its own because it requires golangci-lint. Run it with "make hosts".
package hosts

import (
	"bytes"
	"errors"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"
)

var (
	// root is the checkout. The Makefile has built tfprovidervet and golangci-lint into its bin.
	root = must(filepath.Abs(".."))
	// scratch holds what several tests share.
	scratch string
)

func TestMain(m *testing.M) {
	scratch = must(os.MkdirTemp("", "hosts"))
	check(os.Setenv("PATH", strings.Join([]string{filepath.Join(scratch, "bin"), filepath.Join(root, "bin"), os.Getenv("PATH")}, string(os.PathListSeparator))))
	check(os.Setenv("GOWORK", "off"))
	// The tests share these caches, so that a finding which outlives an edit or a setting shows up.
	for _, cache := range []string{"GOLANGCI_LINT_CACHE", "GOPLSCACHE", "XDG_STATE_HOME"} {
		check(os.Setenv(cache, filepath.Join(scratch, cache)))
	}
	m.Run()
	check(os.RemoveAll(scratch))
}

func check(err error) {
	if err != nil {
		log.Panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

// A folder is where a test runs programs.
type folder struct {
	testing.TB
	path string
	env  []string
}

func emptyFolder(t testing.TB) folder {
	return folder{TB: t, path: must(filepath.EvalSymlinks(t.TempDir()))}
}

// newProvider unpacks testdata/provider.txtar into a module that requires the real SDKs.
func newProvider(t *testing.T) folder {
	f := emptyFolder(t)
	f.unpack("testdata/provider.txtar")
	for _, name := range []string{"provider/go.mod", "provider/go.sum", "golangci-lint/.golangci.yml"} {
		f.write(filepath.Base(name), string(must(os.ReadFile(filepath.Join(root, "examples", name)))))
	}
	f.run(0, "go", "list", "-deps", "./...") // downloads them
	return f
}

func (f folder) unpack(archive string) {
	check(os.CopyFS(f.path, must(txtar.FS(must(txtar.ParseFile(archive))))))
}

func (f folder) with(env ...string) folder {
	f.env = append(env, f.env...)
	return f
}

func (f folder) read(name string) string {
	return string(must(os.ReadFile(filepath.Join(f.path, name))))
}

func (f folder) write(name, text string) {
	path := filepath.Join(f.path, name)
	check(os.MkdirAll(filepath.Dir(path), 0o700))
	check(os.WriteFile(path, []byte(text), 0o600))
}

func (f folder) edit(name, from, to string) {
	f.Helper()
	f.contains(f.read(name), from)
	f.write(name, strings.Replace(f.read(name), from, to, 1))
}

func (f folder) contains(text, want string) {
	f.Helper()
	if !strings.Contains(text, want) {
		f.Fatalf("%q is not in:\n%s", want, text)
	}
}

// run ends the test unless the program exits with the status.
func (f folder) run(status int, program string, args ...string) (stdout, stderr string) {
	f.Helper()
	var out, errs bytes.Buffer
	command := exec.CommandContext(f.Context(), program, args...)
	command.Dir, command.Stdout, command.Stderr = f.path, &out, &errs
	command.Env = append(command.Environ(), f.env...)
	if err := command.Run(); err != nil && !errors.As(err, new(*exec.ExitError)) {
		f.Fatal(err)
	}
	if got := command.ProcessState.ExitCode(); got != status {
		f.Fatalf("%s exits with %d, want %d\n%s%s", command, got, status, &out, &errs)
	}
	return out.String(), errs.String()
}

// output runs a program that must succeed, and returns its one line.
func (f folder) output(program string, args ...string) string {
	f.Helper()
	stdout, _ := f.run(0, program, args...)
	return strings.TrimSpace(stdout)
}
