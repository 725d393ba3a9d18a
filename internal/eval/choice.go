package eval

import (
	"slices"
)

// A Choice is one of several values, depending on the way by which a [Join] was entered.
type Choice struct {
	join   *Join
	alts   []alt
	leaves int
	// name stands for a condition as a whole, so that asking it twice gets one answer however large it is.
	name      Value
	questions []question
}

type question struct {
	op     Op
	since  *Path
	answer Value
}

type alt struct {
	ways  wayMask
	value Value
}

func leafCount(v Value) int {
	if choice, ok := Unbox(v).(*Choice); ok {
		return choice.leaves
	}
	return 1
}

// Leaves returns the distinct values that v can be, whatever has been assumed.
func Leaves(v Value) []Value { return appendLeaves(nil, v) }

func appendLeaves(leaves []Value, v Value) []Value {
	if choice, ok := v.(*Choice); ok {
		for _, alt := range choice.alts {
			leaves = appendLeaves(leaves, alt.value)
		}
		return leaves
	}
	if slices.ContainsFunc(leaves, func(leaf Value) bool { return same(leaf, v) }) {
		return leaves
	}
	return append(leaves, v)
}

// eachAlt visits the alternatives that are still possible, supposing each in turn.
func (m *Machine) eachAlt(choice *Choice, visit func(alt)) {
	picked := m.picked(choice.join)
	for _, alt := range choice.alts {
		if alt.ways &= picked; m.possible(choice.join, alt.ways) {
			m.steps++
			m.known.pushFocus(choice.join, alt.ways)
			visit(alt)
			m.known.popFocus()
		}
	}
}

// Each visits every value that v can be at this point. Visit must not run code or assume anything.
func (m *Machine) Each(v Value, visit func(Value)) {
	if choice, ok := v.(*Choice); ok {
		m.eachAlt(choice, func(alt alt) { m.Each(alt.value, visit) })
	} else {
		visit(v)
	}
}

// Map applies f to every value that v can be. F must not run code, assume anything or change existing objects.
func (m *Machine) Map(v Value, f func(Value) Value) Value {
	choice, ok := v.(*Choice)
	if !ok {
		return f(v)
	}
	var space [4]alt
	alts := space[:0]
	m.eachAlt(choice, func(a alt) { alts = addAlt(alts, alt{a.ways, m.Map(a.value, f)}) })
	switch {
	case len(alts) == 0: // the path is impossible, and has not been found out
		return f(Leaves(v)[0])
	case len(alts) == 1:
		return alts[0].value
	case slices.Equal(alts, choice.alts):
		return choice
	}
	return m.merge(choice.join, slices.Clone(alts))
}

// Ask returns the condition that ask computes for v. On one path, the same op for the same choice gives the same condition.
func (m *Machine) Ask(op Op, v Value, ask func(Value) Value) Value {
	choice, ok := v.(*Choice)
	if !ok || choice.leaves <= 2 || len(m.known.focus) > 0 || !m.Alive() {
		return m.Map(v, ask)
	}
	for _, q := range choice.questions[max(0, len(choice.questions)-maxRemembered):] {
		if q.op == op && m.state.path.Extends(q.since) {
			return q.answer
		}
	}
	answer := m.Map(v, ask)
	if cond, ok := answer.(*Choice); ok {
		answer = &Choice{join: cond.join, alts: cond.alts, leaves: cond.leaves, name: m.NewSymbol(OpName, nil)}
		choice.questions = append(choice.questions, question{op, m.state.path, answer})
	}
	return answer
}

// Narrow drops the alternatives of v that are no longer possible.
func (m *Machine) Narrow(v Value) Value { return m.Map(v, func(leaf Value) Value { return leaf }) }

// Cases visits every value that v can be, on a path that assumes what that takes.
// Exact is false if the conditions for the value were forgotten. Visit must not change objects.
func (m *Machine) Cases(v Value, visit func(leaf Value, exact bool)) {
	choice, ok := v.(*Choice)
	if !ok {
		visit(v, true)
		return
	}
	for _, alt := range m.liveAlts(choice) {
		m.tentatively(func() {
			if m.pick(choice.join, alt.ways) {
				m.Cases(alt.value, func(leaf Value, exact bool) { visit(leaf, exact && choice.join.tips != nil) })
			}
		})
	}
}

