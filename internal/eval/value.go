// Package eval is an abstract interpreter for [ir]. It knows nothing of Terraform.
//
// What the source determines is computed exactly: constants, structs, maps, slices, pointers,
// closures and loops over known collections. Anything else is a [Symbol], which remembers what it
// was derived from. At a branch on a symbol both arms run; where they meet again, values that
// differ become a [Choice], and a later test of one such value narrows all the others.
//
// A [Domain] gives meaning to the calls of a library.
package eval

import "github.com/tfprovidervet/tfprovidervet/internal/ir"

// A Value is what a register, a field or an element holds. Values are immutable.
type Value interface{ isValue() }

type (
	// Nil is the zero value of every type that is not a scalar, and of memory that was never written.
	Nil struct{}
	// Bool is a known boolean.
	Bool bool
	// Int is a known integer.
	Int int64
	// Float is a known floating-point number.
	Float float64
	// Str is a known string.
	Str string
	// Slice refers to the object that holds a [List].
	Slice ObjectID
	// Map refers to the object that holds a [Dict].
	Map ObjectID
)

// A Ptr points to an object, or to a field or an element inside it.
type Ptr struct {
	Object ObjectID
	parent *Ptr
	field  string
	index  int // used when field is empty
}

// anyIndex stands for an element whose position is not known.
const anyIndex = -1

// Field returns the address of a field of the struct that p points to.
func (p *Ptr) Field(name string) *Ptr { return &Ptr{Object: p.Object, parent: p, field: name} }

func (p *Ptr) element(index int) *Ptr { return &Ptr{Object: p.Object, parent: p, index: index} }

// A Struct holds the fields that were written. The others are zero, or those of Base.
type Struct struct {
	Slots []Slot
	Base  *Symbol
}

// A Slot is a field and the place where it was last written.
type Slot struct {
	Name  string
	Value Value
	Site  Site
}

// Slot returns the named field if it was written.
func (s *Struct) Slot(name string) *Slot {
	for i := range s.Slots {
		if s.Slots[i].Name == name {
			return &s.Slots[i]
		}
	}
	return nil
}

// A List is the content of a slice or an array.
type List struct {
	Elems []Value
	Len   Value  // set if there may be elements after Elems
	Rest  Value  // stands for each of those; nil while none has been written
	Order *Order // nil if the source fixes the order
	owner generation
}

// An Order says what decided the order of a list.
type Order struct {
	Over   Value // the collection that was walked to fill it
	Random bool  // that collection is a Go map
	Sorted bool
	Ranked bool // it was sorted, but not by its elements alone
	Site   Site
	since  ObjectID // the first object of the loop that filled the list, if one did
}

// A Dict is the content of a map.
type Dict struct {
	Entries []Entry // those with constant keys, in the order of insertion
	Rest    *Entry  // stands for the entries whose keys are not known
	index   map[Value]int
	owner   generation
}

// An Entry is a key of a map, its value, and the condition under which it is there.
type Entry struct {
	Key, Value, Present Value
	Site                Site
}

// A Closure is a function value.
type Closure struct {
	ir.Ref
	Body     *ir.Func // nil if the function is not followed
	Made     Site
	bindings []Value
	typeArgs []*ir.Type
}

// An Iface is an interface value whose dynamic type is known.
type Iface struct {
	Type  *ir.Type
	Value Value
}

// A Tuple holds the results of a call.
type Tuple struct{ Values []Value }

// NewTuple returns the results of a function that has several.
func NewTuple(values ...Value) *Tuple { return &Tuple{values} }

// Unbox returns the value inside an interface value, or v itself.
func Unbox(v Value) Value {
	if boxed, ok := v.(*Iface); ok {
		return boxed.Value
	}
	return v
}

func isConstant(v Value) bool {
	switch v.(type) {
	case Nil, Bool, Int, Float, Str:
		return true
	}
	return false
}

func isZero(v Value) bool {
	return v == Nil{} || v == Bool(false) || v == Int(0) || v == Float(0) || v == Str("")
}

// Zero returns the zero value of t, which may be nil.
func Zero(t *ir.Type) Value {
	if t != nil {
		switch t.Kind {
		case ir.Bool:
			return Bool(false)
		case ir.Int:
			return Int(0)
		case ir.Float:
			return Float(0)
		case ir.String:
			return Str("")
		}
	}
	return Nil{}
}

// same reports whether a and b are certainly the same value.
func same(a, b Value) bool {
	if a == b {
		return true
	}
	switch a := a.(type) {
	case *Ptr:
		b, ok := b.(*Ptr)
		return ok && a != nil && b != nil && a.Object == b.Object && a.field == b.field && a.index == b.index && same(a.parent, b.parent)
	case *Iface:
		b, ok := b.(*Iface)
		return ok && a.Type.ID == b.Type.ID && same(a.Value, b.Value)
	case *Closure:
		b, ok := b.(*Closure)
		return ok && a.Ref == b.Ref && a.Body == b.Body && len(a.bindings)+len(a.typeArgs) == 0
	}
	return false
}

func (Nil) isValue()       {}
func (Bool) isValue()      {}
func (Int) isValue()       {}
func (Float) isValue()     {}
func (Str) isValue()       {}
func (Slice) isValue()     {}
func (Map) isValue()       {}
func (*Ptr) isValue()      {}
func (*Struct) isValue()   {}
func (*List) isValue()     {}
func (*Dict) isValue()     {}
func (*Closure) isValue()  {}
func (*Iface) isValue()    {}
func (*Tuple) isValue()    {}
func (*Symbol) isValue()   {}
func (*Choice) isValue()   {}
func (*iterator) isValue() {}
func (*heapNode) isValue() {}
