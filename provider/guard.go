package provider

import (
	"iter"
	"slices"
)

// A Guard is the conditions under which a step is reached.
type Guard interface {
	// Allows reports whether the step can be reached in a scenario.
	Allows(Scenario) bool
	// Tests lists the conditions tested on the way, latest first.
	Tests() []Test
	// InputTests lists those among them that ask about an attribute directly. It is cheaper.
	InputTests() []Test
	// Matching lists the conditions on the way that match, up to a number of them.
	Matching(match func(*Condition) bool, limit int) []*Condition
	// Direct yields the tests that every way passes, latest first. It is much cheaper.
	Direct() iter.Seq[Test]
}

// A Test is a condition and the truth that it was found to have.
type Test struct {
	*Condition
	Truth bool
	// Direct says that every way to the step passes this test.
	Direct bool
}

// A Condition is a question that the code asks.
type Condition struct {
	Kind ConditionKind
	// Site is where it is first asked.
	Site *Site
	// Input is the attribute that is asked about, if one is asked about directly.
	Input Input
	// Text is the constant of an Equals.
	Text string
	// AsksType says that it is about the dynamic type of a value: an assertion, a type switch or a reflect.Kind.
	AsksType bool
	// Excuses says that it holds if a function that is not followed makes nil of a failure, or skips a function that it was handed.
	Excuses bool
	// Value is what the answer is computed from.
	Value *Value
}

// AsksOfResponse reports whether the condition is about what the API answered, and not just whether a call failed.
func (c *Condition) AsksOfResponse() bool {
	return c.Value.Remote() && c.Kind != Succeeded && c.Kind != HasError
}

// HasNoSource reports whether the condition is about something that cannot be traced, such as what comes through a channel.
func (c *Condition) HasNoSource() bool {
	return c.Site != nil && c.Input.Attribute == nil && len(c.Value.Inputs) == 0 && !c.Value.Remote() && !c.Value.FromID && c.Kind != IsNewResource
}

// A ConditionKind classifies a [Condition].
type ConditionKind uint8

// The kinds of condition.
const (
	OtherCondition ConditionKind = iota
	IsNull                       // null, or nil
	IsUnknown
	IsFullyKnown // nothing inside it is unknown
	IsEmpty      // "", 0, false or without elements
	IsTrue
	Equals
	IsAKey // a map has the value as a key
	IsUnchanged
	IsNewResource
	Succeeded // an error is nil
	HasError  // diagnostics hold an error
	NotFound  // the response says that the object does not exist
)

// maxEnumerated is the number of conditions whose combinations DependsOn tries.
const maxEnumerated = 4

// DependsOn reports whether the conditions that match can keep the step from being reached.
func (s Step) DependsOn(match func(*Condition) bool) bool {
	for test := range s.Guard.Direct() {
		if match(test.Condition) {
			return true
		}
	}
	conditions := s.Guard.Matching(match, maxEnumerated+1)
	if len(conditions) == 0 || len(conditions) > maxEnumerated {
		return len(conditions) > 0
	}
	for truths := range 1 << len(conditions) {
		allowed := s.Guard.Allows(func(c *Condition) Flag {
			if i := slices.Index(conditions, c); i >= 0 {
				return FlagOf(truths>>i&1 == 1)
			}
			return Unknown
		})
		if !allowed {
			return true
		}
	}
	return false
}

// Likely reports whether the step can be reached while all is as expected. It is not if it takes a nil
// or empty value where the code has looked for one, or a value that is none of those that it switches over.
func (s Step) Likely() bool {
	type subject struct {
		input Input
		field string
	}
	misses, hit := map[subject]int{}, map[subject]bool{}
	for t := range s.Guard.Direct() {
		if about := (subject{t.Input, t.Value.Field}); t.Kind == Equals && t.Truth {
			hit[about] = true
		} else if t.Kind == Equals {
			misses[about]++
		}
	}
	for about, count := range misses {
		if count > 1 && !hit[about] {
			return false
		}
	}
	return s.Guard.Allows(Given(IsNull, false).And(Given(IsEmpty, false)).And(CompleteResponse))
}

// Reachable reports whether there is any scenario in which the step happens.
func (s Step) Reachable() bool { return s.Guard.Allows(func(*Condition) Flag { return Unknown }) }

// LastTest returns the latest condition that every way to the step passes. Its kind is OtherCondition if there is none.
func (s Step) LastTest() Test {
	for t := range s.Guard.Direct() {
		return t
	}
	return Test{Condition: &Condition{Value: new(Value)}}
}
