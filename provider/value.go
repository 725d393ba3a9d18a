package provider

import (
	"iter"
	"slices"
)

// A Source is one of the versions of an object that Terraform hands to a callback.
type Source uint8

// The sources. The Plugin SDK's Get reads Planned, except in a refresh, a delete or an import.
const (
	Config Source = iota
	Planned
	State
)

func (s Source) String() string { return [...]string{"configuration", "plan", "state"}[s] }

// An Input is an attribute's value in one source. The zero Input stands for none.
type Input struct {
	Attribute *Attribute
	Source    Source
}

// A Value says where a value came from.
type Value struct {
	// Input is set if the value is that input, unchanged.
	Input Input
	// Constant says that the value is Text. Zero says that it is nil, false, 0 or empty.
	Constant, Zero bool
	Text           string

	// Inputs and Calls are everything that it was computed from. What a call was sent does not count.
	Inputs []Input
	Calls  []*Call
	// Through lists the functions applied on the way that were not followed, such as "strings.ToLower".
	Through []string
	// Field is the field or the key of the response that it was taken from.
	Field string
	// Siblings yields the fields of the struct that has Field, except embedded ones and those tagged json:"-". It is nil if that is not known.
	Siblings iter.Seq[string]
	// FromElement says that it was taken from some element of a list in the response.
	FromElement bool
	FromID      bool
	// Opaque says that it may have other sources too.
	Opaque bool
}

// Remote reports whether the value was computed from a response.
func (v *Value) Remote() bool { return len(v.Calls) > 0 }

// Mentions reports whether the value was computed from the attribute, a part of it, or a value that holds it.
func (v *Value) Mentions(a *Attribute) bool {
	return slices.ContainsFunc(v.Inputs, func(in Input) bool {
		return in.Attribute.Within(a) || a.Within(in.Attribute) && !in.Attribute.IsRoot()
	})
}

// From reports whether the value was computed from the attribute or a part of it.
func (v *Value) From(a *Attribute) bool {
	return slices.ContainsFunc(v.Inputs, func(in Input) bool { return in.Attribute.Within(a) })
}

// A GoType describes a Go type as far as rules need it.
type GoType struct {
	// Name is the type as written, such as "[]any" or "*schema.Set".
	Name  string
	Kind  GoKind
	Named bool
	// Key and Elem are those of a map, a slice or a pointer.
	Key, Elem *GoType
	// Holds is the attribute type of a framework value such as types.String, if it is known.
	Holds Type
}

// A GoKind classifies the underlying type of a [GoType].
type GoKind uint8

// The kinds of Go type.
const (
	GoOther GoKind = iota
	GoBool
	GoInt
	GoFloat
	GoString
	GoPointer
	GoSlice
	GoMap
	GoStruct
	GoInterface
	GoSet            // *schema.Set
	GoFrameworkValue // implements attr.Value
)

// SameField reports whether two values are one field of one type of response.
func (v *Value) SameField(other *Value) bool {
	if v.Siblings == nil || other.Siblings == nil {
		return v.Field != "" && v.Field == other.Field && slices.Equal(v.Calls, other.Calls)
	}
	return v.Field == other.Field && slices.Equal(slices.Collect(v.Siblings), slices.Collect(other.Siblings))
}

// OnlyFrom reports whether the value comes from the response to this call, and from no other.
func (v *Value) OnlyFrom(call *Call) bool { return len(v.Calls) == 1 && v.Calls[0] == call }
