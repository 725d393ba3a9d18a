package provider

import "slices"

// MustStayNull reports whether the framework insists on a null in the state when the attribute is left out.
func (a *Attribute) MustStayNull() bool {
	return a.Optional == Yes && a.Computed == No && !a.Block && !a.Implicit && a.WriteOnly == No && a.Configurable() == Yes && !a.HasOwnModifier()
}

// NeverNull returns a write by which the framework callback, which may be nil, gives a value on every path to an attribute that is left out.
func (c *Callback) NeverNull(a *Attribute) *Write {
	if c == nil || c.Resource.SDK != Framework || !a.MustStayNull() {
		return nil
	}
	writes, judged := c.WritesOf(a), map[*Save]bool{}
	for _, w := range writes {
		if judged[w.Save] || w.Null != No || !w.Exact || w.Value.From(a) && (w.Value.Remote() || w.Itemised) || !w.Guard.Allows(Unset(a)) {
			continue
		}
		judged[w.Save] = true
		canBeNull := func(other *Write) bool {
			return other.Save == w.Save && other.Null != No && other.Guard.Allows(Unset(a))
		}
		if !slices.ContainsFunc(writes, canBeNull) && !c.Overridden(w) && !onlyIfPresent(w) && !onlyIfDrifted(w) && !c.Resource.Constrains(a) && !c.Resource.IsDemandedByCreate(a) {
			return w
		}
	}
	return nil
}

// onlyIfPresent reports whether the write is made only where the response has that field, as in an element of a list.
func onlyIfPresent(w *Write) bool {
	return w.DependsOn(func(c *Condition) bool {
		return c.Value.Remote() && c.Value.Field == w.Value.Field && w.Value.Field != "" || c.Value.From(w.Attribute) && c.Input.Attribute == nil
	}) || w.Save != nil && !w.Save.Whole && w.DependsOn(func(c *Condition) bool { return c.Kind == IsEmpty })
}

// onlyIfDrifted reports whether the write is made only where some prior values, its own among them, differ from the response.
func onlyIfDrifted(w *Write) bool {
	compares := func(c *Condition) bool {
		return c.Kind == OtherCondition && c.Value.Remote() && len(c.Value.Inputs) > 0
	}
	own := w.Guard.Matching(func(c *Condition) bool { return compares(c) && c.Value.From(w.Attribute) }, 1)
	return len(own) > 0 && w.DependsOn(compares)
}
