package eval

import (
	"iter"
	"math/bits"
	"slices"
)

// A Join is a point where up to maxWays paths met.
type Join struct {
	tips     []*Path // the ways in; nil if the conditions were forgotten
	base     *Path   // where they parted
	all      wayMask
	picked   wayMask // the ways that the current path has not ruled out
	pinned   wayMask // the same for the path of the walk pinnedIn
	pinnedIn uint32
	walkedIn uint32
	walked   wayMask // the ways that the walk walkedIn has been down
	// A join that is made by assuming something of a choice refines that choice's join:
	// each of its ways says what follows if that was entered by certain ways.
	refines  *Join
	refined  []wayMask
	passed   bool    // the current path has passed this refining join
	refiners []*Join // those of this join that the current path has passed
	marks    []landmarks
}

const maxWays = 64

type wayMask uint64

func allWays(n int) wayMask { return ^wayMask(0) >> (maxWays - n) }

func (w wayMask) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for w != 0 && yield(bits.TrailingZeros64(uint64(w))) {
			w &= w - 1
		}
	}
}

func newJoin(tips []*Path) *Join {
	join := &Join{tips: tips, all: allWays(len(tips)), picked: allWays(len(tips))}
	join.base = join.meet(join.all)
	return join
}

func forgetfulJoin(n int) *Join { return &Join{all: allWays(n), picked: allWays(n)} }

func (j *Join) latestRefiners() []*Join { return j.refiners[max(0, len(j.refiners)-maxRefiners):] }

// agreeing returns the ways into a refining join that agree with ways into the one that it refines.
func (j *Join) agreeing(ways wayMask) wayMask {
	var own wayMask
	for way, refined := range j.refined {
		if refined&ways != 0 {
			own |= 1 << way
		}
	}
	return own
}

// meet returns the last step that the given ways share.
func (j *Join) meet(ways wayMask) *Path {
	if j.tips == nil {
		return nil
	}
	var shared *Path
	for way := range ways.all() {
		if shared == nil {
			shared = j.tips[way]
		} else {
			shared = commonAncestor(shared, j.tips[way])
		}
	}
	return shared
}

// sharedSteps returns, in order, the steps that all the given ways took after parting from the others.
// Of many, it returns the first and last few: those set a way apart, and decide what it brings.
func (j *Join) sharedSteps(ways wayMask, few int) []*Path {
	last := j.meet(ways)
	if last == j.base {
		return nil
	}
	steps := make([]*Path, min(last.depth-j.base.depth, 2*few))
	for i := len(steps) - 1; i >= 0; i, last = i-1, last.parent {
		if i < few {
			last = last.ancestorAt(j.base.depth + i + 1)
		}
		steps[i] = last
	}
	return steps
}

type landmarks struct {
	ways  wayMask
	steps []*Path
}

// landmarks returns the few steps by which ways are compared with the current path.
func (j *Join) landmarks(ways wayMask) []*Path {
	if j.tips == nil {
		return nil
	}
	for _, known := range j.marks {
		if known.ways == ways {
			return known.steps
		}
	}
	j.marks = append(j.marks, landmarks{ways, j.sharedSteps(ways, maxStepsCompared)})
	return j.marks[len(j.marks)-1].steps
}

// after returns the path that continues from the join.
func (j *Join) after() *Path {
	if slices.Contains(j.tips, j.base) {
		return j.base
	}
	if a, b := j.tips[0], j.tips[len(j.tips)-1]; a.parent == j.base && b.parent == j.base {
		complementary := a.atom != nil && a.atom == b.atom && a.truth != b.truth
		if complementary || a.join != nil && a.join == b.join && a.ways|b.ways == a.join.all {
			return j.base
		}
	}
	return j.base.then(Path{join: j, ways: j.all})
}

// narrowed adds to after what all the ways in have ruled out of an earlier join, as "case a, b:" does for a choice of words.
func (m *Machine) narrowed(j *Join, after *Path) *Path {
	if slices.ContainsFunc(j.tips, func(tip *Path) bool { return tip.depth-j.base.depth > maxStepsReplayed }) {
		return after
	}
	for step := j.tips[0]; step != j.base; step = step.parent {
		if step.join == nil || len(step.join.tips) <= 2 { // with two ways, it takes no two cases to pick one
			continue
		}
		var left wayMask
		for _, tip := range j.tips {
			left |= step.join.leftBetween(j.base, tip)
		}
		if m.picked(step.join)&^left != 0 {
			return after.then(Path{join: step.join, ways: left})
		}
	}
	return after
}

// leftBetween returns the ways into j that the steps from base to tip do not rule out.
func (j *Join) leftBetween(base, tip *Path) wayMask {
	ways := j.all
	for ; tip != base; tip = tip.parent {
		if tip.join == j {
			ways &= tip.ways
		}
	}
	return ways
}
