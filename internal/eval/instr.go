package eval

import "github.com/tfprovidervet/tfprovidervet/internal/ir"

// execute runs an instruction that does not end its block.
func (m *Machine) execute(a *activation, in *ir.Instr) Value {
	operands := a.fn.Args(in)
	arg := func(i int) Value { return m.operand(a, operands[i]) }
	switch in.Op {
	case ir.Call, ir.Invoke, ir.Builtin:
		if a.fn.IsInitializer() {
			// The program does start, so a panic here is a flaw of the model, and costs only this variable.
			return m.Attempt(func() Value { return m.callInstr(a, in, m.operands(a, in)) })
		}
		return m.callInstr(a, in, m.operands(a, in))
	case ir.RunDefers:
		m.runDeferred(a)
		return nil
	case ir.Store:
		m.Store(arg(0), arg(1))
		if m.loop != nil && m.Alive() {
			m.orderStored(a, arg(0), operands[1])
		}
		return nil
	case ir.MapUpdate:
		m.Insert(arg(0), arg(1), arg(2))
		return nil
	case ir.Copy:
		return arg(0)
	}

	t := a.typeAt(in.Type)
	switch in.Op {
	case ir.Convert:
		return m.convert(arg(0), t)
	case ir.Alloc:
		return m.newVariable(t.Elem)
	case ir.Load:
		return m.Load(arg(0), t)
	case ir.Unary:
		return m.unary(in.Operator(), arg(0), t)
	case ir.Binary:
		return m.binary(in.Operator(), arg(0), arg(1), t)
	case ir.Field:
		return m.Field(arg(0), a.pkg.Names[in.Aux], t)
	case ir.FieldAddr:
		return m.FieldAddr(arg(0), a.pkg.Names[in.Aux], t.Elem)
	case ir.Index:
		return m.index(arg(0), arg(1), t)
	case ir.IndexAddr:
		m.noteIndex(arg(0), arg(1))
		return m.indexAddr(arg(0), arg(1), t.Elem)
	case ir.Slice:
		return m.slice(arg(0), arg(1), arg(2), t)
	case ir.MakeSlice:
		return m.NewSlice(t, m.zeroList(arg(0)))
	case ir.MakeMap:
		return m.NewMap(t, &Dict{owner: m.generation})
	case ir.Lookup:
		if in.CommaOk {
			return m.lookup(arg(0), arg(1), t.Args[0])
		}
		return m.Extract(m.lookup(arg(0), arg(1), t), 0, t)
	case ir.Range:
		return m.rangeOver(arg(0))
	case ir.Next:
		return m.next(arg(0).(*iterator), t)
	case ir.Extract:
		return m.Extract(arg(0), int(in.Aux), t)
	case ir.MakeInterface:
		return box(a.typeAt(in.Aux), arg(0))
	case ir.TypeAssert:
		return m.typeAssert(arg(0), a.typeAt(in.Aux), in.CommaOk)
	case ir.MakeClosure:
		values := m.operands(a, in)
		closure := *values[0].(*Closure)
		closure.bindings = values[1:]
		return &closure
	case ir.Opaque:
		m.Domain.Communicated(m.operands(a, in))
	}
	return m.NewSymbol(OpMixed, t, m.Sources(m.operands(a, in)...)...)
}

// noteIndex tells the domain of an index that the source spells out. A loop's counter is within bounds.
func (m *Machine) noteIndex(list, index Value) {
	if position(index) == anyIndex {
		return
	}
	m.Each(list, func(list Value) {
		if s, ok := list.(*Symbol); ok && s.Tag != nil {
			m.Domain.Indexed(s)
		}
	})
}

// box converts a value to an interface. Through a type parameter, it may be one already.
func box(t *ir.Type, v Value) Value {
	if t.Kind == ir.Interface || t.Kind == ir.TypeParam {
		return v
	}
	return &Iface{t, v}
}

// Extract returns one of the results of a call.
func (m *Machine) Extract(results Value, i int, t *ir.Type) Value {
	return m.Map(results, func(results Value) Value {
		switch results := results.(type) {
		case *Tuple:
			return m.typed(results.Values[i], t)
		case *Symbol:
			return m.Derive(OpResult, results, Int(i), t)
		}
		return Zero(t)
	})
}

func (m *Machine) typeAssert(v Value, t *ir.Type, commaOk bool) Value {
	results := m.Map(v, func(v Value) Value {
		holds := m.hasType(v, t, commaOk)
		switch {
		case holds == Bool(false) && commaOk:
			return NewTuple(Zero(t), holds)
		case holds == Bool(false):
			return NewTuple(m.NewSymbol(OpMixed, t), holds)
		case t.Kind == ir.Interface:
			return NewTuple(v, holds)
		}
		return NewTuple(Unbox(v), holds)
	}).(*Tuple)
	if commaOk {
		return results
	}
	// The paths on which it panics end here. If that is all of them, the rest is still worth following.
	if start := m.state.path; !m.Assume(results.Values[1], true) {
		m.state.path = start
		// A loop's one element stands for all, so it may hold what an earlier round stored in another.
		if boxed, ok := m.Narrow(v).(*Iface); ok && m.loop == nil && t.Kind != ir.Interface && !boxed.Type.Generic {
			m.Domain.Misasserted(boxed, t)
		}
	}
	return m.Narrow(results.Values[0])
}

func (m *Machine) hasType(v Value, t *ir.Type, commaOk bool) Value {
	switch v := v.(type) {
	case Nil:
		return Bool(false)
	case *Symbol:
		if holds := m.Domain.Assert(v, t, commaOk); holds != nil {
			return holds
		}
		if !commaOk {
			return Bool(true)
		}
		if m.knownNil(v) == True {
			return Bool(false)
		}
		return m.Derive(OpIsType, v, Str(t.ID), nil)
	case *Iface:
		switch {
		case t.Generic:
		case t.Kind != ir.Interface:
			return Bool(v.Type.ID == t.ID)
		case len(t.Methods) == 0 || m.Program.Decl(v.Type) != nil:
			return Bool(m.implements(v.Type, t))
		}
	}
	return m.NewSymbol(OpMixed, nil)
}

func (m *Machine) implements(t, iface *ir.Type) bool {
	for _, name := range iface.Methods {
		if method := m.Method(t, name); method == nil || method.ByPointer && t.Kind != ir.Pointer && len(method.Via) == 0 {
			return false
		}
	}
	return true
}
