package provider

import (
	"slices"
	"strconv"
	"strings"
)

// Proves reports whether a valid configuration is known to lead to the step. It is not if the way there
// takes a value that validation refuses, or turns on a question whose answer is decided out of sight.
func (c *Callback) Proves(s Step) bool {
	valid := Scenario(Valid).And(FailuresStay)
	if c.Phase != Validate && c.Phase != Plan { // until then, a value that is not yet known reads as empty
		valid = valid.And(c.asApplied)
	}
	return s.Guard.Allows(valid) && !c.PassesBy(s, (*Condition).outOfSight) && !s.IsDispatched()
}

// IsDispatched reports whether the step lies in a function that is picked from a table by an attribute. Which entry that is, is not followed.
func (s Step) IsDispatched() bool {
	for t := range s.Guard.Direct() {
		if t.Kind == IsAKey && t.Truth && len(t.Value.Inputs) > 0 && !t.Value.Remote() && s.Site.isCalledAfter(t.Site) {
			return true
		}
	}
	return false
}

// Selects reports whether the step is taken only for some values of a flag, or of a word such as a type name.
func (c *Callback) Selects(s Step) bool {
	return c.PassesBy(s, func(cond *Condition) bool {
		_, notACount := strconv.Atoi(cond.Text)
		return cond.Kind == IsTrue || cond.Kind == Equals && notACount != nil
	})
}

// TakesAnAnswer reports whether the step is taken only if the API answers with a certain flag, word or type, which it may never do.
// The search for the resource's own object in a listing does not count.
func (c *Callback) TakesAnAnswer(s Step) bool {
	return c.PassesBy(s, func(cond *Condition) bool {
		v := cond.Value
		return (cond.Kind == OtherCondition || cond.Kind == Equals) && v.Remote() && (v.Field != "" || cond.AsksType) && len(v.Inputs) == 0 && !v.FromID
	})
}

// TakesAPart reports whether the step is taken only if the response has an object or elements in some field, which it may always lack.
func (c *Callback) TakesAPart(s Step) bool {
	return c.PassesBy(s, func(cond *Condition) bool {
		return cond.AsksOfResponse() && cond.Kind != NotFound && cond.Value.Field != ""
	})
}

func (c *Condition) outOfSight() bool {
	if c.Kind != OtherCondition && c.Kind != Equals && c.Kind != IsAKey || c.Input.Attribute != nil || c.Value.Remote() {
		return false
	}
	asksKind := c.AsksType && c.Kind == Equals // of a reflect.Value
	return asksKind || c.Value.Opaque || slices.ContainsFunc(c.Value.Through, func(name string) bool { return strings.HasPrefix(name, "reflect.") && name != "reflect.DeepEqual" })
}

// PassesBy reports whether the conditions that match can lead the callback past the step to a success: one of them,
// or all by being false, or another case of their switch. A check whose other way only ends in an error does not.
func (c *Callback) PassesBy(s Step, match func(*Condition) bool) bool {
	avoids := func(scenario Scenario) bool { return !s.Guard.Allows(scenario) && c.SucceedsIn(scenario) }
	tests := slices.DeleteFunc(s.Guard.Tests(), func(t Test) bool { return !match(t.Condition) })
	noneHolds := func(cond *Condition) Flag {
		if match(cond) {
			return No
		}
		return Unknown
	}
	isOtherCase := func(other *Condition) bool {
		return other.Kind == Equals && slices.ContainsFunc(tests, func(t Test) bool { return t.Kind == Equals && t.Input == other.Input }) &&
			avoids(Holding(other.Input.Attribute, other.Text))
	}
	return slices.ContainsFunc(tests, func(t Test) bool { return avoids(Supposing(t.Condition, !t.Truth)) }) ||
		len(tests) > 1 && (avoids(noneHolds) || slices.ContainsFunc(c.InputConditions(), isOtherCase))
}

// SucceedsIn reports whether the callback has a way to end without an error in the scenario.
func (c *Callback) SucceedsIn(scenario Scenario) bool {
	return slices.ContainsFunc(c.Returns, func(end *Return) bool { return end.Fails != Yes && end.Guard.Allows(scenario) })
}

// Supposing is the scenario in which one condition has a certain truth.
func Supposing(cond *Condition, truth bool) Scenario {
	return func(other *Condition) Flag {
		if other == cond {
			return FlagOf(truth)
		}
		return Unknown
	}
}

// FailuresStay is the scenario in which no function out of sight turns a failure into nil.
func FailuresStay(c *Condition) Flag {
	if c.Excuses {
		return No
	}
	return Unknown
}

// Valid is the scenario in which the configured strings have passed their validators.
func Valid(c *Condition) Flag {
	a := c.Input.Attribute
	if a == nil || a.Type != String || c.Input.Source == State || len(a.Validators) == 0 {
		return Unknown
	}
	choices := a.Choices()
	isChoice := func(text string) bool {
		return slices.ContainsFunc(choices, func(choice string) bool { return strings.EqualFold(choice, text) })
	}
	switch {
	case c.Kind == Equals && len(choices) > 0 && !isChoice(c.Text):
		return No
	case c.Kind == IsEmpty && c.Input.Source == Planned && a.Default != nil && !a.Default.Zero && !isChoice(""):
		return No
	}
	return Unknown
}

// asApplied is the scenario in which a Required string is filled in, and what only the Plugin SDK's
// provider sets is absent in Create and unchanged in Update.
func (c *Callback) asApplied(cond *Condition) Flag {
	a := cond.Input.Attribute
	switch {
	case a == nil || a.IsRoot() || cond.Input.Source == State:
		return Unknown
	case cond.Kind == IsEmpty && a.Required == Yes && a.Type == String:
		return No
	case cond.Kind == IsUnchanged && c.Phase == Create && a.Required == Yes && a.Type == String && a.Owner() == nil:
		return No // it was empty before
	case c.Resource.SDK != PluginSDK || a.Configurable() != No:
		return Unknown
	case cond.Kind == IsUnchanged, c.Phase == Create && (cond.Kind == IsEmpty || cond.Kind == IsNull):
		return Yes
	}
	return Unknown
}

// Choices returns the only strings that the attribute's validator takes, or nil.
func (a *Attribute) Choices() []string {
	if a.Validator("Any", "AnyDiag") != nil {
		return nil
	}
	if oneOf := a.Validator("StringInSlice"); oneOf != nil && len(oneOf.Args) > 1 {
		return oneOf.Args[:len(oneOf.Args)-1] // the last says whether case is ignored
	}
	if oneOf := a.Validator("OneOf", "OneOfCaseInsensitive"); oneOf != nil {
		return oneOf.Args
	}
	for _, own := range a.Validators {
		if own.Accepts != nil {
			return own.Accepts
		}
	}
	return nil
}
