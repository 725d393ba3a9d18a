package provider

import (
	"iter"
	"slices"
)

// Writes yields the writes in the callbacks of the given phases, phase by phase.
func (r *Resource) Writes(phases ...Phase) iter.Seq2[*Callback, *Write] {
	return func(yield func(*Callback, *Write) bool) {
		for _, phase := range phases {
			for callback := range r.In(phase) {
				for _, w := range callback.Writes {
					if !yield(callback, w) {
						return
					}
				}
			}
		}
	}
}

// WritesOf returns the callback's writes of one attribute.
func (c *Callback) WritesOf(a *Attribute) []*Write {
	c.indexOnce.Do(func() {
		c.writesOf = map[*Attribute][]*Write{}
		for _, w := range c.Writes {
			c.writesOf[w.Attribute] = append(c.writesOf[w.Attribute], w)
		}
	})
	return c.writesOf[a]
}

// Tests lists every condition that the callback tests.
func (c *Callback) Tests() []Test {
	c.testsOnce.Do(func() { c.tests = c.Anywhere.Tests() })
	return c.tests
}

// Asks reports whether the callback tests a condition of one of the kinds directly on the attribute.
func (c *Callback) Asks(a *Attribute, kinds ...ConditionKind) bool {
	return slices.ContainsFunc(c.Tests(), func(t Test) bool { return t.Input.Attribute == a && slices.Contains(kinds, t.Kind) })
}

// Keeps reports whether the write passes the attribute's own planned or prior value on.
func (w *Write) Keeps() bool { return w.Value.Input.Attribute == w.Attribute }

// Overridden reports whether the callback goes on to write the attribute's own value back, in a later call.
func (c *Callback) Overridden(w *Write) bool {
	for outer := w.Attribute; outer != nil; outer = outer.Parent {
		if slices.ContainsFunc(c.WritesOf(outer), func(later *Write) bool {
			return later.Index > w.Index && later.Value.Input.Attribute == outer && later.Site != w.Site && (w.Save == nil || later.Save != w.Save)
		}) {
			return true
		}
	}
	return false
}

// ChangesInPlace reports whether a change to the attribute's configuration leads to Update.
func (a *Attribute) ChangesInPlace() bool {
	if a.Configurable() != Yes || a.ForcesReplacement != No {
		return false
	}
	// In the Plugin SDK, ForceNew on a block is about the number of elements alone, but that is a fault of its own.
	return a.Inherited(func(outer *Attribute) Flag { return outer.ForcesReplacement }) == No
}

// IsNormalised tells whether the attribute, its elements or a block around it has its own idea of equality.
func (a *Attribute) IsNormalised() Flag {
	return a.Inherited(func(outer *Attribute) Flag { return outer.Normalised.Or(outer.Innermost().Normalised) })
}

// Names returns the names of an object's fields.
func (a *Attribute) Names() []string {
	names := make([]string, len(a.Children()))
	for i, child := range a.Children() {
		names[i] = child.Name
	}
	return names
}

// FailsIn returns a return that fails in the scenario, after the step and because of a condition that matches, or nil.
func (c *Callback) FailsIn(scenario Scenario, after Step, match func(Test) bool) *Return {
	for _, end := range c.Returns {
		if end.Fails == Yes && end.Index > after.Index && end.Guard.Allows(scenario) &&
			slices.ContainsFunc(end.Guard.Tests(), func(t Test) bool { return t.Direct && match(t) }) {
			return end
		}
	}
	return nil
}

// Absence returns the way in which the input of a use can be null or unknown there so that
// the use fails: "null", "unknown", or "" if there is none.
func (c *Callback) Absence(use *Use) string {
	switch {
	case use.FailsOnUnknown && c.CanBeUnknown(use.Input) == Yes && use.Guard.Allows(NotYetKnown(use.Input)):
		return "unknown"
	case use.FailsOnNull && c.CanBeNull(use.Input) == Yes && use.Guard.Allows(Null(use.Input)):
		return "null"
	}
	return ""
}

// SendsIn reports whether a request can carry a value computed from the input, in the scenario.
func (c *Callback) SendsIn(scenario Scenario, in Input) bool {
	return slices.ContainsFunc(c.Calls, func(call *Call) bool {
		return slices.ContainsFunc(call.Sent, func(sent Sent) bool { return slices.Contains(sent.Inputs, in) && sent.Guard.Allows(scenario) })
	})
}
