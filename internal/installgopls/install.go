// Package installgopls builds a gopls that has our analyzers. gopls takes no plugins,
// so this writes a small module that imports it, and installs that under a name of its own.
package installgopls

import (
	"bytes"
	"context"
	"embed"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"text/template"

	"github.com/tfprovidervet/tfprovidervet"
)

// Name is that of the installed program.
const Name = "tfprovidervet-gopls"

//go:embed *.tmpl
var templates embed.FS

// Install builds the wanted version of gopls or, if that is empty, the one for the user's Go.
// It returns the path of the program, which is where go install puts it.
func Install(ctx context.Context, wanted string, progress io.Writer) (path string, err error) {
	dir, err := os.MkdirTemp("", Name)
	if err != nil {
		return "", err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	source := filepath.Join(dir, "tfprovidervet")
	if err := os.CopyFS(source, tfprovidervet.Source); err != nil {
		return "", err
	}
	// In our own module, an older go command switches to a toolchain that can build it, if it is allowed to.
	goVersion, err := runGo(ctx, source, progress, "env", "GOVERSION")
	if err != nil {
		return "", err
	}
	goVersion, _, _ = strings.Cut(goVersion, " ") // experiments may follow
	chosen, err := choose(goVersion, wanted)
	if err != nil {
		return "", err
	}
	if err := writeModule(dir, chosen); err != nil {
		return "", err
	}
	_, _ = fmt.Fprintf(progress, "Building gopls %s with %s. The first time takes a minute or two.\n", chosen.Version, goVersion) // only a notice
	if _, err := runGo(ctx, dir, progress, "install", "-mod=mod", "-buildvcs=false"); err != nil {
		return "", err
	}
	return runGo(ctx, dir, progress, "list", "-mod=mod", "-buildvcs=false", "-f={{.Target}}")
}

func writeModule(dir string, r release) error {
	data := struct {
		release
		Name string
	}{r, Name}
	for _, name := range []string{"go.mod", "main.go"} {
		var text bytes.Buffer
		if err := template.Must(template.ParseFS(templates, name+".tmpl")).Execute(&text, data); err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(dir, name), text.Bytes(), 0o600); err != nil {
			return err
		}
	}
	return nil
}

func runGo(ctx context.Context, dir string, stderr io.Writer, args ...string) (string, error) {
	command := exec.CommandContext(ctx, "go", args...)
	command.Dir, command.Stderr = dir, stderr
	command.Env = append(command.Environ(), "GOWORK=off")
	out, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.TrimSpace(string(out)), nil
}
