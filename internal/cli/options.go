package cli

import (
	"cmp"
	_ "embed"
	"errors"
	"flag"
	"fmt"
	"io"
	"path/filepath"
	"slices"

	"github.com/tfprovidervet/tfprovidervet/internal/driver"
	"github.com/tfprovidervet/tfprovidervet/suite"
)

//go:embed usage.txt
var usage string

const (
	schemaCommand  = "schema"
	explainCommand = "explain"
)

// A format is a value of -format.
type format string

const (
	textFormat   format = "text"
	jsonFormat   format = "json"
	sarifFormat  format = "sarif"
	githubFormat format = "github"
)

type options struct {
	driver.Request
	suite      suite.Suite
	subcommand string
	format     format
	version    bool
	fix, diff  bool
	log        string
	// contextLines is how much source to print around each finding. It is negative for none at all.
	contextLines int

	baseline, writeBaseline string
}

func parseOptions(args []string) (*options, error) {
	o := &options{format: textFormat}
	flags := flag.NewFlagSet("tfprovidervet", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	o.suite.Register(flags)
	flags.StringVar(&o.Dir, "C", ".", "")
	flags.StringVar(&o.Tags, "tags", "", "")
	flags.StringVar(&o.log, "log", "", "")
	flags.BoolVar(&o.version, "version", false, "")
	flags.BoolVar(&o.fix, "fix", false, "")
	flags.BoolVar(&o.diff, "diff", false, "")
	flags.IntVar(&o.contextLines, "c", -1, "")
	flags.StringVar(&o.baseline, "baseline", "", "")
	flags.StringVar(&o.writeBaseline, "write-baseline", "", "")
	flags.Func("format", "", func(name string) error {
		if o.format = format(name); !slices.Contains([]format{textFormat, jsonFormat, sarifFormat, githubFormat}, o.format) {
			return errors.New("want text, json, sarif or github")
		}
		return nil
	})
	// Flags may stand anywhere, and the flag package stops at the first word that is not one.
	for {
		if err := flags.Parse(args); errors.Is(err, flag.ErrHelp) {
			return nil, err
		} else if err != nil {
			return nil, fmt.Errorf("%w (tfprovidervet -help lists the flags)", err)
		}
		if flags.NArg() == 0 {
			break
		}
		o.Patterns, args = append(o.Patterns, flags.Arg(0)), flags.Args()[1:]
	}
	if len(o.Patterns) > 0 && o.Patterns[0] == "help" {
		return nil, flag.ErrHelp
	}
	if len(o.Patterns) > 0 && slices.Contains([]string{diagnoseCommand, schemaCommand, explainCommand, installGoplsCommand}, o.Patterns[0]) {
		o.subcommand, o.Patterns = o.Patterns[0], o.Patterns[1:]
	}
	if len(o.Patterns) == 0 && o.subcommand != explainCommand && o.subcommand != installGoplsCommand {
		o.Patterns = []string{"./..."}
	}
	if o.log != "" && o.subcommand != diagnoseCommand {
		return nil, errors.New("-log goes with diagnose")
	}
	if o.subcommand != "" && (o.format == sarifFormat || o.format == githubFormat) {
		return nil, fmt.Errorf("-format %s does not apply to %s; it has text and json", o.format, o.subcommand)
	}
	if err := cmp.Or(o.checkBaseline(), o.checkRepair()); err != nil {
		return nil, err
	}
	var err error
	o.Dir, err = filepath.Abs(o.Dir)
	return o, err
}
