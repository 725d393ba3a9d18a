package provider

import "slices"

// maxTriedBothWays is the number of open conditions, latest first, that Admits holds to one truth.
const maxTriedBothWays = 16

// Admits is a stricter and slower Guard.Allows. That judges each fork on the way by itself, and so lets
// a condition be true at one and false at the next, as in two early returns that share a case between them.
func (s Step) Admits(scenario Scenario) bool {
	if !s.Guard.Allows(scenario) {
		return false
	}
	decided := scenario.And(Reaching(s))
	open := func(c *Condition) bool { return decided(c) == Unknown }
	return !slices.ContainsFunc(s.Guard.Matching(open, maxTriedBothWays), func(c *Condition) bool {
		return !s.Guard.Allows(scenario.And(Supposing(c, true))) && !s.Guard.Allows(scenario.And(Supposing(c, false)))
	})
}

// ComesWithError reports whether every way to the step also makes an error, as for the placeholder that is returned beside one.
func (c *Callback) ComesWithError(s Step) bool {
	reaching := Reaching(s)
	return slices.ContainsFunc(c.Failures, func(failure *Failure) bool {
		last := failure.LastTest()
		return reaching(last.Condition) == FlagOf(last.Truth) && failure.Guard.Allows(reaching)
	})
}
