package eval

import (
	"cmp"
	"math"
	"slices"
)

// Not negates a condition.
func (m *Machine) Not(cond Value) Value {
	negated := m.Map(cond, func(cond Value) Value {
		s, ok := cond.(*Symbol)
		switch {
		case !ok:
			return Bool(isZero(cond))
		case s.Op == OpNot:
			return s.Args[0]
		}
		return m.Derive(OpNot, s, nil, nil)
	})
	if named, ok := cond.(*Choice); ok && named.name != nil {
		if choice, ok := negated.(*Choice); ok {
			choice.name = m.Not(named.name)
		}
	}
	return negated
}

// And returns the condition that both hold.
func (m *Machine) And(a, b Value) Value {
	if b == Bool(true) {
		return a
	}
	return m.Either(a, b, Bool(false))
}

// Or returns the condition that either holds.
func (m *Machine) Or(a, b Value) Value {
	if b == Bool(false) {
		return a
	}
	return m.Either(a, Bool(true), b)
}

// Test returns a condition on s, or its truth if that is known here.
func (m *Machine) Test(op Op, s *Symbol, key Value) Value {
	atom := m.Derive(op, s, key, nil)
	if truth := m.atomTruth(atom); truth != Maybe {
		return Bool(truth == True)
	}
	return atom
}

// IsNil returns the condition that v is nil.
func (m *Machine) IsNil(v Value) Value {
	return m.Ask(OpIsNil, v, func(v Value) Value {
		if s, ok := v.(*Symbol); ok && !s.NonNil {
			return m.Test(OpIsNil, s, nil)
		}
		return Bool(v == Nil{})
	})
}

func (m *Machine) knownNil(v Value) Truth {
	s, ok := v.(*Symbol)
	if !ok || s.NonNil {
		return TruthOf(v == Nil{})
	}
	if atom := s.find(OpIsNil, nil); atom != nil {
		return m.atomTruth(atom)
	}
	return Maybe
}

// PassedAssertion reports whether s has been found to have some dynamic type on this path.
func (m *Machine) PassedAssertion(s *Symbol) bool {
	return slices.ContainsFunc(s.derived, func(test *Symbol) bool { return test.Op == OpIsType && m.atomTruth(test) == True })
}

// IsEmpty returns the condition that v is "", 0, or a collection without elements.
func (m *Machine) IsEmpty(v Value) Value {
	return m.Map(v, func(v Value) Value {
		switch v := v.(type) {
		case Slice, Map:
			return m.IsEmpty(m.Len(v))
		case *Symbol:
			if v.Op == OpLen {
				return m.IsEmpty(v.Args[0])
			}
			if v.NonNil && (v.Op == OpConcat || v.Op == OpMixed && v.Type == nil) {
				return Bool(false)
			}
			return m.Test(OpIsEmpty, v, nil)
		}
		return Bool(isZero(v))
	})
}

// Len returns the length of a string or a collection.
func (m *Machine) Len(v Value) Value {
	return m.Map(v, func(v Value) Value {
		switch v := v.(type) {
		case Str:
			return Int(len(v))
		case *Symbol:
			return m.Derive(OpLen, v, nil, nil)
		case Map:
			return m.countEntries(m.Dict(v))
		}
		return m.List(v).length()
	})
}

func (m *Machine) countEntries(dict *Dict) Value {
	count := 0
	var unsure []Value
	for _, entry := range dict.Entries {
		switch m.Truth(entry.Present) {
		case True:
			count++
		case Maybe:
			unsure = append(unsure, entry.Present)
		}
	}
	if dict.Rest != nil {
		unsure = append(unsure, dict.Rest.Key)
	}
	if unsure == nil {
		return Int(count)
	}
	return m.moreThan(count-1, unsure...)
}

// Equal returns the condition a == b.
func (m *Machine) Equal(a, b Value) Value {
	if _, ok := a.(*Choice); ok && b == (Nil{}) && !slices.ContainsFunc(Leaves(a), isStruct) {
		return m.IsNil(a)
	}
	return m.Map(a, func(a Value) Value { return m.Map(b, func(b Value) Value { return m.equal(a, b) }) })
}

func (m *Machine) equal(a, b Value) Value {
	if _, ok := b.(*Symbol); ok {
		a, b = b, a
	}
	if s, ok := a.(*Symbol); ok {
		return m.equalSymbol(s, b)
	}
	x, xBoxed := a.(*Iface)
	y, yBoxed := b.(*Iface)
	switch {
	case xBoxed && yBoxed && x.Type.ID == y.Type.ID:
		return m.Equal(x.Value, y.Value)
	case isStruct(a) || isStruct(b):
		return m.NewSymbol(OpMixed, nil, m.Sources(a, b)...)
	}
	return Bool(same(a, b) || isZero(a) && isZero(b))
}

func isStruct(v Value) bool {
	_, ok := v.(*Struct)
	return ok
}

func (m *Machine) equalSymbol(s *Symbol, other Value) Value {
	if boxed, ok := other.(*Iface); ok {
		if _, isBool := boxed.Value.(Bool); !isBool && boxed.Value != (Nil{}) {
			return m.Equal(s, boxed.Value)
		}
	}
	switch other := other.(type) {
	case Nil:
		return m.IsNil(s)
	case Bool:
		if other {
			return s
		}
		return m.Not(s)
	case Int, Float, Str:
		if isZero(other) {
			return m.IsEmpty(s)
		}
		return m.Test(OpEqual, s, other)
	case *Symbol:
		if s == other {
			return Bool(true)
		}
		if isOtherError(s, other) || isOtherError(other, s) {
			return Bool(false)
		}
		if other.find(OpEqual, s) != nil {
			s, other = other, s
		}
		return m.Test(OpEqual, s, other)
	}
	return m.NewSymbol(OpMixed, nil, m.Sources(s, other)...)
}

func (m *Machine) less(a, b Value) Value {
	x, xUnknown := a.(*Symbol)
	y, yUnknown := b.(*Symbol)
	switch {
	case yUnknown && isLength(y) && a == Int(0):
		return m.Not(m.IsEmpty(y))
	case xUnknown && isLength(x) && b == Int(1):
		return m.IsEmpty(x)
	case xUnknown && (yUnknown || isConstant(b)):
		return m.Test(OpLess, x, b)
	}
	switch a := a.(type) {
	case Int:
		if b, ok := b.(Int); ok {
			return Bool(a < b)
		}
		if yUnknown && a < math.MaxInt64 { // a < y is !(y < a+1)
			return m.Not(m.less(y, a+1))
		}
	case Str:
		if b, ok := b.(Str); ok {
			return Bool(cmp.Less(a, b))
		}
	}
	return m.NewSymbol(OpMixed, nil, a, b)
}

// isLength reports whether s is the length of something, and so is not negative.
func isLength(s *Symbol) bool { return s.Op == OpLen || s.Op == OpMixed && s.Type == nil }
