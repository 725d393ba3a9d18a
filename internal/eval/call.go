package eval

import (
	"slices"

	"github.com/tfprovidervet/tfprovidervet/internal/ir"
)

// A Call is a call whose target has been worked out as far as possible.
type Call struct {
	ir.Ref            // empty for a call of an unknown function value
	Body     *ir.Func // nil if there is none to follow
	Args     []Value  // the receiver, or the unknown function value, comes first
	TypeArgs []*ir.Type
	Result   *ir.Type // nil if the call was not made by the program
	Site     Site
	Refusal  Refusal
	Path     *Path // set on a call that makes an error
}

// Arg returns an argument, or Nil if there are too few.
func (c *Call) Arg(i int) Value {
	if i < 0 || i >= len(c.Args) {
		return Nil{}
	}
	return c.Args[i]
}

func (m *Machine) callValue(fn Value, args []Value, result *ir.Type) Value {
	switch fn := fn.(type) {
	case *Choice:
		return m.Split(fn, func(fn Value) Value { return m.callValue(fn, args, result) })
	case *Closure:
		return m.dispatch(fn, args, result)
	case sink:
		return m.pour(fn, args)
	case Map: // an iterator from the maps or slices package
		m.yieldEntries(fn, func(entry Entry) Value { return m.Call(args[0], entry.Key, entry.Value) })
		return Nil{}
	case Slice: // and so is this
		if len(args) == 1 {
			m.yieldAll(fn, args[0])
			return Nil{}
		}
	}
	return m.Domain.Opaque(&Call{Args: append([]Value{fn}, args...), Result: result, Site: m.Site()})
}

func (m *Machine) dispatch(fn *Closure, args []Value, result *ir.Type) Value {
	if fn.Body == nil && fn.Name == "init" && fn.Recv == "" || fn.Body != nil && fn.Body.IsInitFunc() && m.skipsInit(fn.Body) {
		return Nil{}
	}
	c := &Call{Ref: fn.Ref, Body: fn.Body, Args: args, TypeArgs: fn.typeArgs, Result: result, Site: m.Site()}
	if fn.Body == nil || !fn.Body.Literal {
		if v := m.library(c); v != nil {
			return v
		}
		if v := m.Domain.Call(c); v != nil {
			return v
		}
	}
	if fn.Body != nil && len(fn.Body.Blocks) > 0 && len(args) == len(fn.Body.Params) {
		if c.Refusal = m.refusal(c, fn); c.Refusal == "" {
			return m.enter(fn, args)
		}
	}
	c.Args = append(slices.Clip(args), fn.bindings...)
	return m.Domain.Opaque(c)
}

func (m *Machine) invoke(receiver Value, method ir.Ref, args []Value, result *ir.Type) Value {
	return m.Split(receiver, func(receiver Value) Value {
		boxed, ok := receiver.(*Iface)
		if !ok {
			return m.dispatch(&Closure{Ref: method}, append([]Value{receiver}, args...), result)
		}
		return m.invokeOn(boxed.Type, boxed.Value, method.Name, args, result)
	})
}

// invokeOn calls a method on a value of type t, through embedded fields if it is promoted.
func (m *Machine) invokeOn(t *ir.Type, self Value, name string, args []Value, result *ir.Type) Value {
	ref := ir.Ref{Pkg: t.Deref().Pkg, Recv: t.Deref().Name, Name: name}
	if method := m.Method(t, name); method != nil {
		ref = method.Ref
		outerArgs := t.Deref().Args
		for _, field := range method.Via {
			inner := field.Type.Subst(outerArgs)
			if t.Kind != ir.Pointer {
				self, t = m.Field(self, field.Name, inner), inner
			} else if self, t = m.FieldAddr(self, field.Name, inner), ir.PointerTo(inner); inner.Kind == ir.Pointer {
				self, t = m.Load(self, inner), inner
			}
		}
		if t.Kind == ir.Pointer && !method.ByPointer {
			self, t = m.Load(self, t.Elem), t.Elem
		}
		if t.Kind == ir.Interface {
			return m.invokePromoted(self, ref, args, result)
		}
	}
	fn := m.Func(ref)
	fn.typeArgs = t.Deref().Args
	return m.dispatch(fn, append([]Value{self}, args...), result)
}

func (m *Machine) invokePromoted(embedded Value, method ir.Ref, args []Value, result *ir.Type) Value {
	if m.promotions >= maxCallDepth || m.exhausted() {
		return m.Domain.Opaque(&Call{Ref: method, Args: append([]Value{embedded}, args...), Result: result, Site: m.Site(), Refusal: TooDeep})
	}
	m.promotions++
	defer func() { m.promotions-- }()
	return m.invoke(embedded, method, args, result)
}

// Method finds a method of a type that a followed package declares.
func (m *Machine) Method(t *ir.Type, name string) *ir.Method {
	if decl := m.Program.Decl(t); decl != nil {
		return decl.Method(name)
	}
	return nil
}

func (m *Machine) callInstr(a *activation, in *ir.Instr, operands []Value) Value {
	result := a.typeAt(in.Type)
	switch in.Op {
	case ir.Builtin:
		return m.builtin(a.pkg.Names[in.Aux], operands[1:], result)
	case ir.Invoke:
		method := &a.pkg.Consts[in.Aux]
		if t := method.Type.Subst(a.closure.typeArgs); t.Kind != ir.Interface && t.Kind != ir.TypeParam {
			return m.invokeOn(t, operands[0], method.Ref.Name, operands[1:], result)
		}
		return m.invoke(operands[0], *method.Ref, operands[1:], result)
	}
	return m.callValue(operands[0], operands[1:], result)
}
