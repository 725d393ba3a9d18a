package eval

import "slices"

// Reach is everything that can be got at from some values.
type Reach struct {
	Symbols  []Value // each is a *Symbol
	Marks    Marks
	Closures []*Closure
	targets  []Value // pointers, slices and maps
}

// HasPointers reports whether anything in reach can be stored through.
func (r *Reach) HasPointers() bool { return len(r.targets) > 0 }

// Reach walks values through the heap. It looks at what closures have captured only if asked to.
func (m *Machine) Reach(captured bool, values ...Value) *Reach {
	w := &reachWalker{m: m, captured: captured}
	w.run(values)
	return new(w.Reach) // a copy, so that the walker need not live on
}

// Sources returns the symbols inside values.
func (m *Machine) Sources(values ...Value) []Value { return m.Reach(false, values...).Symbols }

// Behind returns the symbols that one of [Machine.Sources] was made from, less those that came with it.
// To walk what a blurred symbol stands for again at each link would make a chain of them quadratic.
func (m *Machine) Behind(s *Symbol) []Value {
	if s.Op != OpMixed {
		return m.Sources(s.Args...)
	}
	return m.Sources(slices.DeleteFunc(slices.Clone(s.Args), isBlurredWith)...)
}

// EachSource visits the symbols inside values, each time supposing the alternatives that lead to it.
// Optional says that the symbol is behind a pointer that can be nil, or in an entry that can be missing.
func (m *Machine) EachSource(values []Value, visit func(s *Symbol, optional bool)) {
	w := &reachWalker{m: m, visit: visit}
	w.run(values)
}

// run borrows the machine's spare set of values, if no other walk has it.
func (w *reachWalker) run(values []Value) {
	w.many, w.m.spareSet = w.m.spareSet, nil
	w.walkAll(values)
	if len(w.many) <= maxSpareSet {
		clear(w.many)
		w.m.spareSet = w.many
	}
}

// maxSpareSet keeps one large walk from making it slow to clear the set after each later one.
const maxSpareSet = 128

type reachWalker struct {
	visit    func(*Symbol, bool)
	optional Value // what is being walked, if it is optional
	Reach
	m          *Machine
	captured   bool
	few        [smallDict]Value
	met, depth int
	many       map[Value]bool
}

// first reports whether v has not been met before.
func (w *reachWalker) first(v Value) bool {
	if slices.Contains(w.few[:w.met], v) || w.met == len(w.few) && w.many[v] {
		return false
	}
	switch {
	case w.met < len(w.few):
		w.few[w.met] = v
		w.met++
	case w.many == nil:
		w.many = map[Value]bool{v: true}
	default:
		w.many[v] = true
	}
	return true
}

func (w *reachWalker) walk(v Value) {
	if s, ok := Unbox(v).(*Symbol); ok && w.visit != nil {
		w.visit(s, Unbox(w.optional) == Value(s))
	}
	if v = Unbox(v); v == nil || isConstant(v) || w.depth >= maxValueDepth || !w.first(v) {
		return
	}
	w.m.steps++
	w.depth++
	switch v := v.(type) {
	case *Symbol:
		w.Symbols, w.Marks = append(w.Symbols, v), w.Marks|v.Marks
		if v.Edited && w.m.cells[cellKey{part: v}] != nil {
			w.walk(w.m.Content(w.m.cells[cellKey{part: v}].Object))
		}
		if v.Op == OpMixed {
			w.walkBlurred(v)
		}
	case *Closure:
		w.Closures = append(w.Closures, v)
		if w.captured {
			w.walkAll(v.bindings)
		}
	case *Ptr:
		w.targets = append(w.targets, v)
		w.walk(w.m.read(v, nil))
	case Slice:
		w.targets = append(w.targets, v)
		w.walk(w.m.List(v))
	case Map:
		w.targets = append(w.targets, v)
		w.walk(w.m.Dict(v))
	default:
		w.walkParts(v)
	}
	w.depth--
}

// walkBlurred goes into the containers that a symbol stands for, whose contents its Args alone do not show.
func (w *reachWalker) walkBlurred(mixed *Symbol) {
	for _, arg := range mixed.Args {
		if isBlurredWith(arg) {
			w.walk(arg)
		}
	}
}

func isBlurredWith(arg Value) bool {
	s, ok := Unbox(arg).(*Symbol)
	return !ok || s.Op == OpMixed
}

func (w *reachWalker) walkParts(v Value) {
	switch v := v.(type) {
	case *Choice:
		// A pointer is optional beside nil, and beside the one that a fetched object came with.
		omits := w.visit != nil && slices.ContainsFunc(Leaves(v), func(leaf Value) bool {
			s, unknown := leaf.(*Symbol)
			return leaf == Nil{} || unknown && s.Op == OpField
		})
		w.m.eachAlt(v, func(alt alt) {
			if p, ok := alt.value.(*Ptr); ok && omits {
				w.optional = w.m.read(p, nil)
			}
			w.walk(alt.value)
			w.optional = nil
		})
	case sink:
		w.walk(v.into)
	case *Tuple:
		w.walkAll(v.Values)
	case *List:
		w.walkAll(v.Items())
	case *Struct:
		for _, slot := range v.Slots {
			if p, ok := slot.Value.(*Ptr); ok && w.visit != nil && v.Base != nil {
				w.optional = w.m.read(p, nil)
			}
			w.walk(slot.Value)
			w.optional = nil
		}
		if v.Base != nil {
			w.walk(v.Base)
		}
	case *Dict:
		for _, entry := range v.Entries {
			if w.visit == nil {
				w.walk(entry.Value)
				continue
			}
			w.m.Each(entry.Present, func(present Value) {
				if w.optional = nil; entry.Present != Bool(true) {
					w.optional = entry.Value
				}
				if present != Bool(false) {
					w.walk(entry.Value)
				}
				w.optional = nil
			})
		}
		if v.Rest != nil {
			w.walkAll([]Value{v.Rest.Key, v.Rest.Value})
		}
	}
}

func (w *reachWalker) walkAll(values []Value) {
	for _, v := range values {
		w.walk(v)
	}
}
