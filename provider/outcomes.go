package provider

import "slices"

// Asks reports whether the callback tests a condition of one of the kinds directly on the attribute.
func (c *Callback) Asks(a *Attribute, kinds ...ConditionKind) bool {
	return slices.ContainsFunc(c.InputConditions(), func(asked *Condition) bool { return asked.Input.Attribute == a && slices.Contains(kinds, asked.Kind) })
}

// FailsIn returns a return that fails in the scenario, after the step and because of a condition that matches, or nil.
func (c *Callback) FailsIn(scenario Scenario, after Step, match func(Test) bool) *Return {
	for _, end := range c.Returns {
		if end.Fails == Yes && end.Index > after.Index && slices.ContainsFunc(slices.Collect(end.Guard.Direct()), match) && end.Guard.Allows(scenario) {
			return end
		}
	}
	return nil
}

// Succeeds reports whether the callback has a way to end without an error.
func (c *Callback) Succeeds() bool {
	return slices.ContainsFunc(c.Returns, func(end *Return) bool { return end.Fails != Yes })
}

// Removes reports whether the callback ends with the resource taken out of the state.
func (end *Return) Removes() bool {
	return end.ID != nil && end.ID.Empty == Yes || end.Save != nil && end.Save.Removes
}
