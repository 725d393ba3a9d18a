package eval

import (
	"slices"

	"github.com/tfprovidervet/tfprovidervet/internal/ir"
)

func (m *Machine) newVariable(t *ir.Type) *Ptr {
	if t != nil && t.Kind == ir.Array {
		return m.New(t, m.zeroList(Int(t.Len)))
	}
	return m.New(t, Nil{})
}

// typed gives memory that was never written the zero value of its type.
func (m *Machine) typed(v Value, t *ir.Type) Value {
	return m.Map(v, func(v Value) Value {
		if v == (Nil{}) {
			return Zero(t)
		}
		return v
	})
}

// Load reads through a pointer. The type t of the result may be nil.
func (m *Machine) Load(pointer Value, t *ir.Type) Value {
	return m.Map(m.nonNil(pointer), func(pointer Value) Value {
		if p := m.target(pointer, t); p != nil {
			v := m.read(p, t)
			if _, array := v.(*List); array {
				m.generation++ // the copy must not see later stores
			}
			return m.typed(v, t)
		}
		return m.NewSymbol(OpMixed, t)
	})
}

// nonNil ends the paths on which using the pointer panics. If that is all of them, the model is
// more likely wrong than the program, so they go on.
func (m *Machine) nonNil(pointer Value) Value {
	if _, ok := pointer.(*Choice); !ok || len(m.known.focus) > 0 {
		return pointer
	}
	var others []*Ptr
	canBeNil := false
	m.Each(pointer, func(v Value) {
		if p, ok := v.(*Ptr); ok {
			others = append(others, p)
		}
		canBeNil = canBeNil || v == Nil{}
	})
	if canBeNil {
		isNil := m.Map(pointer, func(v Value) Value { return Bool(v == Nil{}) })
		m.Supposing(isNil, true, func() { m.Domain.NilDereference(others) })
		if start := m.state.path; !m.Assume(isNil, false) {
			m.state.path = start
		}
	}
	return pointer
}

// target returns the memory behind a pointer. That of an unknown pointer starts out unknown.
func (m *Machine) target(pointer Value, t *ir.Type) *Ptr {
	switch pointer := pointer.(type) {
	case *Ptr:
		return pointer
	case *Symbol:
		if pointer.Op == OpResult {
			m.Domain.FollowResult(pointer)
		}
		return m.cell(cellKey{part: pointer}, func() Value {
			if t != nil && t.Kind != ir.Struct {
				return m.part(OpDeref, pointer, nil, t)
			}
			return pointer // a struct is not told from its address, so that each field has one symbol
		})
	}
	return nil
}

// IsUntraced reports whether a pointer may lead into memory that is known only as part of an unknown value.
func (m *Machine) IsUntraced(pointer Value) bool {
	return slices.ContainsFunc(Leaves(pointer), func(leaf Value) bool {
		if p, ok := leaf.(*Ptr); ok {
			return m.objects[p.Object].key.part != nil
		}
		_, unknown := leaf.(*Symbol)
		return unknown
	})
}

func (m *Machine) read(p *Ptr, t *ir.Type) Value {
	switch {
	case p.parent == nil:
		return m.Content(p.Object)
	case p.field != "":
		return m.field(m.read(p.parent, nil), p.field, t)
	}
	return m.element(m.read(p.parent, nil), p.index, t)
}

// Field returns a field of a struct value. The type t of the result may be nil.
func (m *Machine) Field(v Value, name string, t *ir.Type) Value {
	return m.typed(m.field(v, name, t), t)
}

func (m *Machine) field(v Value, name string, t *ir.Type) Value {
	switch v := v.(type) {
	case *Choice:
		return m.Map(v, func(v Value) Value { return m.field(v, name, t) })
	case *Symbol:
		return m.part(OpField, v, Str(name), t)
	case *Struct:
		if slot := v.Slot(name); slot != nil {
			return slot.Value
		}
		if v.Base != nil {
			return m.field(v.Base, name, t)
		}
	}
	return Nil{}
}

// FieldAddr returns the address of a field of type t.
func (m *Machine) FieldAddr(pointer Value, name string, t *ir.Type) Value {
	if p, ok := pointer.(*Ptr); ok {
		return p.Field(name)
	}
	return m.Map(m.nonNil(pointer), func(pointer Value) Value {
		if p := m.target(pointer, nil); p != nil {
			return p.Field(name)
		}
		return m.New(t, m.NewSymbol(OpMixed, t))
	})
}

// Store writes through a pointer.
func (m *Machine) Store(pointer, v Value) {
	if p, ok := pointer.(*Ptr); ok {
		m.storeAliased(p, v)
		return
	}
	m.Split(m.nonNil(pointer), func(pointer Value) Value {
		if p := m.target(pointer, nil); p != nil {
			m.storeAliased(p, v)
		}
		return Nil{}
	})
}

func (m *Machine) store(p *Ptr, v Value) {
	switch {
	case p.parent == nil:
		m.write(p.Object, v)
	case p.field != "":
		m.store(p.parent, m.withField(m.read(p.parent, nil), p.field, v))
	default:
		m.store(p.parent, m.withElement(p, v))
	}
}

func (m *Machine) withField(whole Value, name string, v Value) Value {
	out := new(Struct)
	switch whole := whole.(type) {
	case *Choice:
		return m.Map(whole, func(whole Value) Value { return m.withField(whole, name, v) })
	case *Symbol:
		out.Base = whole
	case *Struct:
		out.Base, out.Slots = whole.Base, whole.Slots
	}
	slot := Slot{name, v, m.Site()}
	switch spare := out.Slots[len(out.Slots):cap(out.Slots)]; {
	case out.Slot(name) != nil:
		out.Slots = slices.Clone(out.Slots)
		*out.Slot(name) = slot
	case len(spare) > 0 && spare[0].Value == nil: // no other version has grown into it, so a literal fills one array
		out.Slots = append(out.Slots, slot)
	default:
		out.Slots = append(append(make([]Slot, 0, max(4, 2*len(out.Slots))), out.Slots...), slot)
	}
	return out
}
