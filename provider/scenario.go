package provider

// A Scenario fixes the truth of the conditions that it knows about.
type Scenario func(*Condition) Flag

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
		if c.Kind == IsFullyKnown && how == IsNull && c.Input.Attribute == in.Attribute && (c.Input.Source == State) == (in.Source == State) {
			return Yes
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

// Filled is the scenario in which an attribute has a value that is not empty, and is none of those that the code knows.
func Filled(a *Attribute) Scenario { return Holding(a, "\x00") }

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

// LeftOut is the scenario in which a Computed attribute is not configured, and so is unknown in the plan.
func LeftOut(a *Attribute) Scenario {
	return NotYetKnown(Input{a, Planned}).And(Null(Input{a, Config}))
}

// ConfiguredUnknown is the scenario in which an attribute is configured with an unknown, which it then is in the plan too.
func ConfiguredUnknown(a *Attribute) Scenario {
	return NotYetKnown(Input{a, Config}).And(NotYetKnown(Input{a, Planned}))
}
