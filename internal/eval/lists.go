package eval

import (
	"slices"

	"github.com/tfprovidervet/tfprovidervet/internal/ir"
)

// NewSlice allocates a slice of type t, which may be nil.
func (m *Machine) NewSlice(t *ir.Type, list *List) Slice {
	m.steps += len(list.Elems) / 8
	return Slice(m.allocate(t, list))
}

// List returns the content of a slice or an array, whether that is known or not.
func (m *Machine) List(v Value) *List {
	switch v := v.(type) {
	case *List:
		return v
	case Slice:
		return m.List(m.Content(ObjectID(v)))
	case *Choice:
		return m.Map(v, func(v Value) Value { return m.List(v) }).(*List)
	case *Symbol:
		order := &Order{Over: v, Sorted: v.Sorted, Ranked: v.Ranked, Site: v.Site}
		return &List{Len: m.Derive(OpLen, v, nil, nil), Rest: m.element(v, anyIndex, nil), Order: order}
	}
	return new(List)
}

// Items returns the known elements, and then the value that stands for the rest if there is one.
func (l *List) Items() []Value {
	if l.Rest == nil {
		return l.Elems
	}
	return append(slices.Clip(l.Elems), l.Rest)
}

func (l *List) length() Value {
	if l.Len != nil {
		return l.Len
	}
	return Int(len(l.Elems))
}

func (m *Machine) zeroList(length Value) *List {
	if n, ok := length.(Int); ok && n >= 0 && n <= maxListLength {
		return &List{Elems: slices.Repeat([]Value{Nil{}}, int(n)), owner: m.generation}
	}
	return &List{Len: length}
}

// moreThan returns an unknown length that is not zero if n is not negative.
func (m *Machine) moreThan(n int, from ...Value) Value {
	length := m.NewSymbol(OpMixed, nil, from...)
	length.NonNil = n >= 0
	return length
}

func position(index Value) int {
	if i, ok := index.(Int); ok && i >= 0 {
		return int(i)
	}
	return anyIndex
}

func (m *Machine) index(array, index Value, t *ir.Type) Value {
	if text, ok := array.(Str); ok {
		if i := position(index); i != anyIndex && i < len(text) {
			return Int(text[i])
		}
		return m.NewSymbol(OpMixed, t)
	}
	return m.typed(m.element(array, position(index), t), t)
}

func (m *Machine) element(content Value, index int, t *ir.Type) Value {
	switch content := content.(type) {
	case *Choice:
		return m.Map(content, func(content Value) Value { return m.element(content, index, t) })
	case *Symbol:
		return m.part(OpElem, content, nil, t)
	case *List:
		switch {
		case index == anyIndex && len(content.Items()) > 0:
			return m.Any(content.Items()...)
		case index != anyIndex && index < len(content.Elems):
			return content.Elems[index]
		case content.Rest != nil:
			return content.Rest
		}
	}
	return Nil{}
}

func (m *Machine) indexAddr(collection, index Value, t *ir.Type) Value {
	return m.Map(collection, func(collection Value) Value {
		switch collection := collection.(type) {
		case Slice:
			return (&Ptr{Object: ObjectID(collection)}).element(position(index))
		case *Ptr, *Symbol:
			return m.target(collection, nil).element(position(index))
		}
		return m.New(t, m.NewSymbol(OpMixed, t)) // out of range
	})
}

// withElement returns the list that holds the element at p, with v in its place.
func (m *Machine) withElement(p *Ptr, v Value) Value {
	list := m.List(m.read(p.parent, nil))
	if list.owner != m.generation || p.parent.parent != nil {
		m.steps += len(list.Elems) / 8
		list = &List{Elems: slices.Clone(list.Elems), Len: list.Len, Rest: list.Rest, Order: list.Order}
		if p.parent.parent == nil {
			list.owner = m.generation
		}
	}
	if l := m.outermostLoopAfter(p.Object); l != nil && list.Len != nil && len(list.Items()) == 0 {
		list.Order = m.orderOf(l)
	}
	switch {
	case p.index != anyIndex && p.index < len(list.Elems):
		list.Elems[p.index] = v
	case p.index != anyIndex:
		list.Rest = m.Any(list.Rest, v)
	case len(list.Elems) == 0:
		// A store at an unknown index is taken to be part of a loop that makes it at every index.
		list.Rest = v
	default:
		list.Len, list.Rest, list.Elems = list.length(), m.Any(append(list.Items(), v)...), nil
	}
	return list
}

func (m *Machine) slice(v, low, high Value, t *ir.Type) Value {
	return m.Map(v, func(v Value) Value {
		switch v := v.(type) {
		case Str:
			if from, to, ok := bounds(low, high, len(v)); ok {
				return v[from:to]
			}
		case *Ptr:
			if v.parent == nil && low == nil && high == nil {
				return Slice(v.Object)
			}
			return m.sublist(m.List(m.read(v, nil)), low, high, t)
		case Slice:
			return m.sublist(m.List(v), low, high, t)
		case Nil:
			return v
		}
		if high == Int(0) && t.Kind == ir.SliceKind {
			return m.NewSlice(t, new(List))
		}
		return m.NewSymbol(OpMixed, t, v)
	})
}

// sublist copies: a store through the result is not seen through the original.
func (m *Machine) sublist(list *List, low, high Value, t *ir.Type) Value {
	if from, to, ok := bounds(low, high, len(list.Elems)); ok && (list.Len == nil || high != nil) {
		return m.NewSlice(t, &List{Elems: slices.Clone(list.Elems[from:to]), Order: list.Order})
	}
	return m.NewSlice(t, &List{Len: m.moreThan(-1), Rest: m.Any(list.Items()...), Order: list.Order})
}

func bounds(low, high Value, length int) (from, to int, ok bool) {
	from, to = 0, length
	if low != nil {
		from = position(low)
	}
	if high != nil {
		to = position(high)
	}
	return from, to, 0 <= from && from <= to && to <= length
}

// Append returns a new slice with the elements of both.
func (m *Machine) Append(base, more Value, t *ir.Type) Value {
	if base, more = m.Narrow(base), m.Narrow(more); more == (Nil{}) {
		return base
	}
	if leafCount(base)*leafCount(more) > maxSeparateLists {
		return m.NewSlice(t, m.concatenate(m.List(base), m.List(more)))
	}
	return m.Map(base, func(base Value) Value {
		return m.Map(more, func(more Value) Value {
			if _, text := more.(Str); text {
				return m.NewSymbol(OpMixed, t, base)
			}
			if more == (Nil{}) {
				return base
			}
			return m.NewSlice(t, m.concatenate(m.List(base), m.List(more)))
		})
	})
}

func (m *Machine) concatenate(a, b *List) *List {
	out := &List{Order: a.Order}
	if a.Order == nil || a.Order.Sorted && b.Order != nil {
		out.Order = b.Order
	}
	switch size := len(a.Elems) + len(b.Elems); {
	case a.Len == nil && size == 0:
		out.Len, out.Rest = b.Len, b.Rest
	case size > maxListLength:
		out.Len, out.Rest = m.moreThan(0), m.NewSymbol(OpMixed, nil)
	case a.Len != nil:
		out.Elems, out.Len, out.Rest = slices.Clone(a.Elems), m.moreThan(size-1, a.Len, b.length()), m.Any(append(slices.Clip(b.Items()), a.Rest)...)
	default:
		if out.Elems = slices.Concat(a.Elems, b.Elems); b.Len != nil {
			out.Len, out.Rest = m.moreThan(size-1, b.Len), b.Rest
		}
	}
	return out
}
