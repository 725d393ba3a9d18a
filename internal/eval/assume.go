package eval

import "slices"

// Path returns what is assumed at this point.
func (m *Machine) Path() *Path {
	path := m.state.path
	for _, f := range m.focus {
		path = path.then(Path{join: f.join, ways: f.ways})
	}
	return path
}

// extend adds a step that later questions will take into account.
func (m *Machine) extend(path *Path, step Path) *Path {
	next := path.then(step)
	*next.index() = append(*next.index(), next)
	if m.tentative != nil {
		m.tentative = append(m.tentative, next)
	}
	return next
}

// tentatively runs f, which only looks at values, and forgets what it assumed.
func (m *Machine) tentatively(f func()) {
	path, outer := m.state.path, m.tentative
	m.tentative = []*Path{}
	f()
	for _, step := range slices.Backward(m.tentative) {
		*step.index() = (*step.index())[:len(*step.index())-1]
	}
	m.state.path, m.tentative = path, outer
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
		var seen [3]bool
		m.eachAlt(cond, func(alt alt) { seen[m.Truth(alt.value)] = true })
		if !seen[Maybe] && seen[True] != seen[False] {
			return TruthOf(seen[True])
		}
	}
	return Maybe
}

func (m *Machine) atomTruth(atom *Symbol) Truth {
	if truth := m.assumedTruth(atom); truth != Maybe || !isValueTest(atom) {
		return truth
	}
	// What is known of the same value may settle the question.
	for _, other := range atom.Operand(0).derived {
		if other == atom || len(other.assumed) == 0 || !isValueTest(other) {
			continue
		}
		switch truth := m.assumedTruth(other); {
		case truth == True && other.Op == OpIsNil && atom.Op == OpIsEmpty:
			return True
		case truth == False && other.Op == OpIsEmpty && atom.Op == OpIsNil:
			return False
		case truth == True && (other.Op == OpEqual || atom.Op == OpEqual):
			return False
		}
	}
	return Maybe
}

// isValueTest reports whether atom compares a symbol with a constant.
func isValueTest(atom *Symbol) bool {
	return atom.Op == OpIsNil || atom.Op == OpIsEmpty || atom.Op == OpEqual && isConstant(atom.Args[1])
}

func (m *Machine) assumedTruth(atom *Symbol) Truth {
	for _, step := range recent(atom.assumed) {
		if m.passed(step) {
			return TruthOf(step.truth)
		}
	}
	return Maybe
}

// recent bounds the search through the steps that mention one symbol or join.
func recent(steps []*Path) []*Path { return steps[max(0, len(steps)-maxRemembered):] }

func (m *Machine) passed(step *Path) bool {
	if m.state.path.Extends(step) {
		return true
	}
	for _, f := range m.focus {
		if f.meet != nil && f.meet.Extends(step) {
			return true
		}
	}
	return false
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
		m.state.path = m.extend(m.state.path, Path{atom: atom, truth: want})
	}
	return true
}

// Require ends the paths on which cond does not hold.
func (m *Machine) Require(cond Value) {
	if !m.Assume(cond, true) {
		m.state.path = nil
	}
}

func (m *Machine) assumeChoice(cond *Choice, want bool) bool {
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
	for _, alt := range open {
		m.state.path = start
		if m.pick(cond.join, alt.ways) && m.Assume(alt.value, want) {
			tips = append(tips, m.state.path)
		}
	}
	switch len(tips) {
	case 0:
		return false
	case 1:
		m.state.path = tips[0]
	default:
		m.state.path = newJoin(tips).after()
	}
	return true
}

// pick assumes that the join was entered by one of ways, and with that whatever all of them assumed.
func (m *Machine) pick(join *Join, ways wayMask) bool {
	picked := m.picked(join)
	if ways &= picked; ways == picked || ways == 0 {
		return ways != 0
	}
	m.state.path = m.extend(m.state.path, Path{join: join, ways: ways})
	var steps []*Path
	for step := join.meet(ways); step != join.base; step = step.parent {
		steps = append(steps, step)
	}
	for _, step := range slices.Backward(steps) {
		if m.contradicts(step) {
			return false
		}
		m.state.path = m.extend(m.state.path, Path{atom: step.atom, truth: step.truth, join: step.join, ways: step.ways})
	}
	return true
}

// picked returns the ways into join that have not been ruled out explicitly.
func (m *Machine) picked(join *Join) wayMask {
	ways := join.all
	for _, step := range recent(join.picks) {
		if ways&^step.ways != 0 && m.passed(step) {
			ways &= step.ways
		}
	}
	for _, f := range m.focus {
		if f.join == join {
			ways &= f.ways
		}
	}
	return ways
}

func (m *Machine) contradicts(step *Path) bool {
	if step.atom != nil {
		return m.atomTruth(step.atom) == TruthOf(!step.truth)
	}
	return m.picked(step.join)&step.ways == 0
}

// possible reports whether one of ways agrees with what has been assumed since.
func (m *Machine) possible(join *Join, ways wayMask) bool {
	if join.tips == nil {
		return ways != 0
	}
next:
	for way := range ways.all() {
		// The first steps of a way are the ones that set it apart.
		for step := join.tips[way].ancestorAt(join.base.depth + maxStepsCompared); step != join.base; step = step.parent {
			if m.contradicts(step) {
				continue next
			}
		}
		return true
	}
	return false
}