// Supposing calls visit on a path where cond has the wanted truth, if there is one. Visit must not change objects.
func (m *Machine) Supposing(cond Value, want bool, visit func()) {
	m.tentatively(func() {
		if m.Assume(cond, want) {
			visit()
		}
	})
}

func (m *Machine) liveAlts(choice *Choice) []alt {
	var alts []alt
	m.eachAlt(choice, func(alt alt) { alts = append(alts, alt) })
	return alts
}

// Split runs f for every value that v can be, each on its own path, and joins the results.
func (m *Machine) Split(v Value, f func(Value) Value) Value {
	choice, ok := v.(*Choice)
	if !ok {
		return f(v)
	}
	alts := m.liveAlts(choice)
	if len(alts) == 1 {
		return m.Split(alts[0].value, f)
	}
	start := m.fork()
	var arrivals []arrival
	for _, alt := range alts {
		if m.state = start; m.pick(choice.join, alt.ways) {
			arrivals = m.arrive(arrivals, m.Split(alt.value, f))
		}
	}
	return m.joinResults(arrivals)
}

// When runs f on the paths where cond holds, and returns otherwise on the others.
func (m *Machine) When(cond Value, f func() Value, otherwise Value) Value {
	switch m.Truth(cond) {
	case True:
		return f()
	case False:
		return otherwise
	}
	start := m.fork()
	var arrivals []arrival
	if m.Assume(cond, true) {
		arrivals = m.arrive(arrivals, f())
	}
	if m.state = start; m.Assume(cond, false) {
		arrivals = m.arrive(arrivals, otherwise)
	}
	return m.joinResults(arrivals)
}

// Either returns a if cond holds, and otherwise b.
func (m *Machine) Either(cond, a, b Value) Value {
	return m.Map(cond, func(cond Value) Value {
		switch m.Truth(cond) {
		case True:
			return a
		case False:
			return b
		}
		atom, ok := cond.(*Symbol)
		if !ok {
			return m.Any(a, b)
		}
		truth := true
		if atom.Op == OpNot {
			atom, truth = atom.Operand(0), false
		}
		m.noteAsked(atom)
		path := m.state.path
		join := newJoin([]*Path{path.then(Path{atom: atom, truth: truth}), path.then(Path{atom: atom, truth: !truth})})
		return m.merge(join, []alt{{1, a}, {2, b}})
	})
}

// Any returns a value that is one of values, under conditions that are not known. Nil arguments are skipped.
func (m *Machine) Any(values ...Value) Value {
	var alts []alt
	for _, v := range values {
		if len(alts) == maxWays {
			alts = []alt{{1, m.merge(forgetfulJoin(maxWays), alts)}}
		}
		if v != nil {
			alts = append(alts, alt{1 << len(alts), v})
		}
	}
	if len(alts) == 0 {
		return nil
	}
	return m.merge(forgetfulJoin(len(alts)), alts)
}

// Deciders returns the conditions at which the alternatives of v parted.
func Deciders(v Value) []Value {
	choice, ok := v.(*Choice)
	if !ok {
		return nil
	}
	var atoms []Value
	for _, tip := range choice.join.tips {
		for step := tip; step != choice.join.base; step = step.parent {
			if step.atom != nil {
				atoms = append(atoms, step.atom)
			}
		}
	}
	for _, alt := range choice.alts {
		atoms = append(atoms, Deciders(alt.value)...)
	}
	return atoms
}

// IsExact reports whether no conditions or values were forgotten in v.
func IsExact(v Value) bool {
	switch v := v.(type) {
	case *Choice:
		return v.join.tips != nil && !slices.ContainsFunc(v.alts, func(a alt) bool { return !IsExact(a.value) })
	case *Symbol:
		return v.Op != OpMixed && (v.Call == nil || v.Call.Refusal == "") && (v.Op < OpNot || len(v.Args) == 0 || IsExact(v.Args[0]))
	}
	return true
}
