// Package cli is the command line, and the entry point under go vet.
package cli

import (
	"bufio"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"runtime"
	"runtime/debug"

	"golang.org/x/term"

	"github.com/tfprovidervet/tfprovidervet/internal/baseline"
	"github.com/tfprovidervet/tfprovidervet/internal/report"
)

// The exit statuses.
const (
	exitClean       = 0
	exitFindings    = 1
	exitNotAnalysed = 2
)

// A command is one run of the program.
type command struct {
	*options
	// accepted holds the entries of the baseline.
	accepted []baseline.Entry
	stdout   *report.Printer
	stderr   io.Writer
	// width is that of the terminal on standard output, or 0 if it is none.
	width        int
	showProgress bool
}

// Main runs the program and returns its exit status.
func Main(args []string) (status int) {
	if calledByVet(args) {
		runVet(args)
	}
	paceCollector()
	stdout := bufio.NewWriter(os.Stdout)
	c := &command{stdout: &report.Printer{Out: stdout}, stderr: os.Stderr, showProgress: isTerminal(os.Stderr)}
	if isTerminal(os.Stdout) {
		c.width, _, _ = term.GetSize(int(os.Stdout.Fd())) // a terminal without a size gets the default
		if c.width <= 0 {
			c.width = defaultWidth
		}
		c.stdout.Colour = os.Getenv("NO_COLOR") == ""
	}
	defer func() {
		if cause := recover(); cause != nil {
			c.notef("tfprovidervet: internal error: %v", cause)
			status = exitNotAnalysed
		}
	}()

	status, closing, err := c.run(context.Background(), args)
	if err = errors.Join(err, stdout.Flush()); err != nil {
		c.notef("tfprovidervet: %v", err)
		return exitNotAnalysed
	}
	for _, line := range closing {
		c.notef("%s", line)
	}
	return status
}

const defaultWidth = 100

func isTerminal(file *os.File) bool {
	return term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb"
}

func (c *command) notef(format string, args ...any) {
	_, _ = fmt.Fprintf(c.stderr, format+"\n", args...) // there is nowhere else to say that this failed
}

// run returns the lines to print on standard error after the output.
func (c *command) run(ctx context.Context, args []string) (status int, closing []string, err error) {
	c.options, err = parseOptions(args)
	switch {
	case errors.Is(err, flag.ErrHelp):
		_, err = io.WriteString(c.stdout.Out, usage)
	case err != nil:
	case c.version:
		_, err = fmt.Fprintf(c.stdout.Out, "tfprovidervet %s (%s)\n", version(), runtime.Version())
	case c.subcommand == explainCommand:
		err = c.explain()
	case c.subcommand == installGoplsCommand:
		err = c.installGopls(ctx)
	case c.subcommand == diagnoseCommand:
		return c.diagnose(ctx)
	case c.subcommand == schemaCommand:
		return c.schema(ctx)
	default:
		return c.check(ctx)
	}
	return exitClean, nil, err
}

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
