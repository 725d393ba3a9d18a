// Package suite turns the settings that every host offers into the analyzers to run.
// The settings are flags, so that they mean the same on the command line, under go vet, and in a plugin.
package suite

import (
	"slices"

	"golang.org/x/tools/go/analysis"

	"github.com/tfprovidervet/tfprovidervet/internal/tfproviderlint"
	"github.com/tfprovidervet/tfprovidervet/passes"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

// A Suite is a choice of rules and of tfproviderlint's checks. Its zero value is the default: all the rules, and no check.
// Set its flags first, and ask for the analyzers after that.
type Suite struct {
	rule.Settings
	// SkipTests keeps tfproviderlint's checks out of test files, which the rules never look at.
	SkipTests bool

	// listed holds the checks that -checks names, and is nil without that flag.
	listed map[string]bool
	// switched holds the flags such as -R001 that were given.
	switched map[string]bool
}

// Analyzers returns all that a host has to run.
func (s *Suite) Analyzers() []*analysis.Analyzer { return slices.Concat(s.Rules(), s.Checks()) }

// Rules returns the analyzers that work on the provider model. There are none if only tfproviderlint's checks are on.
func (s *Suite) Rules() []*analysis.Analyzer {
	if !slices.ContainsFunc(passes.All, func(r *rule.Rule) bool { return s.Enabled(r.Name) }) && len(s.Checks()) > 0 {
		return nil
	}
	return rule.Analyzers(passes.All, &s.Settings)
}

// HasAllRules reports whether no rule is off.
func (s *Suite) HasAllRules() bool {
	return !slices.ContainsFunc(passes.All, func(r *rule.Rule) bool { return !s.Enabled(r.Name) })
}

// Checks returns those of tfproviderlint's checks that are on. Each has a slice of [rule.Report] for a result.
func (s *Suite) Checks() []*analysis.Analyzer {
	var checks []*analysis.Analyzer
	for _, check := range tfproviderlint.All {
		if s.Enabled(check.Name) {
			checks = append(checks, tfproviderlint.Adapt(check, !s.SkipTests))
		}
	}
	return checks
}

// Enabled reports whether the rule with a name, or the check with an id, is on.
func (s *Suite) Enabled(name string) bool {
	only, set := false, tfproviderlint.Standard
	for id, on := range s.switched {
		only = only || on
		if !inSet(tfproviderlint.Standard, id) {
			set = tfproviderlint.Extended
		}
	}
	if !inSet(tfproviderlint.Extended, name) {
		return !s.Disabled[name] && (!only || s.listed != nil)
	}
	if on, given := s.switched[name]; given || only {
		return on
	}
	if s.listed == nil && len(s.switched) > 0 {
		// A command line taken over from tfproviderlint, which means all its checks but some.
		return inSet(set, name)
	}
	return s.listed[name]
}

func inSet(set, id string) bool {
	return slices.ContainsFunc(tfproviderlint.Named(set), func(check *analysis.Analyzer) bool { return check.Name == id })
}
