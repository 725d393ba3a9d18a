package ir

import (
	"regexp"
	"strconv"
	"strings"
)

// A Kind classifies the underlying type of a [Type].
type Kind uint8

// The kinds of type.
const (
	OtherKind Kind = iota
	Bool
	Int
	Float
	String
	Pointer
	SliceKind
	Array
	Map
	Struct
	Interface
	Signature
	Tuple
	TypeParam
)

// A Type is a Go type, as a finite tree. The fields and methods of a named type are in its [Decl].
type Type struct {
	ID        string // equal for identical types
	Kind      Kind
	Pkg, Name string  // set for a named type; a basic type has only a Name
	Args      []*Type // type arguments, or the components of a tuple
	Key, Elem *Type
	Len       int           // an array's length, or a type parameter's index
	Fields    []StructField // of a struct that has no name
	Members   []Member      // the exported fields of a struct that has a name
	Methods   []string      // of an interface
	Generic   bool          // mentions a type parameter
}

// A Member is a field, as far as it can be told without following its type.
type Member struct {
	Name     string
	Kind     Kind
	Embedded bool
	// Local says that the field is tagged json:"-".
	Local bool
}

// A StructField is a field of a struct type.
type StructField struct {
	Name, Tag string
	Embedded  bool
	Type      *Type
	Pos       Pos
}

// A Decl is the declaration of a named type.
type Decl struct {
	Name    string
	Pos     Pos
	Type    *Type
	Generic bool
	Fields  []StructField
	Methods []Method // the method set of a pointer to the type

	pkg *Package
}

// Package returns the package that declares the type.
func (d *Decl) Package() *Package { return d.pkg }

// A Method is a member of a method set.
type Method struct {
	Ref
	Via       []StructField // the embedded fields that it is promoted through
	ByPointer bool          // declared on a pointer receiver
}

// Method finds a method by name.
func (d *Decl) Method(name string) *Method {
	for i := range d.Methods {
		if d.Methods[i].Name == name {
			return &d.Methods[i]
		}
	}
	return nil
}

// Deref returns the type that t points to, or t if it is not a pointer.
func (t *Type) Deref() *Type {
	if t.Kind == Pointer && t.Elem != nil {
		return t.Elem
	}
	return t
}

// Components returns the parts of a tuple, or t alone.
func (t *Type) Components() []*Type {
	if t.Kind == Tuple {
		return t.Args
	}
	return []*Type{t}
}

// IsError reports whether t is the predeclared error type.
func (t *Type) IsError() bool { return t.ID == "error" }

// LocalMark starts the suffix that makes the name of a type declared inside a function unique.
const LocalMark = "#"

var qualifiers = regexp.MustCompile(`([\w.~-]+/)+|` + LocalMark + `\d+\.\d+`)

// String spells t as source code would, with packages by their last path element.
func (t *Type) String() string { return qualifiers.ReplaceAllString(t.ID, "") }

// Seal derives ID and Generic from the type's parts. It leaves the ID of a type without parts alone.
func (t *Type) Seal() *Type {
	ids := make([]string, len(t.Args))
	for i, arg := range t.Args {
		ids[i] = arg.ID
		t.Generic = t.Generic || arg.Generic
	}
	t.Generic = t.Generic || t.Kind == TypeParam || t.Elem != nil && t.Elem.Generic || t.Key != nil && t.Key.Generic
	switch {
	case t.Kind == TypeParam:
		t.ID = "$" + strconv.Itoa(t.Len)
	case t.Pkg != "" && len(ids) > 0:
		t.ID = t.Pkg + "." + t.Name + "[" + strings.Join(ids, ",") + "]"
	case t.Pkg != "":
		t.ID = t.Pkg + "." + t.Name
	case t.Name != "":
		t.ID = t.Name
	case t.Kind == Pointer:
		t.ID = "*" + t.Elem.ID
	case t.Kind == SliceKind:
		t.ID = "[]" + t.Elem.ID
	case t.Kind == Array:
		t.ID = "[" + strconv.Itoa(t.Len) + "]" + t.Elem.ID
	case t.Kind == Map:
		t.ID = "map[" + t.Key.ID + "]" + t.Elem.ID
	case t.Kind == Tuple:
		t.ID = "(" + strings.Join(ids, ",") + ")"
	}
	return t
}

// maxTypeText stops a generic function that calls itself with an ever larger type.
const maxTypeText = 4096

// Subst replaces the type parameters in t with args.
func (t *Type) Subst(args []*Type) *Type {
	if t == nil || !t.Generic || len(args) == 0 {
		return t
	}
	if t.Kind == TypeParam {
		if t.Len < len(args) && len(args[t.Len].ID) < maxTypeText {
			return args[t.Len]
		}
		return t
	}
	out := *t
	out.Generic = false
	out.Key, out.Elem, out.Args = t.Key.Subst(args), t.Elem.Subst(args), SubstAll(t.Args, args)
	return out.Seal()
}

// SubstAll applies [Type.Subst] to each type.
func SubstAll(types, args []*Type) []*Type {
	if len(types) == 0 || len(args) == 0 {
		return types
	}
	out := make([]*Type, len(types))
	for i, t := range types {
		out[i] = t.Subst(args)
	}
	return out
}

// PointerTo returns the type *t.
func PointerTo(t *Type) *Type { return (&Type{Kind: Pointer, Elem: t}).Seal() }
