package eval

import (
	"slices"

	"github.com/tfprovidervet/tfprovidervet/internal/ir"
)

// maxLenders bounds the search for the calls that one unknown pointer came out of.
const maxLenders = 16

// storeAliased stores through p. If unknown code gave that pointer, it may be one that the code was handed,
// so the same place in each of those becomes unknown.
func (m *Machine) storeAliased(p *Ptr, v Value) {
	m.store(p, v)
	pointer := m.objects[p.Object].key.part
	if pointer == nil {
		return
	}
	for _, original := range m.originals(pointer) {
		place := p.within(original)
		m.store(place, m.NewSymbol(OpWritten, nil, m.Sources(m.read(place, nil), v)...))
	}
}

// within returns the address of the same field or element in another variable.
func (p *Ptr) within(root *Ptr) *Ptr {
	if p.parent == nil {
		return root
	}
	return &Ptr{Object: root.Object, parent: p.parent.within(root), field: p.field, index: p.index}
}

// originals returns the variables of the right type that went into the calls that a pointer came out of.
// A call that the domain has given a meaning makes its own results.
func (m *Machine) originals(pointer *Symbol) (found []*Ptr) {
	t := pointer.knownType()
	if t == nil || t.Kind != ir.Pointer {
		return nil
	}
	is := func(other *ir.Type) bool { return other != nil && other.ID == t.Elem.ID }
	lenders := []*Symbol{pointer}
	for i := 0; i < len(lenders) && i < maxLenders; i++ {
		s := lenders[i]
		for _, arg := range s.Args {
			if from, ok := arg.(*Symbol); ok && from.Tag == nil && !slices.Contains(lenders, from) {
				lenders = append(lenders, from)
			}
		}
		if s.Op != OpCall || s.Tag != nil {
			continue
		}
		for _, target := range m.Reach(false, s.Call.Args...).targets {
			var original *Ptr
			switch target := target.(type) {
			case *Ptr:
				if target.parent == nil && is(m.objects[target.Object].Type) {
					original = target
				}
			case Slice:
				if list := m.objects[target].Type; list != nil && is(list.Elem) {
					original = (&Ptr{Object: ObjectID(target)}).element(anyIndex)
				}
			}
			if original != nil && !slices.ContainsFunc(found, func(p *Ptr) bool { return same(p, original) }) {
				found = append(found, original)
			}
		}
	}
	return found
}

// knownType returns the type of s, or nil. That of an element may be known from its collection only.
func (s *Symbol) knownType() *ir.Type {
	if s.Type == nil && (s.Op == OpElem || s.Op == OpLookup) && s.Operand(0) != nil {
		if collection := s.Operand(0).knownType(); collection != nil {
			return collection.Elem
		}
	}
	return s.Type
}
