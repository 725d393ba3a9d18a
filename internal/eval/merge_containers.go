package eval

import "slices"

// mergeContainers returns nil unless all alternatives are containers of one kind.
func (m *Machine) mergeContainers(join *Join, alts []alt) Value {
	// No two alternatives are both zero, so one of the first two shows the kind.
	sample := alts[0].value
	if sample == (Nil{}) {
		sample = alts[1].value
	}
	switch sample := sample.(type) {
	case *Struct:
		if parts := partsOf(m, join, alts, &Struct{}); parts != nil {
			return parts.mergeStructs(parts.values)
		}
	case *List:
		if parts := partsOf(m, join, alts, &List{}); parts != nil {
			return parts.mergeLists(parts.values)
		}
	case *Dict:
		if parts := partsOf(m, join, alts, &Dict{}); parts != nil {
			return parts.mergeDicts(parts.values)
		}
	case *Tuple:
		if parts := partsOf[*Tuple](m, join, alts, nil); parts != nil {
			out := &Tuple{make([]Value, len(sample.Values))}
			for i := range out.Values {
				out.Values[i] = parts.merge(func(alt int) Value { return parts.values[alt].Values[i] })
			}
			return out
		}
	case *Iface:
		parts := partsOf[*Iface](m, join, alts, nil)
		if parts != nil && !slices.ContainsFunc(parts.values, func(v *Iface) bool { return v.Type.ID != sample.Type.ID }) {
			return &Iface{sample.Type, parts.merge(func(alt int) Value { return parts.values[alt].Value })}
		}
	}
	return nil
}

// A merger merges the corresponding parts of several containers.
type merger struct {
	m    *Machine
	join *Join
	alts []alt
}

type containers[T any] struct {
	merger
	values []T
}

// partsOf returns the alternatives as T, with zero in place of Nil if zero is not nil.
func partsOf[T comparable](m *Machine, join *Join, alts []alt, zero T) *containers[T] {
	var none T
	values := make([]T, len(alts))
	for i, a := range alts {
		v, ok := a.value.(T)
		if a.value == (Nil{}) {
			v, ok = zero, zero != none
		}
		if !ok {
			return nil
		}
		values[i] = v
	}
	return &containers[T]{merger{m, join, alts}, values}
}

// merge combines one part of each container. A container that lacks the part returns nil.
func (g merger) merge(partOf func(alt int) Value) Value {
	var space [4]alt
	alts := space[:0]
	for i, a := range g.alts {
		if v := partOf(i); v != nil {
			alts = addAlt(alts, alt{a.ways, v})
		}
	}
	return g.m.mergeDistinct(g.join, alts)
}

func (g merger) mergeStructs(structs []*Struct) Value {
	out := &Struct{Base: structs[0].Base}
	for _, s := range structs {
		if s.Base != out.Base {
			return nil
		}
		for i, slot := range s.Slots {
			known := out.slotNear(i, slot.Name)
			if known == nil {
				out.Slots = append(out.Slots, slot)
			} else if slot.Site.Frame != nil && (known.Site.Frame == nil || leafCount(slot.Value) >= leafCount(known.Value)) {
				known.Site = slot.Site
			}
		}
	}
	for i, slot := range out.Slots {
		out.Slots[i].Value = g.merge(func(alt int) Value {
			if own := structs[alt].slotNear(i, slot.Name); own != nil {
				return own.Value
			}
			if out.Base != nil {
				return g.m.Derive(OpField, out.Base, Str(slot.Name), nil)
			}
			return Nil{}
		})
	}
	return out
}

// slotNear looks at position i first, since versions of one struct mostly agree on the order.
func (s *Struct) slotNear(i int, name string) *Slot {
	if i < len(s.Slots) && s.Slots[i].Name == name {
		return &s.Slots[i]
	}
	return s.Slot(name)
}

func (g merger) mergeLists(lists []*List) *List {
	out := new(List)
	shared, even := len(lists[0].Elems), true
	for _, list := range lists {
		even = even && list.Len == nil && len(list.Elems) == shared
		shared = min(shared, len(list.Elems))
		if list.Order != nil && (out.Order == nil || !out.Order.Sorted) {
			out.Order = list.Order
		}
	}
	g.m.steps += shared
	for i := range shared {
		out.Elems = append(out.Elems, g.merge(func(alt int) Value { return lists[alt].Elems[i] }))
	}
	if !even {
		out.Len = g.merge(func(alt int) Value { return lists[alt].length() })
		out.Rest = g.merge(func(alt int) Value {
			return g.m.Any(append(slices.Clip(lists[alt].Elems[shared:]), lists[alt].Rest)...)
		})
	}
	return out
}

func (g merger) mergeDicts(dicts []*Dict) *Dict {
	out := new(Dict)
	var rests []*Entry
	for _, dict := range dicts {
		g.m.steps += len(dict.Entries)
		for _, entry := range dict.Entries {
			if out.Entry(entry.Key) == nil {
				out.put(g.mergeEntries(entry, func(alt int) *Entry { return dicts[alt].Entry(entry.Key) }))
			}
		}
		rests = append(rests, dict.Rest)
	}
	if i := slices.IndexFunc(rests, func(rest *Entry) bool { return rest != nil }); i >= 0 {
		rest := g.mergeEntries(*rests[i], func(alt int) *Entry { return rests[alt] })
		out.Rest = &rest
	}
	return out
}

func (g merger) mergeEntries(first Entry, entryOf func(alt int) *Entry) Entry {
	first.Value = g.merge(func(alt int) Value {
		if entry := entryOf(alt); entry != nil {
			return entry.Value
		}
		return nil
	})
	first.Present = g.merge(func(alt int) Value {
		if entry := entryOf(alt); entry != nil {
			return entry.Present
		}
		return Bool(false)
	})
	return first
}
