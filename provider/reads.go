package provider

import (
	"go/token"
	"slices"
)

// SendsIn reports whether a request can carry a value computed from the input, in the scenario.
func (c *Callback) SendsIn(scenario Scenario, in Input) bool {
	return slices.ContainsFunc(c.Calls, func(call *Call) bool {
		return slices.ContainsFunc(call.Sent, func(sent Sent) bool { return slices.Contains(sent.Inputs, in) && sent.Guard.Allows(scenario) })
	})
}

// SendsPrior reports whether a request can carry a value computed from the attribute's value in the state.
func (c *Callback) SendsPrior(a *Attribute) bool {
	return c.SendsIn(func(*Condition) Flag { return Unknown }, Input{a, State})
}

// IsFoundBy reports whether Read or Delete sends the attribute, and so finds the object by it.
func (r *Resource) IsFoundBy(a *Attribute) bool {
	for callback := range r.In(Read, Delete) {
		if callback.Sends(a) != nil {
			return true
		}
	}
	return false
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
		slices.ContainsFunc(c.Conditions(), func(asked *Condition) bool {
			return asked.Value.From(a) && asked.Kind != IsNull && asked.Kind != IsUnknown
		}) {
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

// CallsAPI reports whether the callback calls the remote API.
func (c *Callback) CallsAPI() bool {
	return slices.ContainsFunc(c.Calls, func(call *Call) bool { return !call.Waits })
}

// UpdateOnlyRefreshes reports whether Update makes no call but those that Read makes, and so changes nothing at the API.
func (r *Resource) UpdateOnlyRefreshes() bool {
	read, update := r.Callback(Read), r.Callback(Update)
	return update != nil && !slices.ContainsFunc(update.Calls, func(call *Call) bool {
		return read == nil || !slices.ContainsFunc(read.Calls, func(other *Call) bool { return other.Site.SameCode(call.Site) })
	})
}
