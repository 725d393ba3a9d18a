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

	visit   uint32 // the last walk that came by
	allowed bool   // what that found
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
