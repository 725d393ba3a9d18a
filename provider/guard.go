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

// A Scenario fixes the truth of the conditions that it knows about.
type Scenario func(*Condition) Flag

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
	// Excuses says that it holds if a function that is not followed makes nil of a failure.
	Excuses bool
	// Value is what the answer is computed from.
	Value *Value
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

// Null is the scenario in which an input is null.
func Null(in Input) Scenario { return absent(in, IsNull) }

// NotYetKnown is the scenario in which an input is unknown.
func NotYetKnown(in Input) Scenario { return absent(in, IsUnknown) }

// absent describes a null or an unknown value, which reads as the zero value either way.
func absent(in Input, how ConditionKind) Scenario {
	return func(c *Condition) Flag {
		if c.Kind == IsFullyKnown && how == IsUnknown && c.Input.Source == in.Source && in.Attribute.Within(c.Input.Attribute) {
			return No
		}
		if how == IsNull && in.Source == State && in.Attribute.IsRoot() && holdsInCreate(c) {
			return Yes
		}
		// It takes the objects around it to be there.
		if outer := c.Input.Attribute; c.Input.Source == in.Source && outer != in.Attribute && in.Attribute.Within(outer) &&
			(!outer.IsRoot() || how == IsUnknown) && (c.Kind == IsNull || c.Kind == IsUnknown) {
			return No
		}
		inside := c.Input.Source == in.Source && c.Input.Attribute.Within(in.Attribute) && (c.Kind == IsEmpty || c.Kind == IsNull && how == IsNull)
		// The configuration and the plan are null together.
		twin := c.Input.Attribute == in.Attribute && in.Attribute.IsRoot() && c.Input.Source != State && in.Source != State
		if c.Input != in && !inside && !twin {
			return Unknown
		}
		switch c.Kind {
		case IsNull, IsUnknown:
			return FlagOf(c.Kind == how)
		case IsEmpty:
			return Yes
		case IsTrue, Equals:
			return No
		}
		return Unknown
	}
}

// holdsInCreate recognises the other ways to ask whether the object is new, such as whether its planned id is unknown.
func holdsInCreate(c *Condition) bool {
	a := c.Input.Attribute
	return c.Kind == IsNewResource || c.Kind == IsUnknown && c.Input.Source == Planned && a.Owner() == nil && a.Computed == Yes && a.Optional == No && a.HasDefault == No
}

// Holding is the scenario in which an attribute has a certain value that is not empty, in every source.
func Holding(a *Attribute, text string) Scenario {
	return func(c *Condition) Flag {
		switch {
		case (c.Kind == IsNull || c.Kind == IsUnknown || c.Kind == IsEmpty) && a.Within(c.Input.Attribute) && !c.Input.Attribute.IsRoot():
			return No
		case c.Input.Attribute != a:
			return Unknown
		}
		switch c.Kind {
		case IsTrue:
			return FlagOf(text != "false")
		case Equals:
			return FlagOf(c.Text == text)
		}
		return Unknown
	}
}

// Unset is the scenario in which an attribute is null in every source.
func Unset(a *Attribute) Scenario {
	return Null(Input{a, Config}).And(Null(Input{a, Planned})).And(Null(Input{a, State}))
}

// OnlyChanged is the scenario in which one attribute is all that has changed.
func OnlyChanged(a *Attribute) Scenario {
	return func(c *Condition) Flag {
		if c.Kind != IsUnchanged || c.Input.Attribute.Within(a) && c.Input.Attribute != a {
			return Unknown
		}
		return FlagOf(!a.Within(c.Input.Attribute))
	}
}

// Outcome is the scenario in which a call of the API succeeds, or fails.
func Outcome(call *Call, succeeds bool) Scenario {
	return func(c *Condition) Flag {
		if c.Kind == Succeeded && c.Value.OnlyFrom(call) {
			return FlagOf(succeeds)
		}
		return Unknown
	}
}

// Reaching is the scenario in which all that a step takes for granted holds.
func Reaching(s Step) Scenario {
	truths := map[*Condition]Flag{}
	for t := range s.Guard.Direct() {
		truths[t.Condition] = FlagOf(t.Truth)
	}
	return func(c *Condition) Flag { return truths[c] }
}

// Given is the scenario in which every condition of a kind has one truth.
func Given(kind ConditionKind, truth bool) Scenario {
	return func(c *Condition) Flag {
		if c.Kind == kind {
			return FlagOf(truth)
		}
		return Unknown
	}
}

// And combines scenarios. The first that knows a condition decides it.
func (s Scenario) And(other Scenario) Scenario {
	return func(c *Condition) Flag {
		if flag := s(c); flag != Unknown {
			return flag
		}
		return other(c)
	}
}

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

// CompleteResponse is the scenario in which the API sends every field, and whatever else is asked of a response holds.
func CompleteResponse(c *Condition) Flag {
	switch {
	case !c.Value.Remote():
		return Unknown
	case c.Kind == IsNull || c.Kind == IsEmpty:
		return No
	case c.Kind == OtherCondition || c.Kind == IsAKey:
		return Yes
	}
	return Unknown
}

// LastTest returns the latest condition that every way to the step passes. Its kind is OtherCondition if there is none.
func (s Step) LastTest() Test {
	for t := range s.Guard.Direct() {
		return t
	}
	return Test{Condition: &Condition{Value: new(Value)}}
}
