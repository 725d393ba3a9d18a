//go:build unix

package main

import (
	"bytes"
	"errors"
	"os"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/tfprovidervet/tfprovidervet/internal/providergen"
)

// TestInterruptLeavesNoChild stops a run while the go command is busy, as it is during a download.
func TestInterruptLeavesNoChild(t *testing.T) {
	t.Parallel()
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM} {
		m := newModule(t)
		m.check(syscall.Mkfifo(m.path("started"), 0o600))
		m.write("slow/go", "#!/bin/sh\necho $$ >started\nexec sleep 600\n")
		m.check(os.Chmod(m.path("slow/go"), 0o700))
		var stderr bytes.Buffer
		command := m.with("PATH=" + m.path("slow") + ":" + os.Getenv("PATH")).command()
		command.Stderr = &stderr
		m.check(command.Start())
		child, err := strconv.Atoi(strings.Fields(m.read("started"))[0])
		m.check(err)

		m.check(command.Process.Signal(signal))
		if err := command.Wait(); command.ProcessState.ExitCode() != 2 || stderr.String() != "tfprovidervet: interrupted\n" {
			t.Errorf("on %v: %v\n%s", signal, err, &stderr)
		}
		if err := syscall.Kill(child, syscall.SIGKILL); !errors.Is(err, syscall.ESRCH) {
			t.Errorf("on %v, the go command was left running", signal)
		}
	}
}

// TestOutputThatIsLost checks that a run fails if its findings go nowhere, quietly if the reader has left.
func TestOutputThatIsLost(t *testing.T) {
	t.Parallel()
	m := newModule(t)
	m.generate(providergen.New("garden", *seed, providergen.Size{Resources: 1, Attributes: 11}), "garden", *seed)
	runInto := func(stdout *os.File) (*os.ProcessState, string) {
		var stderr bytes.Buffer
		command := m.command()
		command.Stdout, command.Stderr = stdout, &stderr
		if err := command.Run(); command.ProcessState == nil {
			t.Fatal(err)
		}
		m.check(stdout.Close())
		return command.ProcessState, stderr.String()
	}

	reader, writer, err := os.Pipe()
	m.check(errors.Join(err, reader.Close()))
	if state, stderr := runInto(writer); state.Sys().(syscall.WaitStatus).Signal() != syscall.SIGPIPE || stderr != "" {
		t.Errorf("into a closed pipe: %v\n%s", state, stderr)
	}

	readOnly, err := os.Open(m.path("go.mod"))
	m.check(err)
	if state, stderr := runInto(readOnly); state.ExitCode() != 2 || !strings.HasPrefix(stderr, "tfprovidervet: write ") {
		t.Errorf("into a file that cannot be written: %v\n%s", state, stderr)
	}
}
