package provider

import (
	"go/token"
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
	c.testsOnce.Do(func() { c.tests = c.Branches.Tests() })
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
		if end.Fails == Yes && end.Index > after.Index && slices.ContainsFunc(slices.Collect(end.Guard.Direct()), match) && end.Guard.Allows(scenario) {
			return end
		}
	}
	return nil
}

// Absence returns the way in which the input of a use can be null or unknown there so that
// the use fails: "null", "unknown", or "" if there is none.
func (c *Callback) Absence(use *Use) string {
	// A question about the value that is not understood may be the guard.
	unclear := func(c *Condition) bool {
		return c.Kind == OtherCondition && !c.Value.Remote() && slices.Contains(c.Value.Inputs, use.Input)
	}
	absence := c.absence(use)
	if absence == "" || use.Kind == Inspects && use.DependsOn(unclear) {
		return ""
	}
	return absence
}

func (c *Callback) absence(use *Use) string {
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

// ReadsOf returns the accesses that look at the new value of an attribute or of a part of it.
// Those of a Read that Create or Update ends with are left out.
func (c *Callback) ReadsOf(a *Attribute) []*Access {
	c.readsOnce.Do(func() {
		inRead := map[token.Position]bool{}
		if read := c.Resource.Callback(Read); read != nil && read != c {
			for _, access := range read.Accesses {
				inRead[access.Site.Position] = inRead[access.Site.Position] || access.Site.Caller == nil
			}
		}
		c.readsOf = map[*Attribute][]*Access{}
		for _, access := range c.Accesses {
			if access.Kind != Reads && access.Kind != TestsChange || inRead[access.Site.Position] || access.Kind == Reads && access.Input.Source == State && c.Phase == Update {
				continue
			}
			for outer := access.Input.Attribute; outer != nil; outer = outer.Parent {
				c.readsOf[outer] = append(c.readsOf[outer], access)
			}
		}
	})
	return c.readsOf[a]
}

// Handles tells whether the callback does anything with the new value of an attribute.
func (c *Callback) Handles(a *Attribute) Flag {
	if c.Sends(a) != nil || len(c.ReadsOf(a)) > 0 ||
		slices.ContainsFunc(c.Tests(), func(t Test) bool { return t.Value.From(a) && t.Kind != IsNull && t.Kind != IsUnknown }) {
		return Yes
	}
	for outer := a.Parent; outer != nil; outer = outer.Parent {
		// Reading a block with Get, or decoding it, only leads to its parts. Anything else may use them all.
		if slices.ContainsFunc(c.ReadsOf(outer), func(read *Access) bool { return read.Input.Attribute == outer && read.Whole }) {
			return Unknown
		}
	}
	if c.ReadGap != nil {
		return Unknown
	}
	return No
}

// ReadsPlan reports whether the callback may look at the plan or the configuration.
func (c *Callback) ReadsPlan() bool {
	return c.ReadGap != nil || slices.ContainsFunc(c.Accesses, func(access *Access) bool {
		return access.Kind != Sets && access.Input.Attribute != nil && access.Input.Source != State
	})
}

// MayReplace reports whether the resource's CustomizeDiff or ModifyPlan may force a replacement when the attribute changes.
func (r *Resource) MayReplace(a *Attribute) bool {
	plan := r.Callback(Plan)
	return plan != nil && (plan.WriteGap != nil || plan.ReadGap != nil || slices.ContainsFunc(plan.Accesses, func(access *Access) bool {
		other := access.Input.Attribute
		return other != nil && !other.IsRoot() && (a.Within(other) || other.Within(a))
	}))
}

// Sends returns the first call whose request has a value from the attribute, from a part of it, or from what holds it.
func (c *Callback) Sends(a *Attribute) *Call {
	c.sentOnce.Do(func() {
		c.sentIn, c.sentWhole = map[*Attribute]*Call{}, map[*Attribute]*Call{}
		for _, call := range slices.Backward(c.Calls) {
			for _, sent := range call.Sent {
				for _, in := range sent.Inputs {
					if in.Source == State && c.Phase == Update {
						continue
					}
					c.sentWhole[in.Attribute] = call
					for outer := in.Attribute; outer != nil; outer = outer.Parent {
						c.sentIn[outer] = call
					}
				}
			}
		}
	})
	call := c.sentIn[a]
	for outer := a.Parent; call == nil && outer != nil; outer = outer.Parent {
		call = c.sentWhole[outer]
	}
	return call
}

// Refreshes tells whether Read gives the attribute a value from the API.
func (r *Resource) Refreshes(a *Attribute) Flag {
	read := r.Callback(Read)
	if read == nil {
		return No
	}
	fresh := func(w *Write) bool { return !w.Keeps() && !w.Value.Constant }
	if slices.ContainsFunc(read.WritesOf(a), fresh) {
		return Yes
	}
	for outer := a.Parent; outer != nil; outer = outer.Parent {
		if outer.Type == Object && slices.ContainsFunc(read.WritesOf(outer), func(w *Write) bool { return fresh(w) && !w.Itemised }) {
			return Unknown
		}
	}
	if read.WriteGap != nil {
		return Unknown
	}
	return No
}

// HasInPlaceInputs reports whether some change to the configuration leads to Update.
func (r *Resource) HasInPlaceInputs() bool {
	for a := range r.Schema.All() {
		if a.ChangesInPlace() && len(a.Children()) == 0 && a.Top().Name != "timeouts" {
			return true
		}
	}
	return false
}

// Succeeds reports whether the callback has a way to end without an error.
func (c *Callback) Succeeds() bool {
	return slices.ContainsFunc(c.Returns, func(end *Return) bool { return end.Fails != Yes })
}

// CallsAPI reports whether the callback calls the remote API.
func (c *Callback) CallsAPI() bool {
	return slices.ContainsFunc(c.Calls, func(call *Call) bool { return !call.Waits })
}

// Removes reports whether the callback ends with the resource taken out of the state.
func (end *Return) Removes() bool {
	return end.ID != nil && end.ID.Empty == Yes || end.Save != nil && end.Save.Removes
}
