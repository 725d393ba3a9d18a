// Package driver runs analyzers over Go packages without compiling anything. The go command only
// lists the packages; each is then type-checked from source, with function bodies only where they are needed.
package driver

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"go/build"
	"go/version"
	"os"
	"os/exec"
	"os/signal"
	"regexp"
	"slices"
	"strings"
	"syscall"

	"golang.org/x/tools/go/packages"
)

// A Request says which packages to analyse.
type Request struct {
	Dir      string
	Tags     string
	Patterns []string
	// Overlay holds the contents to take for some files, in place of those on disk. Their imports must be the same.
	Overlay map[string][]byte
}

// list returns the packages that the patterns match, linked to all that they import.
func list(ctx context.Context, request Request, tests bool) ([]*packages.Package, error) {
	if info, err := os.Stat(request.Dir); err != nil || !info.IsDir() {
		return nil, fmt.Errorf("there is no directory %s", request.Dir)
	}
	if _, err := exec.LookPath("go"); err != nil {
		return nil, errors.New("the go command is not on PATH, and is needed to list the packages")
	}
	// The go command runs in a process group of its own, which Ctrl-C does not reach. Later, the signal just ends this program.
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	config := &packages.Config{
		// Without a C compiler the go command would leave out the files that use cgo. Here they need none.
		Env:     append(os.Environ(), "CGO_ENABLED="+cmp.Or(os.Getenv("CGO_ENABLED"), "1")),
		Context: ctx, Dir: request.Dir, Tests: tests,
		Mode: packages.NeedName | packages.NeedFiles | packages.NeedImports | packages.NeedDeps | packages.NeedModule | packages.NeedForTest,
	}
	if request.Tags != "" {
		config.BuildFlags = []string{"-tags=" + request.Tags}
	}
	roots, err := packages.Load(config, request.Patterns...)
	if ctx.Err() != nil {
		return nil, errors.New("interrupted")
	}
	if err == nil && !slices.ContainsFunc(roots, func(pkg *packages.Package) bool { return len(pkg.GoFiles) > 0 }) {
		if !inModule(ctx, request.Dir) {
			err = errNoModule
		} else if len(roots) == 0 {
			err = fmt.Errorf("no Go packages match %s", strings.Join(request.Patterns, " "))
		}
	}
	if err != nil {
		return nil, explain(err, request.Dir)
	}
	roots = slices.DeleteFunc(roots, isTestProgram)
	return roots, checkGoVersion(roots)
}

// checkGoVersion refuses code in a version of the language that the type checker in this program does not know.
func checkGoVersion(roots []*packages.Package) error {
	tags := build.Default.ReleaseTags
	known := tags[len(tags)-1]
	for _, pkg := range roots {
		if m := pkg.Module; m != nil && version.Compare(version.Lang("go"+m.GoVersion), known) > 0 {
			return fmt.Errorf("the module %s is written for go%s, and this tfprovidervet was built with %s; build it again with go%[2]s or later", m.Path, m.GoVersion, known)
		}
	}
	return nil
}

var errNoModule = errors.New("go.mod file not found")

func inModule(ctx context.Context, dir string) bool {
	command := exec.CommandContext(ctx, "go", "env", "GOMOD", "GOWORK")
	command.Dir = dir
	out, err := command.Output()
	return err != nil || strings.Contains(string(out), "go.mod") || strings.Contains(string(out), "go.work")
}

var goCommandNoise = regexp.MustCompile(`(?m)^(err: exit status \d+: stderr: |go: (downloading|finding|found) .*\n|go: )+`)

// explain makes one sentence of what the go command printed.
func explain(err error, dir string) error {
	text := err.Error()
	if strings.Contains(text, errNoModule.Error()) || strings.Contains(text, "does not contain main module") {
		return fmt.Errorf("there is no go.mod in %s or above it; run this in the provider's module, or name that with -C", dir)
	}
	return errors.New(oneLine(goCommandNoise.ReplaceAllString(text, "")))
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
