package eval

import (
	"go/token"

	"github.com/tfprovidervet/tfprovidervet/internal/ir"
)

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
			if scalarKind(v) == t.Kind {
				return v
			}
		}
		return m.NewSymbol(OpMixed, t, m.Sources(v)...)
	})
}

func scalarKind(v Value) ir.Kind {
	if _, ok := v.(Str); ok {
		return ir.String
	}
	return ir.Float
}
