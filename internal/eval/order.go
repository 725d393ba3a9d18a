package eval

import (
	"slices"

	"github.com/tfprovidervet/tfprovidervet/internal/ir"
)

// orderOf returns the order in which a loop walks its collection, or nil if the source fixes it.
func (m *Machine) orderOf(l *loop) *Order {
	if l.Over == ir.None {
		if more, ok := l.test.(*Symbol); ok { // as in "for rows.Next()"
			return &Order{Over: more, Site: l.site}
		}
		return nil
	}
	a := l.call
	if l.Over >= 0 && a.registers[l.Over] == nil {
		return nil
	}
	over := m.operand(a, l.Over)
	header := a.fn.Blocks[l.header]
	if a.fn.Instrs[header.Start+header.Phis].Op != ir.Next {
		return m.List(over).Order
	}
	dict := m.Dict(over)
	if t := a.typeOf(l.Over); t == nil || t.Kind != ir.Map || dict.Rest == nil && len(dict.Entries) < 2 {
		return nil
	}
	walk := a.fn.Definition(a.fn.Args(&a.fn.Instrs[header.Start+header.Phis])[0])
	return &Order{Over: over, Random: true, Site: Site{a.frame, walk.Pos}}
}

// orderAccumulators marks the slices that each round of the loop appends to.
func (m *Machine) orderAccumulators(l *loop) {
	a := l.call
	first := ir.Operand(a.fn.FirstInstr()) + ir.Operand(a.fn.Blocks[l.header].Start)
	for i, v := range a.phis(l.header) {
		phi := first + ir.Operand(i)
		if t := a.typeOf(phi); t.Kind == ir.SliceKind && a.feedsItself(phi) {
			m.orderBy(l, v, l.firstObject)
		}
	}
}

// orderBy marks the lists in v, from object since on, as filled by the loop.
func (m *Machine) orderBy(l *loop, v Value, since ObjectID) {
	order := m.orderOf(l)
	if order == nil && !l.open {
		return
	}
	if order != nil {
		order = m.continued(l, v, *order)
	}
	for _, leaf := range Leaves(v) {
		slice, ok := leaf.(Slice)
		if !ok || ObjectID(slice) < since {
			continue
		}
		list := *m.List(slice)
		if order != nil && (list.Order == nil || !list.Order.Sorted) {
			list.Order = order
		}
		if l.open && list.Len == nil && len(list.Elems) > 0 {
			list.Rest, list.Len, list.Elems = list.Elems[len(list.Elems)-1], m.moreThan(0, v), slices.Clip(list.Elems)
		}
		list.owner = 0
		m.write(ObjectID(slice), &list)
	}
}

// continued returns the order of the lists in v once a loop has added to them. A walk over a map
// does not decide the order of a list that an earlier loop has begun in another, and neither does that loop.
func (m *Machine) continued(l *loop, v Value, order Order) *Order {
	for _, leaf := range Leaves(v) {
		if slice, ok := leaf.(Slice); ok && order.Random {
			if begun := m.List(slice).Order; begun != nil && !begun.Random && 0 < begun.since && begun.since < l.firstObject {
				return &Order{Site: begun.Site, since: begun.since}
			}
		}
	}
	order.since = l.firstObject
	return &order
}

// outermostLoopAfter returns the outermost loop in progress that started after the object was made.
func (m *Machine) outermostLoopAfter(id ObjectID) *loop {
	var found *loop
	for l := m.loop; l != nil && l.firstObject > id; l = l.outer {
		found = l
	}
	return found
}

// orderStored handles "x.list = append(x.list, v)" in a loop.
func (m *Machine) orderStored(a *activation, address Value, stored ir.Operand) {
	p, ok := address.(*Ptr)
	call := a.fn.Definition(stored)
	if !ok || !a.isAppend(call) || p.indexed() {
		return
	}
	if base := a.fn.Definition(a.fn.Args(call)[1]); base != nil && base.Op == ir.Load {
		if from, known := m.operand(a, a.fn.Args(base)[0]).(*Ptr); known && !same(from, p) {
			return // each round starts again from another list
		}
		if l := m.outermostLoopAfter(p.Object); l != nil {
			m.orderBy(l, a.registers[stored], l.firstObject)
		}
	}
}

func (p *Ptr) indexed() bool { return p.parent != nil && (p.field == "" || p.parent.indexed()) }

// feedsItself reports whether a φ-node receives the result of appending to itself.
// A round that keeps it as it is, or assigns another list, does not count.
func (a *activation) feedsItself(phi ir.Operand) bool {
	type step struct {
		from  ir.Operand
		grown bool
	}
	seen := map[step]bool{}
	var reaches func(from ir.Operand, grown bool) bool
	sources := func(in *ir.Instr, grown bool) bool {
		return slices.ContainsFunc(a.fn.Args(in), func(from ir.Operand) bool { return reaches(from, grown) })
	}
	reaches = func(from ir.Operand, grown bool) bool {
		in := a.fn.Definition(from)
		if in == nil || from == phi || seen[step{from, grown}] {
			return from == phi && grown
		}
		seen[step{from, grown}] = true
		switch {
		case a.isAppend(in):
			return reaches(a.fn.Args(in)[1], true)
		case in.Op == ir.Phi, in.Op == ir.Copy, in.Op == ir.Call:
			return sources(in, grown || in.Op == ir.Call)
		}
		return false
	}
	return sources(a.fn.Definition(phi), false)
}

func (a *activation) isAppend(in *ir.Instr) bool {
	return in != nil && in.Op == ir.Builtin && a.pkg.Names[in.Aux] == "append"
}

// typeOf returns the static type of a parameter or an instruction, or nil.
func (a *activation) typeOf(operand ir.Operand) *ir.Type {
	if in := a.fn.Definition(operand); in != nil {
		return a.typeAt(in.Type)
	}
	if operand >= 0 && int(operand) < len(a.fn.Params) {
		return a.fn.Params[operand].Subst(a.closure.typeArgs)
	}
	return nil
}

// markSorted notes that the slice v was sorted in place. Ranked says that more than its elements decided the order.
func (m *Machine) markSorted(v Value, ranked bool) {
	for _, leaf := range Leaves(v) {
		switch leaf := leaf.(type) {
		case *Iface:
			m.markSorted(leaf.Value, ranked)
		case *Ptr, *Struct: // a sort.Interface, whose Less can draw on any field
			reach := m.Reach(false, leaf)
			for _, part := range slices.Concat(reach.targets, reach.Symbols) {
				if _, isPointer := part.(*Ptr); !isPointer {
					m.markSorted(part, true)
				}
			}
		case *Symbol:
			leaf.Sorted, leaf.Ranked = true, leaf.Ranked || ranked
		case Slice:
			list := *m.List(leaf)
			list.Order, list.owner, list.Elems = &Order{Sorted: true, Ranked: ranked}, 0, slices.Clip(list.Elems)
			m.write(ObjectID(leaf), &list)
		}
	}
}

// drawsOnMore reports whether a comparator has captured something unknown, other than the slice and what holds it.
func (m *Machine) drawsOnMore(slice, comparator Value) bool {
	own := map[Value]bool{}
	for _, source := range m.Sources(slice) {
		for s := source.(*Symbol); s != nil && !own[s]; s = s.Operand(0) {
			own[s] = true
		}
	}
	return slices.ContainsFunc(m.Reach(true, comparator).Symbols, func(s Value) bool { return !own[s] })
}
