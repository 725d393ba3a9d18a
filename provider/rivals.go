package provider

import "slices"

// WithoutRivals is the scenario in which the attributes that cannot be configured beside one are left out.
func WithoutRivals(a *Attribute) Scenario {
	return func(c *Condition) Flag {
		in := c.Input
		if in.Attribute == nil || in.Source == State || in.Source == Planned && (in.Attribute.Computed != No || in.Attribute.HasDefault != No) {
			return Unknown
		}
		for rival := range in.Attribute.Lineage() {
			if a.excludes(rival) {
				return Null(Input{rival, in.Source})(c)
			}
		}
		return Unknown
	}
}

// excludes reports whether other is a rival of a, or of a block around it.
func (a *Attribute) excludes(other *Attribute) bool {
	for outer := range a.Lineage() {
		if outer.Path != other.Path && (slices.Contains(outer.Rivals, other.Path) || slices.Contains(other.Rivals, outer.Path)) {
			return true
		}
	}
	return false
}
