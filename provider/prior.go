package provider

// SendsPrior reports whether a request can carry a value computed from the attribute's value in the state.
func (c *Callback) SendsPrior(a *Attribute) bool {
	return c.SendsIn(func(*Condition) Flag { return Unknown }, Input{a, State})
}
