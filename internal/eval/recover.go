package eval

import (
	"slices"

	"github.com/tfprovidervet/tfprovidervet/internal/ir"
)

// SwallowsPanic reports whether a helper that is running would recover from a panic here, and go on without a word to its caller.
func (m *Machine) SwallowsPanic() bool {
	for a := m.top; a != nil && a.caller != nil; a = a.caller {
		for _, call := range slices.Backward(a.deferred) {
			handler, ok := call.args[0].(*Closure)
			if ok && handler.Body != nil && m.state.path.Extends(call.since) && recovers(handler.Body) {
				return !passesOn(handler.Body)
			}
		}
	}
	return false
}

func recovers(fn *ir.Func) bool {
	return slices.ContainsFunc(fn.Instrs, func(in ir.Instr) bool { return in.Op == ir.Builtin && fn.Package().Names[in.Aux] == "recover" })
}

// passesOn reports whether a deferred function panics again, or may leave an error in a variable of the function that deferred it.
func passesOn(fn *ir.Func) bool {
	return slices.ContainsFunc(fn.Instrs, func(in ir.Instr) bool {
		writes := in.Op == ir.Store || in.Op == ir.FieldAddr
		return in.Op == ir.Panic || writes && fn.Definition(fn.Args(&in)[0]) == nil
	})
}
