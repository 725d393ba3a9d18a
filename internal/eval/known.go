package eval

import "slices"

// knowledge makes the assumptions of the current path quick to look up, by writing them into
// the symbols and joins themselves. The trail takes them out again when another path is continued.
type knowledge struct {
	path  *Path  // the one whose steps are written in
	trail []undo // one for each of its steps, and then those of the focus
	focus []focus
	work  int // steps applied so far
}

// A focus supposes one alternative of a choice while it is being looked at.
type focus struct {
	join  *Join
	ways  wayMask
	trail int // where its entries start
}

type undo struct {
	atom     *Symbol
	truth    Truth
	equals   *Symbol
	join     *Join
	picked   wayMask
	refining bool
}

func (k *knowledge) apply(step *Path) {
	k.work++
	if step.atom == nil {
		k.restrict(step.join, step.ways)
		return
	}
	atom := step.atom
	entry := undo{atom: atom, truth: atom.truth}
	atom.truth = TruthOf(step.truth)
	if isValueTest(atom) {
		subject := atom.Args[0].(*Symbol)
		if entry.equals = subject.passes; step.truth {
			subject.passes = atom
		}
	}
	k.trail = append(k.trail, entry)
}

func (k *knowledge) restrict(join *Join, ways wayMask) {
	refining := join.refines != nil && !join.passed
	if refining {
		join.passed, join.refines.refiners = true, append(join.refines.refiners, join)
	}
	k.trail = append(k.trail, undo{join: join, picked: join.picked, refining: refining})
	join.picked &= ways
}

func (k *knowledge) rewind(length int) {
	for _, entry := range slices.Backward(k.trail[length:]) {
		if entry.atom == nil {
			if entry.join.picked = entry.picked; entry.refining {
				refiners := &entry.join.refines.refiners
				entry.join.passed, *refiners = false, (*refiners)[:len(*refiners)-1]
			}
			continue
		}
		if entry.atom.truth = entry.truth; isValueTest(entry.atom) {
			entry.atom.Args[0].(*Symbol).passes = entry.equals
		}
	}
	k.trail = k.trail[:length]
}

func (k *knowledge) pushFocus(join *Join, ways wayMask) {
	k.focus = append(k.focus, focus{join, ways, len(k.trail)})
	k.suppose(join, ways)
	for _, refiner := range join.latestRefiners() {
		if own := refiner.agreeing(ways); own != 0 {
			k.suppose(refiner, own)
		}
	}
}

func (k *knowledge) suppose(join *Join, ways wayMask) {
	k.restrict(join, ways)
	for _, step := range join.landmarks(ways) {
		k.apply(step)
	}
}

func (k *knowledge) popFocus() {
	k.rewind(k.focus[len(k.focus)-1].trail)
	k.focus = k.focus[:len(k.focus)-1]
}

func (k *knowledge) moveTo(path *Path) {
	shared := commonAncestor(k.path, path)
	k.rewind(shared.depth)
	k.applyFrom(shared, path)
	k.path = path
	focuses := k.focus
	k.focus = k.focus[:0]
	for _, f := range focuses {
		k.pushFocus(f.join, f.ways)
	}
}

func (k *knowledge) applyFrom(ancestor, path *Path) {
	if path != ancestor {
		k.applyFrom(ancestor, path.parent)
		k.apply(path)
	}
}

// catchUp must come before any look at what is known.
func (m *Machine) catchUp() {
	if m.known.path != m.state.path && m.state.path != nil {
		m.known.moveTo(m.state.path)
	}
}

func (m *Machine) atomTruth(atom *Symbol) Truth {
	if m.catchUp(); atom.truth != Maybe || !isValueTest(atom) {
		return atom.truth
	}
	// What is known of the same value may settle the question.
	subject := atom.Args[0].(*Symbol)
	switch other := subject.passes; {
	case other != nil && other.Op == OpIsNil && atom.Op == OpIsEmpty:
		return True
	case other != nil && (other.Op == OpEqual || atom.Op == OpEqual):
		return False
	case atom.Op == OpIsNil:
		if empty := subject.find(OpIsEmpty, nil); empty != nil && empty.truth == False {
			return False
		}
	}
	return Maybe
}

// isValueTest reports whether atom compares a symbol with a constant.
func isValueTest(atom *Symbol) bool {
	return atom.Op == OpIsNil || atom.Op == OpIsEmpty || atom.Op == OpEqual && isConstant(atom.Args[1])
}

// picked returns the ways into join that have not been ruled out explicitly.
func (m *Machine) picked(join *Join) wayMask {
	m.catchUp()
	return join.picked
}

func (m *Machine) contradicts(step *Path) bool {
	if step.atom != nil {
		return m.atomTruth(step.atom) == TruthOf(!step.truth)
	}
	return m.picked(step.join)&step.ways == 0
}

// possible reports whether one of ways agrees with what has been assumed since.
func (m *Machine) possible(join *Join, ways wayMask) bool {
	for way := range ways.all() {
		if !slices.ContainsFunc(join.landmarks(1<<way), m.contradicts) {
			return true
		}
	}
	return false
}
