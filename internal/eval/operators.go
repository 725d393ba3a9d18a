package eval

import (
	"cmp"
	"go/token"
	"math"
	"slices"

	"github.com/tfprovidervet/tfprovidervet/internal/ir"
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

func (m *Machine) unary(op token.Token, v Value, t *ir.Type) Value {
	switch op {
	case token.NOT:
		return m.Not(v)
	case token.SUB:
		return m.binary(op, Int(0), v, t)
	}
	return m.NewSymbol(OpMixed, t, v)
}

func (m *Machine) binary(op token.Token, a, b Value, t *ir.Type) Value {
	if t.Kind == ir.String {
		return m.add(a, b)
	}
	if leafCount(a)*leafCount(b) > maxLeaves*maxExactLeaves {
		return m.NewSymbol(OpMixed, t, a, b)
	}
	switch op {
	case token.EQL:
		return m.Equal(a, b)
	case token.NEQ:
		return m.Not(m.Equal(a, b))
	}
	return m.Map(a, func(a Value) Value {
		return m.Map(b, func(b Value) Value {
			switch op {
			case token.LSS:
				return m.less(a, b)
			case token.GTR:
				return m.less(b, a)
			case token.LEQ:
				return m.Not(m.less(b, a))
			case token.GEQ:
				return m.Not(m.less(a, b))
			}
			return m.arithmetic(op, a, b, t)
		})
	})
}

func (m *Machine) arithmetic(op token.Token, a, b Value, t *ir.Type) Value {
	x, xKnown := a.(Int)
	y, yKnown := b.(Int)
	if xKnown && yKnown {
		switch {
		case op == token.ADD:
			return x + y
		case op == token.SUB:
			return x - y
		case op == token.MUL:
			return x * y
		case op == token.QUO && y != 0:
			return x / y
		case op == token.REM && y != 0:
			return x % y
		case op == token.AND:
			return x & y
		case op == token.OR:
			return x | y
		case op == token.AND_NOT:
			return x &^ y
		case op == token.SHL && y >= 0:
			return x << y
		}
	}
	return m.NewSymbol(OpMixed, t, a, b)
}

// convert keeps an unknown value's identity, since where it came from matters more than its type.
func (m *Machine) convert(v Value, t *ir.Type) Value {
	return m.Map(v, func(v Value) Value {
		switch v := v.(type) {
		case *Symbol:
			return v
		case Int:
			if t.Kind == ir.Int {
				return v
			}
			if t.Kind == ir.Float {
				return Float(v)
			}
			if t.Kind == ir.String {
				return Str(string(rune(v)))
			}
		case Float, Str:
			if kindOf(v) == t.Kind {
				return v
			}
		}
		return m.NewSymbol(OpMixed, t, m.Sources(v)...)
	})
}

func kindOf(v Value) ir.Kind {
	if _, ok := v.(Str); ok {
		return ir.String
	}
	return ir.Float
}
