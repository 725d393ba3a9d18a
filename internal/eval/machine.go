package eval

import (
	"slices"

	"github.com/tfprovidervet/tfprovidervet/internal/ir"
)

// A Domain gives meaning to a library's functions and to the symbols that it has tagged.
type Domain interface {
	// Call may answer a call in place of the function's body. It returns nil to decline.
	Call(c *Call) Value
	// Opaque answers a call that cannot be followed, usually with a [Machine.Result].
	Opaque(c *Call) Value
	// Project may answer for a field, an element or an entry of a tagged symbol. It returns nil to decline.
	Project(whole *Symbol, op Op, key Value, t *ir.Type) Value
	// Assert hears of a type assertion on a symbol, and may know whether it holds. It returns nil to decline.
	Assert(s *Symbol, t *ir.Type, commaOk bool) (holds Value)
	// Misasserted hears of an assertion that panics on every path.
	Misasserted(v *Iface, t *ir.Type)
	// Indexed hears of the use of an element at a constant position of a tagged symbol.
	Indexed(list *Symbol)
	// UsedAsKey hears of a lookup, by a tagged symbol, in a map whose keys are known.
	UsedAsKey(key *Symbol)
	// FollowResult hears of the use of a pointer that an unknown call returned.
	FollowResult(result *Symbol)
	// Communicated hears of the operands of a channel operation. Where they arrive is not followed.
	Communicated(operands []Value)
	// NilDereference hears of the use of a pointer that can be nil. Others holds what else it can be.
	NilDereference(others []*Ptr)
}

// A Machine evaluates the code of one program. It is not safe for concurrent use.
type Machine struct {
	Program *ir.Program
	Domain  Domain
	// Serving says that the program has been running for a while, so that the
	// package variables that it assigns after initialisation can hold anything.
	Serving bool

	state        state
	walker       *Walker
	known        knowledge
	generation   generation
	objects      []Object
	cells        map[cellKey]*Ptr
	writtenCells []ObjectID // sorted
	lastJoin     *Join

	top         *activation
	activations []*activation // by depth
	loop        *loop
	stack       []Value // free space for registers
	constants   map[*ir.Package][]Value
	spareSet    map[Value]bool
	onExit      func(Exit)
	skipsInit   func(*ir.Func) bool
	asked       []*Symbol // in the call that Exits follows

	steps, deadline int
	promotions      int // calls in progress through an embedded interface, which can hold its own struct
	runaways        map[*ir.Func]bool
}

// New returns a machine on which no package has been initialised. The caller sets its Domain.
func New(program *ir.Program) *Machine {
	root := newRootPath()
	return &Machine{
		Program:    program,
		state:      state{path: root},
		known:      knowledge{path: root},
		walker:     new(Walker),
		generation: 1,
		cells:      map[cellKey]*Ptr{},
		constants:  map[*ir.Package][]Value{},
		deadline:   maxStepsPerTask,
		runaways:   map[*ir.Func]bool{},
	}
}

// Initialize runs the initialisers of a package and of those that it imports.
// It leaves out the init functions that skip picks.
func (m *Machine) Initialize(pkg string, skip func(*ir.Func) bool) {
	m.skipsInit = skip
	m.Attempt(func() Value { return m.Call(m.Func(ir.Ref{Pkg: pkg, Name: "init"})) })
}

// Task runs f with a fresh allowance of work, and then undoes its effects, also if it panics.
// Pointers, maps and slices made inside must not be followed afterwards.
func (m *Machine) Task(f func()) {
	start, objects := m.fork(), len(m.objects)
	domain, serving, top, loop, stack := m.Domain, m.Serving, m.top, m.loop, m.stack
	allowance, runaways := m.deadline-m.steps, m.runaways
	defer func() {
		for _, object := range m.objects[objects:] {
			if object.initial != nil {
				delete(m.cells, object.key)
			}
		}
		clear(m.objects[objects:])
		kept, _ := slices.BinarySearch(m.writtenCells, ObjectID(objects))
		m.state, m.objects, m.writtenCells, m.known.focus = start, m.objects[:objects], m.writtenCells[:kept], nil
		m.Domain, m.Serving, m.top, m.loop, m.stack = domain, serving, top, loop, stack
		m.deadline, m.runaways, m.onExit = m.steps+allowance, runaways, nil
		m.known.moveTo(start.path)
	}()
	m.deadline, m.runaways = m.steps+maxStepsPerTask, map[*ir.Func]bool{}
	f()
}

// Serve runs a callback as the last thing in the current task. See [Machine.Serving].
// It returns an error if the callback had to be given up halfway.
func (m *Machine) Serve(callback func()) (err error) {
	defer func() {
		if m.overdue() && recover() != nil {
			err = errOverdue
		}
	}()
	m.Serving, m.deadline = true, m.steps+maxStepsServing
	callback()
	return nil
}

// Func returns a function as a value.
func (m *Machine) Func(ref ir.Ref) *Closure { return &Closure{Ref: ref, Body: m.Program.Func(ref)} }

// Detached returns a function as a value whose captured variables are unknown.
func (m *Machine) Detached(fn *ir.Func) *Closure {
	closure := &Closure{Ref: fn.Ref, Body: fn}
	for range fn.FreeVars {
		closure.bindings = append(closure.bindings, m.NewSymbol(OpGiven, nil))
	}
	return closure
}

// CallBlind calls a function that has a body with unknown arguments, which derive from sources.
func (m *Machine) CallBlind(closure *Closure, sources ...Value) Value {
	fn := closure.Body
	args := make([]Value, len(fn.Params))
	for i, t := range fn.Params {
		args[i] = m.NewSymbol(OpGiven, t, sources...)
	}
	return m.Call(closure, args...)
}

// Globals returns the package variables that have been used.
func (m *Machine) Globals() []Value {
	var globals []Value
	for id, object := range m.objects {
		if object.key.global.Name != "" {
			globals = append(globals, &Ptr{Object: ObjectID(id)})
		}
	}
	return globals
}

// Call calls a function value.
func (m *Machine) Call(fn Value, args ...Value) Value { return m.callValue(fn, args, nil) }

// Invoke calls a method of an interface value.
func (m *Machine) Invoke(receiver Value, method string, args ...Value) Value {
	return m.invoke(receiver, ir.Ref{Name: method}, args, nil)
}

// An Exit is one way out of a function.
type Exit struct {
	Result Value
	Site   Site
	state  state
}

// Attempt runs f. If every path through it panics, nothing has happened and the result is unknown.
func (m *Machine) Attempt(f func() Value) Value {
	start := m.fork()
	if result := f(); m.Alive() {
		return result
	}
	m.state = start
	return m.NewSymbol(OpMixed, nil)
}

// Exits runs start, which must make one call, and then visits each return of the called function on its own path.
// It returns the conditions tested on the way, some several times, since an exit's path forgets the branches that have met again.
func (m *Machine) Exits(start func() Value, visit func(Exit)) (asked []*Symbol) {
	var exits []Exit
	m.asked, m.onExit = nil, func(exit Exit) { exits = append(exits, exit) }
	if result := start(); m.Alive() { // it had no body
		exits = append(exits, Exit{Result: result, state: m.state})
	}
	asked, m.asked, m.onExit = m.asked, nil, nil
	for _, exit := range exits {
		m.generation++
		m.state = exit.state
		visit(exit)
	}
	return asked
}
