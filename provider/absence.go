package provider

import (
	"fmt"
	"slices"
)

// CanBeNull tells whether some valid configuration hands the callback a null for the input.
// It assumes that what the input is nested in is not null.
func (c *Callback) CanBeNull(in Input) Flag {
	a := in.Attribute
	switch {
	case a.IsRoot():
		return c.objectCanBeNull(in.Source)
	case a.IsElement() && c.Resource.SDK == PluginSDK && in.Source == Config && a.Parent.Type == Map && a.Parent.Configurable() == Yes:
		return Yes // the SDK refuses a null in a list or a set, but not in a map
	case a.IsElement() || a.Implicit || a.Conditional || c.Phase == Upgrade || c.Phase == Import:
		return Unknown
	case c.Phase == Compare && in.Source == State:
		return Unknown // it is called with the prior value, which the code may have tested in its place
	case a.Required == Yes && in.Source != State, a.HasDefault == Yes && in.Source == Planned:
		return No
	case a.IsMandatoryBlock():
		if in.Source == State {
			return Unknown
		}
		return No
	case a.Block && a.Type != Object && (c.Resource.SDK == PluginSDK || !c.Resource.Version.AtLeast("v1.1.0")):
		return No // it is empty instead
	case a.Optional != Yes || a.Computed != No && in.Source != Config || a.IsInsideOutput():
		return Unknown
	case in.Source != Config && (a.HasDefault != No || a.HasOwnModifier()):
		return Unknown
	case c.Phase != Validate && c.Resource.Constrains(a):
		return Unknown
	}
	return Yes
}

func (c *Callback) objectCanBeNull(source Source) Flag {
	r := c.Resource
	switch {
	case r.Kind != Managed || c.Phase == Upgrade || c.Phase == Compare:
		return Unknown
	case source == State && r.isImportOnly():
		return Unknown
	case source == State:
		return FlagOf(c.Phase == Create || c.Phase == Plan && !c.OnlyUpdates || c.Phase == Import && r.SDK == PluginSDK)
	case r.SDK == PluginSDK:
		return FlagOf(c.Phase == Read || c.Phase == Delete || c.Phase == Import)
	}
	// The framework plans a destroy through ModifyPlan, but not through the modifiers of attributes.
	return FlagOf(c.Phase == Plan && c.Subject == nil)
}

// CanBeUnknown tells whether some valid configuration hands the callback an unknown for the input.
// It assumes that what the input is nested in is known.
func (c *Callback) CanBeUnknown(in Input) Flag {
	a := in.Attribute
	switch {
	case a.IsRoot() || in.Source == State:
		return No
	case a.Conditional || c.Phase == Configure || c.Phase == Compare:
		return Unknown
	case (c.Phase == Validate || c.Phase == Plan) && a.Configurable() == Yes:
		// Any expression can be unknown, but a single block, and an element of a list of them, is not an expression.
		if a.Type == Object && (a.Named().Block || a.IsElement()) {
			return Unknown
		}
		if a.IsInsideOutput() || a.Block && a.isNeededOnce() { // a dynamic block has no use there
			return Unknown
		}
		return Yes
	case in.Source == Config || a.IsElement():
		return No
	}
	return c.plannedUnknown(a)
}

// IsInsideOutput reports whether the attribute is nested in one that only the provider sets, so that its own flags say nothing.
func (a *Attribute) IsInsideOutput() bool {
	for outer := a.Owner(); outer != nil; outer = outer.Owner() {
		if outer.Configurable() == No {
			return true
		}
	}
	return false
}

// DescribeAbsence says, for a message, when an input is "null" or "unknown" in this callback.
func (c *Callback) DescribeAbsence(in Input, absence string) string {
	a, origin := in.Attribute, "another resource"
	if c.Phase == Validate {
		origin = "a variable or another resource"
	}
	switch {
	case a.IsRoot() && c.Phase == Plan && in.Source == State:
		return "the state is null when a create is planned"
	case a.IsRoot() && c.Phase == Plan:
		return fmt.Sprintf("the %s is null when a destroy is planned", in.Source)
	case a.IsRoot():
		return fmt.Sprintf("the %s is null in %s", in.Source, c.Phase)
	case absence == "unknown" && a.Block && a.Type != Object:
		return fmt.Sprintf("%s is unknown in %s when it is a dynamic block over %s", a.Describe(), c.Phase, origin)
	case absence == "unknown" && (c.Phase == Validate || c.Phase == Plan) && a.Configurable() == Yes:
		return fmt.Sprintf("%s is unknown in %s when it comes from %s", a.Describe(), c.Phase, origin)
	case a.IsElement() && absence == "null":
		return fmt.Sprintf("%s is null in %s when a key is set to null", a.Describe(), c.Phase)
	case a.Configurable() == Yes && in.Source == State && c.Phase == Update:
		return fmt.Sprintf("%s is null in the prior state when an update adds it", a.Describe())
	case a.Configurable() == Yes:
		return fmt.Sprintf("%s is %s in %s when it is left out", a.Describe(), absence, c.Phase)
	}
	return fmt.Sprintf("%s is %s in %s", a.Describe(), absence, c.Phase)
}

