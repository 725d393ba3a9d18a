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

// Refreshes tells whether Read gives the attribute a value from the API.
func (r *Resource) Refreshes(a *Attribute) Flag {
	read := r.Callback(Read)
	if read == nil {
		return No
	}
	fresh := func(w *Write) bool {
		// A framework model that is decoded and saved again is rebuilt, but from its prior parts.
		return !w.Keeps() && !w.Value.Constant && (w.Save == nil || !w.Value.From(w.Attribute) || w.Value.Remote() || w.Value.Opaque)
	}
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

// Restores reports whether the code puts the attribute's own planned or prior value back on purpose, and does not just leave it be.
func (w *Write) Restores() bool { return w.Keeps() && (w.Save == nil || !w.Site.SameCode(w.Save.Site)) }

// IDs returns the values that the callback gives the id, with SetId or as an attribute. Clearing it and leaving it be do not count.
func (c *Callback) IDs() []*Value {
	var ids []*Value
	for _, id := range c.IDWrites {
		if id.Empty != Yes {
			ids = append(ids, id.Value)
		}
	}
	for _, w := range c.WritesOf(c.Resource.Schema.Field("id")) {
		if !w.Keeps() && !w.Value.Zero {
			ids = append(ids, w.Value)
		}
	}
	return ids
}
