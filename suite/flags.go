package suite

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"maps"
	"strconv"
	"strings"

	"golang.org/x/mod/semver"

	"github.com/tfprovidervet/tfprovidervet/internal/spelling"
	"github.com/tfprovidervet/tfprovidervet/internal/tfproviderlint"
	"github.com/tfprovidervet/tfprovidervet/passes"
	"github.com/tfprovidervet/tfprovidervet/provider"
)

// Register defines the suite's flags: -audit, -checks and -terraform, and tfproviderlint's -test, -ID and -ID.OPTION.
// The last are global variables of that library, and so hold for every suite in the process.
func (s *Suite) Register(flags *flag.FlagSet) {
	flags.BoolVar(&s.Audit, "audit", s.Audit, "also report shapes that allow a fault, with nothing more to speak for it")
	flags.Func("checks", "the rules and checks to run, as in all,-listorder,tfproviderlint", s.setChecks)
	flags.Func("terraform", "the oldest Terraform CLI that the provider supports", s.setTerraform)
	boolFunc(flags, "test", "run tfproviderlint's checks on test files too (default true)", func(on bool) { s.SkipTests = !on })
	for _, check := range tfproviderlint.All {
		boolFunc(flags, check.Name, "enable tfproviderlint's "+check.Name, func(on bool) {
			if s.switched == nil {
				s.switched = map[string]bool{}
			}
			s.switched[check.Name] = on
		})
		check.Flags.VisitAll(func(option *flag.Flag) { flags.Var(option.Value, check.Name+"."+option.Name, option.Usage) })
	}
}

func boolFunc(flags *flag.FlagSet, name, usage string, set func(bool)) {
	flags.BoolFunc(name, usage, func(text string) error {
		on, err := strconv.ParseBool(text)
		if err != nil {
			return errors.New("want true or false")
		}
		set(on)
		return nil
	})
}

// Take sets the suite's flags that are among args, and returns the other arguments.
// It is for drivers such as unitchecker, which want the analyzers before they parse the command line.
func (s *Suite) Take(args []string) (rest []string, err error) {
	flags := flag.NewFlagSet("", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	s.Register(flags)
	for len(args) > 0 {
		name, _, hasValue := strings.Cut(strings.TrimLeft(args[0], "-"), "=")
		own, words := flags.Lookup(name), 1
		if own == nil || !strings.HasPrefix(args[0], "-") {
			rest, args = append(rest, args[0]), args[1:]
			continue
		}
		if _, isBool := own.Value.(interface{ IsBoolFlag() bool }); !isBool && !hasValue {
			words = min(2, len(args))
		}
		if err := flags.Parse(args[:words]); err != nil {
			return nil, err
		}
		args = args[words:]
	}
	return rest, nil
}

// setChecks reads a list as [passes.Disabled] does, which may also name tfproviderlint's sets and checks.
func (s *Suite) setChecks(list string) (err error) {
	rules := []string{"-all"}
	if strings.HasPrefix(strings.TrimSpace(list), "-") {
		rules[0] = "all"
	}
	s.listed = map[string]bool{}
	for item := range strings.SplitSeq(list, ",") {
		name, off := strings.CutPrefix(strings.TrimSpace(item), "-")
		checks := tfproviderlint.Named(name)
		for _, check := range checks {
			s.listed[check.Name] = !off
		}
		if checks != nil {
			continue
		}
		if nearest := spelling.Nearest(name, []string{tfproviderlint.Standard, tfproviderlint.Extended}); nearest != "" {
			return fmt.Errorf("there is no set %q; did you mean %q?", name, nearest)
		}
		rules = append(rules, item)
	}
	s.Disabled, err = passes.Disabled(strings.Join(rules, ","))
	return err
}

func (s *Suite) setTerraform(text string) error {
	version := "v" + strings.TrimPrefix(text, "v")
	if !semver.IsValid(version) {
		return errors.New("want a version such as 1.3.7")
	}
	s.Terraform = provider.Version(version)
	return nil
}

// String describes all the settings that can change a finding, in one form for all ways to write them. It suits a cache key.
func (s *Suite) String() string {
	disabled := maps.Clone(s.Disabled)
	maps.DeleteFunc(disabled, func(_ string, off bool) bool { return !off })
	words := []string{fmt.Sprintf("audit=%t terraform=%s rules=%t disabled=%v test=%t", s.Audit, s.Terraform, s.Rules() != nil, disabled, !s.SkipTests)}
	for _, check := range tfproviderlint.All {
		if s.Enabled(check.Name) {
			words = append(words, check.Name)
			check.Flags.VisitAll(func(option *flag.Flag) { words = append(words, fmt.Sprintf("%s=%q", option.Name, option.Value)) })
		}
	}
	return strings.Join(words, " ")
}
