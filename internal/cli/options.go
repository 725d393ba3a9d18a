package cli

import (
	_ "embed"
	"errors"
	"flag"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/mod/semver"

	"github.com/tfprovidervet/tfprovidervet/internal/driver"
	"github.com/tfprovidervet/tfprovidervet/passes"
	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

//go:embed usage.txt
var usage string

const (
	schemaCommand  = "schema"
	explainCommand = "explain"
)

type options struct {
	driver.Request
	settings   rule.Settings
	subcommand string
	json       bool
	version    bool
}

// addSettings defines the flags that go vet takes too.
func addSettings(flags *flag.FlagSet, settings *rule.Settings) {
	flags.BoolVar(&settings.Audit, "audit", false, "also report shapes that allow a fault, with nothing more to speak for it")
	flags.Func("checks", "the rules to run, as in all,-listorder", func(list string) (err error) {
		settings.Disabled, err = passes.Disabled(list)
		return err
	})
	flags.Func("terraform", "the oldest Terraform CLI that the provider supports", func(text string) error {
		version := "v" + strings.TrimPrefix(text, "v")
		if !semver.IsValid(version) {
			return errors.New("want a version such as 1.3.7")
		}
		settings.Terraform = provider.Version(version)
		return nil
	})
}

func parseOptions(args []string) (*options, error) {
	o := new(options)
	flags := flag.NewFlagSet("tfprovidervet", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	addSettings(flags, &o.settings)
	flags.StringVar(&o.Dir, "C", ".", "")
	flags.StringVar(&o.Tags, "tags", "", "")
	flags.BoolVar(&o.version, "version", false, "")
	flags.Func("format", "", func(format string) error {
		if o.json = format == "json"; !o.json && format != "text" {
			return errors.New("want text or json")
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
	if len(o.Patterns) > 0 && slices.Contains([]string{schemaCommand, explainCommand}, o.Patterns[0]) {
		o.subcommand, o.Patterns = o.Patterns[0], o.Patterns[1:]
	}
	if len(o.Patterns) == 0 && o.subcommand != explainCommand {
		o.Patterns = []string{"./..."}
	}
	var err error
	o.Dir, err = filepath.Abs(o.Dir)
	return o, err
}
