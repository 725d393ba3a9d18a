//go:build unix

package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"syscall"
	"time"

	"github.com/tfprovidervet/tfprovidervet/internal/cache"
)

// A tool is a command line with caches of its own, which start empty.
type tool struct {
	program     string
	args        []string
	dir, caches string
	foundStatus int // the exit status that says there are findings
}

// A usage counts the tool and the processes that it starts.
type usage struct {
	cpu, wall time.Duration
	peak      int64 // bytes, of the largest process
}

func (u usage) String() string {
	return fmt.Sprintf("%.2f s CPU, %.2f s wall, %d MiB", u.cpu.Seconds(), u.wall.Seconds(), u.peak>>20)
}

func (t *tool) measure() (usage, error) {
	var stderr bytes.Buffer
	command := exec.Command(t.program, t.args...)
	command.Dir, command.Stderr = t.dir, &stderr
	command.Env = append(os.Environ(), "GOCACHE="+filepath.Join(t.caches, "go"), cache.Variable+"="+filepath.Join(t.caches, "own"))
	start := time.Now()
	err := command.Run()
	state := command.ProcessState
	if err != nil && state.ExitCode() != t.foundStatus {
		return usage{}, fmt.Errorf("%s: %w\n%s", filepath.Base(t.program), err, &stderr)
	}
	u := usage{cpu: state.UserTime() + state.SystemTime(), wall: time.Since(start), peak: state.SysUsage().(*syscall.Rusage).Maxrss}
	if runtime.GOOS != "darwin" { // which alone counts in bytes
		u.peak <<= 10
	}
	return u, nil
}
