package provider

import (
	"slices"
	"strconv"
	"strings"
)

// Occurs reports whether Terraform can bring the callback to a step in the scenario. It calls Update
// only when some attribute that changes in place has changed. Unchanged is one that cannot be that attribute.
func (c *Callback) Occurs(s Step, scenario Scenario, unchanged *Attribute) bool {
	if scenario = scenario.And(c.asTheSchemaSays).And(Valid); !s.Admits(scenario) || c.takesNoChoice(s, scenario) {
		return false
	}
	if c.Phase != Update {
		return true
	}
	for a := range c.Resource.Schema.All() {
		if a != unchanged && a.ChangesInPlace() && len(a.Children()) == 0 && s.Guard.Allows(scenario.And(OnlyChanged(a))) {
			return true
		}
	}
	return false
}

// takesNoChoice reports whether the step takes a Required string that is none of its valid values, as the way past a full switch does.
func (c *Callback) takesNoChoice(s Step, scenario Scenario) bool {
	return slices.ContainsFunc(c.Resource.Schema.Fields, func(a *Attribute) bool {
		choices, planned := a.Choices(), Input{a, Planned}
		allowed := func(choice string) bool {
			return s.Guard.Allows(scenario.And(func(cond *Condition) Flag {
				if cond.Kind != Equals || cond.Input != planned || cond.Text != choice && strings.EqualFold(cond.Text, choice) {
					return Unknown // a validator may ignore case
				}
				return FlagOf(cond.Text == choice)
			}))
		}
		return a.Required == Yes && a.Type == String && len(choices) > 0 && c.CanBeUnknown(planned) == No && c.Asks(a, Equals) && !slices.ContainsFunc(choices, allowed)
	})
}

// asTheSchemaSays is the scenario in which no input is null or unknown unless it can be.
func (c *Callback) asTheSchemaSays(cond *Condition) Flag {
	in := cond.Input
	if in.Attribute != nil && (cond.Kind == IsNull && in.Attribute.Required == Yes && in.Source != State || cond.Kind == IsUnknown && c.CanBeUnknown(in) == No) {
		return No
	}
	return Unknown
}

// NothingFails is the scenario in which no call fails, and no error has been reported.
func NothingFails(c *Condition) Flag {
	return Given(Succeeded, true).And(Given(HasError, false)).And(Given(NotFound, false))(c)
}

// BreaksOn returns the first use by which the callback fails, whatever the API says, when the attribute is "null" or "unknown".
func (c *Callback) BreaksOn(a *Attribute, absence string) *Use {
	for _, use := range c.Uses {
		if use.Input.Attribute == a && use.Input.Source != State && (use.Kind == Decodes || use.Kind == Dereferences || use.Kind == Inspects) && c.Absence(use) == absence {
			return use
		}
	}
	return nil
}

// RejectsZero reports whether one of HashiCorp's validators turns away "", 0 or a collection without elements.
func (a *Attribute) RejectsZero() bool {
	if words := a.Validator("OneOf", "OneOfCaseInsensitive"); words != nil {
		return !slices.Contains(words.Args, "") && !slices.Contains(words.Args, "0")
	}
	limit := a.Validator("AtLeast", "Between", "LengthAtLeast", "LengthBetween", "UTF8LengthAtLeast", "UTF8LengthBetween", "SizeAtLeast", "SizeBetween")
	if limit == nil || len(limit.Args) == 0 {
		return false
	}
	least, _ := strconv.ParseFloat(limit.Args[0], 64)
	return least > 0
}
