package main

import (
	"bytes"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"
)

// scratch holds what is built once for all cases.
var scratch string

func TestMain(m *testing.M) {
	var err error
	if scratch, err = os.MkdirTemp("", "proof"); err != nil {
		log.Fatal(err)
	}
	m.Run()
	if err := os.RemoveAll(scratch); err != nil {
		log.Print(err)
	}
}

// The folders that hold the provider binaries. Each is built when a case first needs it.
var (
	goodProvider  = sync.OnceValues(func() (string, error) { return buildProvider("good", ".", "") })
	badProvider   = sync.OnceValues(func() (string, error) { return buildProvider("bad", ".", "bad") })
	oldProvider   = sync.OnceValues(func() (string, error) { return buildProvider("old", "old", "") })
	fixedProvider = sync.OnceValues(func() (string, error) {
		source, err := fixedSource()
		if err != nil {
			return "", err
		}
		return buildProvider("fixed", source, "bad")
	})
)

func buildProvider(name, source, tags string) (string, error) {
	dir := filepath.Join(scratch, name)
	binary := filepath.Join(dir, "terraform-provider-sdk")
	if _, err := run(source, "go", "build", "-buildvcs=false", "-ldflags=-s", "-tags", tags, "-o", binary, "."); err != nil {
		return "", err
	}
	return dir, os.Link(binary, filepath.Join(dir, "terraform-provider-framework"))
}

// analyzer returns the tfprovidervet of this checkout.
var analyzer = sync.OnceValues(func() (string, error) {
	binary := filepath.Join(scratch, "tfprovidervet")
	_, err := run("..", "go", "build", "-buildvcs=false", "-o", binary, "./cmd/tfprovidervet")
	return binary, err
})

// fixedSource returns a copy of this module in which -fix has mended the bad resources that it can.
var fixedSource = sync.OnceValues(func() (string, error) {
	dir := filepath.Join(scratch, "source")
	if err := os.CopyFS(dir, os.DirFS(".")); err != nil {
		return "", err
	}
	_, err := runAnalyzer(dir, "-fix", "-tags", "bad")
	return dir, err
})

// run returns a command's standard output.
func run(dir, program string, args ...string) ([]byte, error) {
	var stderr bytes.Buffer
	cmd := exec.Command(program, args...)
	cmd.Dir, cmd.Stderr, cmd.Env = dir, &stderr, append(os.Environ(), "GOWORK=off")
	stdout, err := cmd.Output()
	if err != nil {
		err = fmt.Errorf("%s: %w\n%s", cmd, err, &stderr)
	}
	return stdout, err
}

// runAnalyzer does not take the exit status for findings as an error.
func runAnalyzer(dir string, args ...string) ([]byte, error) {
	binary, err := analyzer()
	if err != nil {
		return nil, err
	}
	stdout, err := run(dir, binary, args...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && exit.ExitCode() == 1 {
		err = nil
	}
	return stdout, err
}
