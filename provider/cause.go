package provider

import "slices"

// A Cause is what the API's answer has to do with a step being reached.
type Cause uint8

// The causes.
const (
	NoCause       Cause = iota // the latest conditions on the way are not about a response
	NotFoundError              // the API said that the object does not exist
	AnyError                   // a call failed, and nothing looked at why
	SomeError                  // a call failed in a way that the code singles out
	MissInListing              // a list in the response had no matching element
	OtherResponse              // something else in a response
)

// Cause judges by the latest call of the API whose result was tested on the way.
func (s Step) Cause() Cause {
	last := s.LastTest()
	if last.Kind == NotFound && last.Truth {
		return NotFoundError // the usual case, which needs no walk of the whole way
	}
	if last.Kind == Succeeded && !last.Truth && last.Value.Field != "" && len(last.Value.Through) > 0 {
		return NoCause // what has failed is a parser or the like, on a field of an earlier response
	}
	var latest *Call
	tests := s.Guard.Tests()
	for _, t := range tests {
		for _, call := range t.Value.Calls {
			if latest == nil || call.Index > latest.Index {
				latest = call
			}
		}
	}
	tests = slices.DeleteFunc(tests, func(t Test) bool { return !slices.Contains(t.Value.Calls, latest) })
	about := func(kind ConditionKind, truth bool) Scenario {
		return func(c *Condition) Flag {
			if c.Kind == kind && slices.Contains(c.Value.Calls, latest) {
				return FlagOf(truth)
			}
			return Unknown
		}
	}
	other := func(c *Condition) bool { return c.Kind != Succeeded && slices.Contains(c.Value.Calls, latest) }
	switch {
	case len(tests) == 0:
		return NoCause
	case !s.Guard.Allows(about(NotFound, false)):
		return NotFoundError
	case !s.DependsOn(other) && s.Guard.Allows(about(Succeeded, true)):
		return NoCause
	case !s.DependsOn(other) && s.LastTest().Value.Remote() && s.LastTest().Kind != Succeeded:
		return SomeError // it is singled out by an earlier response
	case !s.DependsOn(other) && isFiltered(tests):
		return SomeError
	case !s.DependsOn(other):
		return AnyError
	case !s.Guard.Allows(about(Succeeded, true)):
		return SomeError
	case slices.ContainsFunc(tests, func(t Test) bool {
		return t.Value.FromElement && (t.Value.FromID || len(t.Value.Inputs) > 0 || len(t.Value.Calls) > 1)
	}):
		return MissInListing
	}
	return OtherResponse
}

// isFiltered reports whether a call has failed, and a function that is not followed has made nil of its error:
//
//	if client.Tolerate(err) != nil { return err } else if err != nil { ... }
func isFiltered(tests []Test) bool {
	failed := func(t Test) bool { return t.Kind == Succeeded && !t.Truth && len(t.Value.Through) == 0 }
	excused := func(t Test) bool { return t.Kind == Succeeded && t.Truth && len(t.Value.Through) > 0 }
	return slices.ContainsFunc(tests, failed) && slices.ContainsFunc(tests, excused)
}
