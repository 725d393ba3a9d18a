package provider

import (
	"iter"
	"slices"
	"strconv"
	"strings"
)

// An Attribute is a node of a schema: an attribute, a block, the element of a collection, or the root object.
type Attribute struct {
	Name   string // empty for the root and for an element
	Path   string // dotted, without indexes; an element has the path of its collection
	Parent *Attribute
	Site   *Site

	Type   Type
	Elem   *Attribute   // of a collection
	Fields []*Attribute // of an object, sorted by name
	Open   *Gap         // set if the object may have more fields
	Gap    *Gap         // why the type, a flag or the attribute's presence is not known

	Conditional bool // it is declared only under a condition that is not known
	Block       bool // written as a block
	Implicit    bool // the field of an object type: it has its parent's flags, and no others

	Required, Optional, Computed, Sensitive, WriteOnly Flag
	// ForcesReplacement is ForceNew, or a RequiresReplace modifier in any of its forms.
	ForcesReplacement Flag
	// Normalised is a StateFunc, a DiffSuppressFunc, or a custom type with semantic equality.
	Normalised Flag
	Suppressed Flag // by a DiffSuppressFunc
	// ShowsChanges says that the DiffSuppressFunc lets a change between two unrelated values through.
	ShowsChanges bool
	CustomType   Flag
	CustomHash   Flag
	HasDefault   Flag
	Default      *Value  // if it is a constant
	DefaultType  *GoType // of the Plugin SDK's Default, if it is known
	// MaxItems is 0 if there is no limit, and -1 if that is not known.
	MaxItems    int
	Description string
	Deprecated  bool // as far as is known
	// Relatives are the keys in ConflictsWith, ExactlyOneOf, AtLeastOneOf and RequiredWith.
	Relatives []string
	// Rivals are the paths of the attributes that cannot be configured beside it. One of the two may be all that says so.
	Rivals []string
	// OneOfGroup says that it is in a group of which at least one must be configured.
	OneOfGroup bool

	Validators, Modifiers []*Extension
}

// IsElement reports whether a stands for the elements of a collection.
func (a *Attribute) IsElement() bool { return a.Parent != nil && a.Parent.Elem == a }

// Describe names the attribute in a message.
func (a *Attribute) Describe() string {
	switch {
	case a.IsRoot():
		return "the schema"
	case a.IsElement() && a.Parent.IsRoot():
		return "the element type"
	case a.IsElement():
		return "an element of " + a.Parent.Describe()
	}
	return strconv.Quote(a.Path)
}

// IsRoot reports whether a is the whole object.
func (a *Attribute) IsRoot() bool { return a.Parent == nil }

// Named returns the attribute that a is, or is an element of.
func (a *Attribute) Named() *Attribute {
	for a.IsElement() {
		a = a.Parent
	}
	return a
}

// Innermost returns a without the collections around it.
func (a *Attribute) Innermost() *Attribute {
	for a.Elem != nil {
		a = a.Elem
	}
	return a
}

// Owner returns the attribute that a is nested in, or nil at the top level.
func (a *Attribute) Owner() *Attribute {
	if a = a.Named(); a.IsRoot() || a.Parent.Named().IsRoot() {
		return nil
	}
	return a.Parent.Named()
}

// Top returns the top-level attribute that holds a.
func (a *Attribute) Top() *Attribute {
	for a.Parent != nil && !a.Parent.IsRoot() {
		a = a.Parent
	}
	return a
}

// Lineage yields a and the attributes that it is nested in, from the inside out.
func (a *Attribute) Lineage() iter.Seq[*Attribute] {
	return func(yield func(*Attribute) bool) {
		for next := a.Named(); next != nil && yield(next); {
			next = next.Owner()
		}
	}
}

// Within reports whether a is outer or lies inside it.
func (a *Attribute) Within(outer *Attribute) bool {
	for ; a != nil; a = a.Parent {
		if a == outer {
			return true
		}
	}
	return false
}

// Field returns a field of an object, or nil.
func (a *Attribute) Field(name string) *Attribute {
	i, found := slices.BinarySearchFunc(a.Fields, name, func(field *Attribute, name string) int {
		return strings.Compare(field.Name, name)
	})
	if !found {
		return nil
	}
	return a.Fields[i]
}

// Children returns the attributes nested in a, through any collections.
func (a *Attribute) Children() []*Attribute { return a.Innermost().Fields }

// All yields the attributes nested in a at any depth, parents first.
func (a *Attribute) All() iter.Seq[*Attribute] {
	return func(yield func(*Attribute) bool) { a.walk(yield) }
}

func (a *Attribute) walk(yield func(*Attribute) bool) bool {
	for _, child := range a.Children() {
		if !yield(child) || !child.walk(yield) {
			return false
		}
	}
	return true
}

// Configurable tells whether a configuration can set the attribute.
func (a *Attribute) Configurable() Flag {
	flag := Yes
	for outer := range a.Lineage() {
		flag = flag.And(outer.Required.Or(outer.Optional))
	}
	return flag
}

// InSet reports whether the attribute is a set, or is nested in one.
func (a *Attribute) InSet() bool {
	return a.Inherited(func(outer *Attribute) Flag { return FlagOf(outer.Type == Set) }) == Yes
}

// Inherited tells whether a flag is set on the attribute or on one that it is nested in.
func (a *Attribute) Inherited(flagOf func(*Attribute) Flag) Flag {
	flag := No
	for outer := range a.Lineage() {
		flag = flag.Or(flagOf(outer))
	}
	return flag
}

// ChangesInPlace reports whether a change to the attribute's configuration leads to Update.
func (a *Attribute) ChangesInPlace() bool {
	if a.Configurable() != Yes || a.ForcesReplacement != No {
		return false
	}
	// In the Plugin SDK, ForceNew on a block is about the number of elements alone, but that is a fault of its own.
	return a.Inherited(func(outer *Attribute) Flag { return outer.ForcesReplacement }) == No
}

// IsNormalised tells whether the attribute, its elements or a block around it has its own idea of equality.
func (a *Attribute) IsNormalised() Flag {
	return a.Inherited(func(outer *Attribute) Flag { return outer.Normalised.Or(outer.Innermost().Normalised) })
}

// Names returns the names of an object's fields.
func (a *Attribute) Names() []string {
	names := make([]string, len(a.Children()))
	for i, child := range a.Children() {
		names[i] = child.Name
	}
	return names
}
