package eval

import "slices"

// The iterators of the maps and slices packages are not functions here. A [Map] stands in for one over
// its entries, and a [Slice] for one over its elements, which are tuples if it yields pairs.

// A sink is the yield function by which those packages collect. It puts pairs into a map, or appends to the slice behind a pointer.
type sink struct{ into Value }

func (sink) isValue() {}

func (m *Machine) pour(s sink, args []Value) Value {
	if len(args) == 2 {
		m.Insert(s.into, args[0], args[1])
		return Bool(true)
	}
	all := m.Append(m.Load(s.into, nil), m.NewSlice(nil, &List{Elems: args}), nil)
	if l := m.outermostLoopAfter(s.into.(*Ptr).Object); l != nil {
		m.orderBy(l, all, l.firstObject)
	}
	m.Store(s.into, all)
	return Bool(true)
}

// collected returns a slice of what an iterator of the program yields. Any other value stays as it is.
func (m *Machine) collected(sequence Value) Value {
	if !slices.ContainsFunc(Leaves(sequence), func(v Value) bool { _, ok := v.(*Closure); return ok }) {
		return sequence
	}
	all := m.New(nil, Nil{})
	if m.Call(sequence, sink{all}); !m.Alive() {
		return Nil{}
	}
	return m.Load(all, nil)
}

// indexed returns the iterator over the indexes and elements of a slice, or nil if its length is not known.
func (m *Machine) indexed(slice Value, backward bool) Value {
	list := m.List(slice)
	if list.Len != nil {
		return nil
	}
	pairs := new(List)
	for i, elem := range list.Elems {
		pairs.Elems = append(pairs.Elems, NewTuple(Int(i), elem))
	}
	if backward {
		slices.Reverse(pairs.Elems)
	}
	return m.NewSlice(nil, pairs)
}

func (m *Machine) yieldAll(sequence Slice, yield Value) {
	list := m.List(sequence)
	var more Value = Bool(true)
	for i, item := range list.Items() {
		if i == len(list.Elems) {
			more = m.And(more, m.NewSymbol(OpCounter, nil))
		}
		args := []Value{item}
		if pair, ok := item.(*Tuple); ok {
			args = pair.Values
		}
		if more = m.When(more, func() Value { return m.Call(yield, args...) }, Bool(false)); !m.Alive() {
			return
		}
	}
}

// yieldEntries calls yield for each entry of a map, where it is present, until that returns false.
func (m *Machine) yieldEntries(collection Value, yield func(Entry) Value) {
	dict := m.Dict(collection)
	entries := slices.Clone(dict.Entries)
	if dict.Rest != nil {
		entries = append(entries, *dict.Rest)
	}
	var more Value = Bool(true)
	for _, entry := range entries {
		if !m.Alive() {
			return
		}
		more = m.When(more, func() Value {
			return m.When(entry.Present, func() Value { return yield(entry) }, Bool(true))
		}, Bool(false))
	}
}
