package eval

import "slices"

// Path returns what is assumed at this point.
func (m *Machine) Path() *Path {
	path := m.state.path
	for _, f := range m.known.focus {
		path = path.then(Path{join: f.join, ways: f.ways})
		for _, refiner := range f.join.latestRefiners() {
			path = path.then(Path{join: refiner, ways: refiner.agreeing(f.ways)})
		}
	}
	return path
}

// tentatively runs f, which only looks at values, and forgets what it assumed.
func (m *Machine) tentatively(f func()) {
	path := m.state.path
	f()
	m.state.path = path
}

// Truth tells what is known of a condition at this point.
func (m *Machine) Truth(cond Value) Truth {
	switch cond := cond.(type) {
	case Bool:
		return TruthOf(bool(cond))
	case Nil:
		return False
	case *Symbol:
		if cond.Op == OpNot {
			return m.Truth(cond.Args[0]).Not()
		}
		return m.atomTruth(cond)
	case *Choice:
		if truth := m.Truth(cond.name); truth != Maybe {
			return truth
		}
		var seen [3]bool
		m.eachAlt(cond, func(alt alt) { seen[m.Truth(alt.value)] = true })
		if !seen[Maybe] && seen[True] != seen[False] {
			return TruthOf(seen[True])
		}
	}
	return Maybe
}

// Assume continues on the paths where cond has the wanted truth, and reports whether there are any.
func (m *Machine) Assume(cond Value, want bool) bool {
	if choice, ok := cond.(*Choice); ok {
		return m.assumeChoice(choice, want)
	}
	if truth := m.Truth(cond); truth != Maybe {
		return truth == TruthOf(want)
	}
	if atom, ok := cond.(*Symbol); ok {
		if atom.Op == OpNot {
			return m.Assume(atom.Args[0], !want)
		}
		m.state.path = m.state.path.then(Path{atom: atom, truth: want})
		m.noteAsked(atom)
	}
	return true
}

func (m *Machine) noteAsked(atom *Symbol) {
	if m.onExit != nil && atom.Op != OpName && (len(m.asked) == 0 || m.asked[len(m.asked)-1] != atom) {
		m.asked = append(m.asked, atom)
	}
}

// Require ends the paths on which cond does not hold.
func (m *Machine) Require(cond Value) {
	if !m.Assume(cond, true) {
		m.state.path = nil
	}
}

func (m *Machine) assumeChoice(cond *Choice, want bool) bool {
	if truth := m.Truth(cond.name); truth != Maybe {
		return truth == TruthOf(want)
	}
	m.Assume(cond.name, want)
	var certain, possible wayMask
	var open []alt
	m.eachAlt(cond, func(alt alt) {
		switch m.Truth(alt.value) {
		case Maybe:
			open = append(open, alt)
			possible |= alt.ways
		case TruthOf(want):
			certain |= alt.ways
			possible |= alt.ways
		}
	})
	if possible == 0 || !m.pick(cond.join, possible) {
		return false
	}
	if len(open) == 0 {
		return true
	}
	if certain != 0 {
		open = append(open, alt{certain, Bool(want)})
	}
	start := m.state.path
	var tips []*Path
	var refined []wayMask
	for _, alt := range open {
		m.state.path = start
		if m.pick(cond.join, alt.ways) && m.Assume(alt.value, want) {
			tips, refined = append(tips, m.state.path), append(refined, alt.ways)
		}
	}
	switch len(tips) {
	case 0:
		return false
	case 1:
		m.state.path = tips[0]
	default:
		join := newJoin(tips)
		join.refines, join.refined = cond.join, refined
		m.state.path = join.after()
	}
	return true
}

// pick assumes that the join was entered by one of ways, and with that whatever all of them assumed.
func (m *Machine) pick(join *Join, ways wayMask) bool {
	picked := m.picked(join)
	if ways &= picked; ways == picked || ways == 0 {
		return ways != 0
	}
	m.state.path = m.state.path.then(Path{join: join, ways: ways})
	for _, step := range join.sharedSteps(ways, maxStepsReplayed) {
		switch {
		case m.contradicts(step):
			return false
		case step.atom != nil && step.atom.truth == Maybe, step.join != nil && step.join.picked&^step.ways != 0:
			m.state.path = m.state.path.then(*step)
		case step.join != nil && step.join.refines != nil && !step.join.passed:
			m.state.path = m.state.path.then(*step)
		}
	}
	m.catchUp()
	return !slices.ContainsFunc(slices.Clone(join.latestRefiners()), func(refiner *Join) bool { return !m.pick(refiner, refiner.agreeing(ways)) })
}
