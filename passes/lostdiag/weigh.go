package lostdiag

import (
	"go/token"
	"regexp"
	"slices"
	"sync"

	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

var (
	encodes = regexp.MustCompile(`\.(Marshal\w*|Encode\w*|Hash\w*|(From|Merge)[A-Z]\w*)$`)
	// These make one error of another, or of a response that is one.
	passesOn = regexp.MustCompile(`(?i)err|wrap|check|retry|wait`)
	parses   = regexp.MustCompile(`\.(Atoi|Unquote|(Parse|Unmarshal|Decode|As|To)([A-Z]\w*)?)$`)
)

// weigh rates the loss of the diagnostic at a site by the likeliest way to get there.
func weigh(pass *rule.Pass, site *provider.Site) rule.Severity {
	if weight := rule.Shared(pass, weights)[site.Position]; weight != nil {
		return weight()
	}
	// In a function that was followed, nothing gets there. A package of helpers leaves that to its callers.
	if len(pass.Package.Resources) > 0 && !rule.Shared(pass, followed)[site.Function()] {
		return rule.Warning
	}
	return rule.Audit
}

// followed returns the functions that some callback was seen to run.
func followed(pkg *provider.Package) map[string]bool {
	functions, seen := map[string]bool{}, map[*provider.Site]bool{}
	note := func(site *provider.Site) {
		for ; site != nil && !seen[site]; site = site.Caller {
			seen[site], functions[site.Function()] = true, true
		}
	}
	for _, r := range pkg.Resources {
		for _, callback := range r.Callbacks {
			for _, access := range callback.Accesses {
				note(access.Site)
			}
			for _, call := range callback.Calls {
				note(call.Site)
			}
		}
	}
	return functions
}

// weights rates each place at most once, since every callback that passes it asks.
func weights(pkg *provider.Package) map[token.Position]func() rule.Severity {
	byPlace := map[token.Position]func() rule.Severity{}
	for _, r := range pkg.Resources {
		for _, callback := range r.Callbacks {
			for _, failure := range callback.Failures {
				earlier := byPlace[failure.Site.Position]
				byPlace[failure.Site.Position] = sync.OnceValue(func() rule.Severity {
					severity := rule.Audit
					if earlier != nil {
						severity = earlier()
					}
					if severity == rule.Error {
						return severity
					}
					return max(severity, weighFailure(callback, failure))
				})
			}
		}
	}
	return byPlace
}

func weighFailure(callback *provider.Callback, failure *provider.Failure) rule.Severity {
	reaching := provider.Reaching(failure.Step)
	if callback.Anywhere.Allows(reaching) && !callback.SucceedsIn(reaching) {
		return rule.Audit // another error takes its place
	}
	if retries(callback, failure) {
		return rule.Audit
	}
	severity := likelihood(callback, failure)
	if failure.Guard.Allows(apiSucceeds) {
		severity = min(severity, rule.Warning)
	}
	// An objection to a response is mostly a precaution, and so is an error of local work that the code goes on from.
	if last := failure.LastTest(); severity == rule.Warning && (last.AsksOfResponse() || !failure.Discarded && !failure.Guard.Allows(provider.NothingFails)) {
		return rule.Audit
	}
	return severity
}

// retries reports whether the function pauses for another attempt, and has an error of its own for when it gives up.
func retries(callback *provider.Callback, failure *provider.Failure) bool {
	here := failure.Site.Function()
	return !failure.Discarded && slices.ContainsFunc(callback.Calls, func(call *provider.Call) bool { return call.Waits && call.Site.Function() == here }) &&
		slices.ContainsFunc(callback.Failures, func(other *provider.Failure) bool { return other.Reported && other.Site.Function() == here })
}

func apiSucceeds(c *provider.Condition) provider.Flag {
	if !c.Value.Remote() {
		return provider.Unknown
	}
	return provider.NothingFails(c)
}

// weighUse rates going on after a failure. Some clients return a blank result beside their error, and not nil.
// What comes through a channel, as a cancellation does, goes with an error that cannot be traced.
func weighUse(callback *provider.Callback, failure *provider.Failure) rule.Severity {
	if last := failure.LastTest(); last.Kind != provider.Succeeded && last.HasNoSource() {
		return rule.Audit
	}
	return min(likelihood(callback, failure), rule.Warning)
}

// likelihood rates how surely a user can meet the failure.
func likelihood(callback *provider.Callback, failure *provider.Failure) rule.Severity {
	switch {
	case !failure.Guard.Allows(failingFrom(rule.Warning).And(provider.Valid)):
		return rule.Audit
	case !failure.Guard.Allows(failingFrom(rule.Error)) || !callback.Proves(failure.Step):
		return rule.Warning
	}
	return rule.Error
}

// failingFrom is the scenario in which the calls succeed whose failure weighs less than a severity.
func failingFrom(least rule.Severity) provider.Scenario {
	return func(c *provider.Condition) provider.Flag {
		if (c.Kind == provider.Succeeded || c.Kind == provider.HasError) && weighCall(c.Value) < least {
			return provider.FlagOf(c.Kind == provider.Succeeded)
		}
		return provider.Unknown
	}
}

// weighCall rates how surely the call that an error comes from can fail.
func weighCall(err *provider.Value) rule.Severity {
	if len(err.Through) == 0 {
		return rule.Error
	}
	// What a function out of sight has filled in is no longer what the user wrote.
	filledIn := err.Opaque && len(err.Through) > 1
	configured := !filledIn && slices.ContainsFunc(err.Inputs, func(in provider.Input) bool {
		return in.Source != provider.State && in.Attribute.Configurable() != provider.No
	})
	switch name := err.Through[0]; {
	case encodes.MatchString(name), parses.MatchString(name) && !configured:
		return rule.Audit
	case parses.MatchString(name), err.Remote() && passesOn.MatchString(name):
		return rule.Error
	}
	return rule.Warning
}
