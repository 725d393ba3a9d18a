package eval

import (
	"slices"

	"github.com/tfprovidervet/tfprovidervet/internal/ir"
)

// An activation is a call in progress.
type activation struct {
	fn        *ir.Func
	pkg       *ir.Package
	closure   *Closure
	frame     *Frame
	caller    *activation
	depth     int
	since     int // the machine's steps when it began
	pos       ir.Pos
	instr     int
	registers []Value
	constants []Value
	pending   [][]arrival // by block
	leftBy    []loopExit
	deferred  []deferredCall
	exits     []Exit
	watchers  []func(outputs []Value) (done bool)
}

type deferredCall struct {
	instr *ir.Instr
	args  []Value
	since *Path
}

func (m *Machine) enter(closure *Closure, args []Value) Value {
	fn := closure.Body
	a := m.activate(closure)
	if a.constants = m.constants[a.pkg]; a.constants == nil {
		a.constants = make([]Value, len(a.pkg.Consts))
		m.constants[a.pkg] = a.constants
	}
	size := fn.FirstInstr() + len(fn.Instrs)
	if len(m.stack) < size {
		m.stack = make([]Value, size+stackChunk)
	}
	stack := m.stack
	a.registers, m.stack = stack[:size], stack[size:]
	clear(a.registers)
	copy(a.registers[copy(a.registers, args):], closure.bindings)

	m.top = a
	m.runBody(a)
	m.top, m.stack = a.caller, stack

	if m.steps-a.since > maxStepsPerCall {
		m.runaways[fn] = true
	}
	if m.top == nil && m.onExit != nil {
		for _, exit := range a.exits {
			m.onExit(exit)
		}
		m.state.path = nil
		return Nil{}
	}
	return m.joinExits(a.exits)
}

// activate reuses the activation of the last call at the same depth, for the sake of its slices.
func (m *Machine) activate(closure *Closure) *activation {
	depth, fn := 0, closure.Body
	if m.top != nil {
		depth = m.top.depth + 1
	}
	if depth == len(m.activations) {
		m.activations = append(m.activations, new(activation))
	}
	a := m.activations[depth]
	pending := slices.Grow(a.pending[:0], len(fn.Blocks))[:len(fn.Blocks)]
	for b := range pending {
		pending[b] = pending[b][:0]
	}
	*a = activation{
		fn: fn, pkg: fn.Package(), closure: closure, caller: m.top, depth: depth, pos: fn.Pos, since: m.steps,
		frame: &Frame{Func: fn, Caller: m.Site(), Made: closure.Made}, pending: pending, exits: a.exits[:0],
	}
	return a
}

// stackChunk is how many registers are allocated at a time.
const stackChunk = 4096

// joinExits first joins the exits that agree on whether the last result is nil,
// so that success stays apart from failure however many ways there are to fail.
func (m *Machine) joinExits(exits []Exit) Value {
	if len(exits) == 1 {
		m.state = exits[0].state
		return exits[0].Result
	}
	var groups [3][]arrival
	for _, exit := range exits {
		m.state = exit.state
		last := exit.Result
		if results, ok := last.(*Tuple); ok {
			last = results.Values[len(results.Values)-1]
		}
		isNil := Maybe
		if _, mixed := last.(*Choice); !mixed {
			isNil = m.knownNil(last)
		}
		groups[isNil] = m.arrive(groups[isNil], exit.Result)
	}
	arrivals := groups[Maybe]
	for _, group := range [][]arrival{groups[False], groups[True]} {
		if len(group) > 0 {
			arrivals = append(arrivals, m.join(group))
		}
	}
	return m.joinResults(arrivals)
}

// runDeferred makes the calls that every path to this point has deferred.
func (m *Machine) runDeferred(a *activation) {
	for _, call := range slices.Backward(a.deferred) {
		if m.Alive() && m.state.path.Extends(call.since) {
			a.pos = call.instr.Pos
			m.callInstr(a, call.instr, call.args)
		}
	}
}

// WatchReturns calls watch at each return of the running function, until it reports that it is done. It is
// given all that the caller can see afterwards: the result, the arguments and the captured variables.
func (m *Machine) WatchReturns(watch func(outputs []Value) (done bool)) {
	m.top.watchers = append(m.top.watchers, watch)
}

func (a *activation) tellWatchers() {
	a.watchers = slices.DeleteFunc(a.watchers, func(watch func([]Value) bool) bool {
		return watch(append([]Value{a.exits[len(a.exits)-1].Result}, a.registers[:a.fn.FirstInstr()]...))
	})
}