// Absence returns the way in which the input of a use can be null or unknown there so that
// the use fails: "null", "unknown", or "" if there is none.
func (c *Callback) Absence(use *Use) string {
	// A question about the value that is not understood may be the guard.
	unclear := func(c *Condition) bool {
		return (c.Kind == OtherCondition || c.Kind == Equals && c.Input.Attribute == nil) && !c.Value.Remote() && slices.Contains(c.Value.Inputs, use.Input)
	}
	absence := c.absence(use)
	if absence == "" || use.Tolerated || (use.Kind == Inspects || use.Kind == Decodes && use.Field == nil) && use.DependsOn(unclear) || absence == "unknown" && c.ScreensUnknown(use.Input, use.Step) {
		return ""
	}
	return absence
}

// IsRareAbsence reports whether an input is "null" or "unknown" only in configurations that may have no use: with a dynamic block,
// with a whole object or a flag that another resource computes, or without a nested attribute, which may be optional in the schema alone.
func (c *Callback) IsRareAbsence(in Input, absence string) bool {
	a := in.Attribute
	if absence == "null" || c.Phase == Create || c.Phase == Update {
		return a.Optional == Yes && a.Owner() != nil
	}
	return a.Block || c.Phase == Plan && a.Configurable() == Yes && (a.Type == Object || a.Type == Bool)
}

// ScreensUnknown reports whether the code may have dealt with an unknown input before a step, in a way that no guard shows:
// it gives up when the input cannot be decoded, or it searches the framework's raw value.
func (c *Callback) ScreensUnknown(in Input, before Step) bool {
	givesUp := func(use *Use) bool {
		return use.Index < before.Index && use.Input == in && use.Tolerated && use.FailsOnUnknown
	}
	searches := func(access *Access) bool {
		raw := access.Input
		return access.Index < before.Index && access.Kind == Reads && raw.Attribute != nil && raw.Attribute.IsRoot() && raw.Source != State
	}
	return c.Resource.SDK == Framework && (c.Phase == Validate || c.Phase == Plan) && (slices.ContainsFunc(c.Uses, givesUp) || slices.ContainsFunc(c.Accesses, searches))
}

func (c *Callback) absence(use *Use) string {
	switch {
	case use.FailsOnUnknown && c.CanBeUnknown(use.Input) == Yes && use.Admits(NotYetKnown(use.Input).And(c.twinOf(use.Input, IsUnknown))):
		return "unknown"
	case use.FailsOnNull && c.CanBeNull(use.Input) == Yes && use.Admits(Null(use.Input).And(c.twinOf(use.Input, IsNull))):
		return "null"
	}
	return ""
}

// twinOf is what follows for the plan when a value is absent from the configuration, and the other way round.
func (c *Callback) twinOf(in Input, how ConditionKind) Scenario {
	a := in.Attribute
	config, planned := Input{a, Config}, Input{a, Planned}
	switch {
	case a.IsRoot() && c.Phase == Plan && in.Source != State:
		return func(cond *Condition) Flag { // what is destroyed has a state
			if cond.Kind == IsNull && cond.Input == (Input{a, State}) {
				return No
			}
			return Unknown
		}
	case a.IsRoot() || in.Source == State:
	case in == config && how == IsUnknown:
		return NotYetKnown(planned)
	case c.Resource.SDK == PluginSDK:
		if in == config && a.Computed == No && a.HasDefault == No {
			return Null(planned)
		}
	case in == config && a.Computed != No:
		return NotYetKnown(planned)
	case in == config:
		return Null(planned)
	case how == IsNull || c.Phase != Plan:
		return Null(config)
	case a.Computed == No:
		return NotYetKnown(config)
	}
	return func(*Condition) Flag { return Unknown }
}
