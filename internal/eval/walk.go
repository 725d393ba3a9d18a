package eval

import (
	"iter"
	"math/bits"
	"slices"
	"sync"
)

// A Walker answers questions about the paths of one machine after it has finished.
// It marks the steps that it has seen, so one question is answered at a time.
type Walker struct {
	mu    sync.Mutex
	visit uint32
}

// Walker returns the one walker for the machine's paths. It does not keep the machine alive.
func (m *Machine) Walker() *Walker { return m.walker }

// Allows reports whether one of the paths can be taken, given what truth says of each condition.
func (w *Walker) Allows(paths []*Path, truth func(*Symbol) Truth) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.visit++; len(paths) == 1 {
		w.pin(paths[0])
	}
	return slices.ContainsFunc(paths, func(p *Path) bool { return w.allows(p, truth) })
}

// pin notes what the path itself assumes, so that the ways into it are held to the same.
func (w *Walker) pin(p *Path) {
	for ; p.parent != nil; p = p.parent {
		switch {
		case p.atom != nil:
			p.atom.pinnedIn, p.atom.pinned = w.visit, p.truth
		case p.join.pinnedIn == w.visit:
			p.join.pinned &= p.ways
		default:
			p.join.pinnedIn, p.join.pinned = w.visit, p.ways
		}
	}
}

func (w *Walker) waysOf(step *Path) wayMask {
	if step.join.pinnedIn == w.visit {
		return step.ways & step.join.pinned
	}
	return step.ways
}

func (w *Walker) rulesOut(step *Path, truth func(*Symbol) Truth) bool {
	atom := step.atom
	if atom == nil {
		return w.waysOf(step) == 0
	}
	if pinned := atom.pinnedIn == w.visit && atom.pinned != step.truth; pinned || atom.Op == OpName {
		return pinned
	}
	// A walk meets a copy of the step wherever its way was picked.
	if atom.judgedIn != w.visit {
		atom.judgedIn, atom.judged = w.visit, truth(atom)
	}
	return atom.judged == TruthOf(!step.truth)
}

func (w *Walker) allows(p *Path, truth func(*Symbol) Truth) bool {
	// The plain conditions come first, since they are cheap and one of them mostly decides.
	end := p
	for ; end.parent != nil && end.visit != w.visit; end = end.parent {
		if w.rulesOut(end, truth) {
			end.visit, end.allowed = w.visit, false
			break
		}
	}
	return w.settle(p, end, truth)
}

// settle judges the steps from end, whose answer is known, down to p.
func (w *Walker) settle(p, end *Path, truth func(*Symbol) Truth) bool {
	if p == end {
		return p.parent == nil || p.allowed
	}
	allowed := w.settle(p.parent, end, truth)
	if allowed && p.join != nil && p.join.tips != nil {
		allowed = false
		for way := range w.waysOf(p).all() {
			if allowed = w.allows(p.join.tips[way], truth); allowed {
				break
			}
		}
	}
	p.visit, p.allowed = w.visit, allowed
	return allowed
}

// Conditions calls visit once for each condition and truth that the paths or a way into them have tested, latest
// first, until it returns false. Direct says that a whole path, not just one way into it, assumes that truth.
func (w *Walker) Conditions(paths []*Path, visit func(atom *Symbol, truth, direct bool) bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.visit++
	for _, p := range paths {
		if !w.conditions(p, true, visit) {
			return
		}
	}
}

func (w *Walker) conditions(from *Path, direct bool, visit func(atom *Symbol, truth, direct bool) bool) bool {
	end := from
	for ; end.parent != nil && end.visit != w.visit; end = end.parent {
		if end.visit = w.visit; end.atom != nil && end.atom.Op != OpName && w.firstListing(end) && !visit(end.atom, end.truth, direct) {
			return false
		}
	}
	for step := from; step != end; step = step.parent {
		if step.join == nil || step.join.tips == nil {
			continue
		}
		// A join is met again wherever it was picked, and looking at its tips each time is most of a walk.
		if step.join.walkedIn != w.visit {
			step.join.walkedIn, step.join.walked = w.visit, 0
		}
		for ways := step.ways &^ step.join.walked; ways != 0; ways &= ways - 1 {
			step.join.walked |= ways & -ways
			if !w.conditions(step.join.tips[bits.TrailingZeros64(uint64(ways))], false, visit) {
				return false
			}
		}
	}
	return true
}

// firstListing tells a step from its copies, of which there is one wherever its way was picked.
func (w *Walker) firstListing(step *Path) bool {
	listedIn := &step.atom.listedIn[TruthOf(step.truth)-True]
	first := *listedIn != w.visit
	*listedIn = w.visit
	return first
}

// Assumed yields the conditions that the path itself assumes, latest first.
func (p *Path) Assumed() iter.Seq2[*Symbol, bool] {
	return func(yield func(*Symbol, bool) bool) {
		for step := p; step.parent != nil; step = step.parent {
			if step.atom != nil && step.atom.Op != OpName && !yield(step.atom, step.truth) {
				return
			}
		}
	}
}
