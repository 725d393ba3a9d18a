package eval

// A Path is what has been assumed on the way to a point of the program. Paths form a tree:
// each step adds either the truth of a symbol, or which ways into a [Join] remain possible.
type Path struct {
	parent *Path
	jump   *Path // a farther ancestor, which makes searching the tree logarithmic
	depth  int

	atom  *Symbol
	truth bool
	join  *Join
	ways  wayMask
}

func newRootPath() *Path {
	root := new(Path)
	root.jump = root
	return root
}

func (p *Path) then(step Path) *Path {
	step.parent, step.jump, step.depth = p, p, p.depth+1
	if p.depth-p.jump.depth == p.jump.depth-p.jump.jump.depth {
		step.jump = p.jump.jump
	}
	return &step
}

func (p *Path) ancestorAt(depth int) *Path {
	for p.depth > depth {
		if p.jump.depth >= depth {
			p = p.jump
		} else {
			p = p.parent
		}
	}
	return p
}

// Extends reports whether p assumes everything that earlier does, by having passed through it.
func (p *Path) Extends(earlier *Path) bool { return p.ancestorAt(earlier.depth) == earlier }

func commonAncestor(a, b *Path) *Path {
	a, b = a.ancestorAt(b.depth), b.ancestorAt(a.depth)
	for a != b {
		if a.jump != b.jump {
			a, b = a.jump, b.jump
		} else {
			a, b = a.parent, b.parent
		}
	}
	return a
}

// A Truth is a boolean that may not be known.
type Truth uint8

// The three truths.
const (
	Maybe Truth = iota
	True
	False
)

// TruthOf converts a known boolean.
func TruthOf(b bool) Truth {
	if b {
		return True
	}
	return False
}

// Not negates a truth.
func (t Truth) Not() Truth {
	if t == Maybe {
		return Maybe
	}
	return TruthOf(t == False)
}

// A Supposition fixes the truth of some conditions, to ask which paths remain possible.
type Supposition struct {
	truth  func(*Symbol) Truth
	atoms  map[*Symbol]Truth
	result map[*Path]bool
}

// Suppose makes a supposition from a function that answers for each condition.
func Suppose(truth func(*Symbol) Truth) *Supposition {
	return &Supposition{truth: truth, atoms: map[*Symbol]Truth{}, result: map[*Path]bool{}}
}

// Allows reports whether the path can be taken if the supposition holds.
func (s *Supposition) Allows(p *Path) bool {
	if p.parent == nil {
		return true
	}
	allowed, ok := s.result[p]
	if !ok {
		allowed = s.allowsStep(p) && s.Allows(p.parent)
		s.result[p] = allowed
	}
	return allowed
}

func (s *Supposition) allowsStep(p *Path) bool {
	if p.atom != nil {
		truth, ok := s.atoms[p.atom]
		if !ok {
			truth = s.truth(p.atom)
			s.atoms[p.atom] = truth
		}
		return truth != TruthOf(!p.truth)
	}
	for way := range p.ways.all() {
		if p.join.tips == nil || s.Allows(p.join.tips[way]) {
			return true
		}
	}
	return false
}

// Conditions calls visit for each condition that the paths or a way into them have tested, latest first.
// Direct says that a whole path, not just one way into it, assumes that truth.
func Conditions(paths []*Path, visit func(atom *Symbol, truth, direct bool)) {
	seen := map[*Path]bool{}
	var walk func(from *Path, direct bool)
	walk = func(from *Path, direct bool) {
		var joins []*Path
		for step := from; step.parent != nil && !seen[step]; step = step.parent {
			seen[step] = true
			if step.atom != nil && step.atom.Op != OpName {
				visit(step.atom, step.truth, direct)
			} else if step.join != nil && step.join.tips != nil {
				joins = append(joins, step)
			}
		}
		for _, step := range joins {
			for way := range step.ways.all() {
				walk(step.join.tips[way], false)
			}
		}
	}
	for _, p := range paths {
		walk(p, true)
	}
}
