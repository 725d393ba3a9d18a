package provider

import "slices"

// LosesWithout tells whether the state is the worse for it if a Set of the Plugin SDK stores nothing in the attribute at the step.
// It is Unknown if the configured value stays, and only a remote change, or an import of what may be left out, shows the loss.
func (c *Callback) LosesWithout(a *Attribute, s Step) Flag {
	r := c.Resource
	fills := func(w *Write) bool { return !w.Keeps() && !w.Value.Zero }
	makesUp := func(w *Write) bool {
		return w.Index > s.Index && fills(w) && !w.Site.SameCode(s.Site) && w.Guard.Allows(Reaching(s))
	}
	switch importer := r.Callback(Import); {
	case slices.ContainsFunc(c.WritesOf(a), makesUp), c.Phase == Import && r.Refreshes(a) == Yes:
		return No
	case a.Computed != No:
		return Yes
	case a.Type.IsPrimitive() && (c.Phase == Create || c.Phase == Update || r.Kind == DataSource && a.Required == Yes):
		return No // the configured value stays
	case r.Kind == Managed && (a.Required != Yes || importer == nil || slices.ContainsFunc(importer.WritesOf(a), fills)):
		return Unknown
	}
	return Yes
}
