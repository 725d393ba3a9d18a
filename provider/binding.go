package provider

import "slices"

// A Binding is a conversion between a part of a schema and a Go type, in either direction.
type Binding struct {
	Step
	// Attribute belongs to the resource's schema, or to a type that the code spells out.
	Attribute *Attribute
	GoType    *GoType // nil for the map that ObjectValue is given
	Saving    bool
	// Unchecked says that nothing looks at the diagnostics of the conversion.
	Unchecked bool
	// Field is the struct field that has this type, if there is one.
	Field *Site
	// Fields are those of a struct, with embedded ones flattened, or the keys of a map of attributes.
	Fields []ModelField
	// Model is the declaration of the struct, and Embeds that of a struct embedded in it, if any.
	Model, Embeds *Site
	// Complete says that there are no others.
	Complete bool
}

// A ModelField is a field of a struct that is bound to an object.
type ModelField struct {
	Name string
	Tag  string // empty if it has none
	Site *Site
}

// Holds reports whether the Go type goes with the attribute's type. It follows the framework's internal/reflect package.
func (b *Binding) Holds() bool {
	a, t := b.Attribute, b.GoType
	if a.Type == UnknownType || a.Type == Dynamic {
		return true
	}
	switch t.Kind {
	case GoFrameworkValue:
		return t.Holds == UnknownType || t.Holds == a.Type || a.CustomType != No || b.Saving && t.Holds.IsNumber() && a.Type.IsNumber()
	case GoPointer: // to one of the framework's values
		return false
	case GoString:
		return a.Type == String
	case GoBool:
		return a.Type == Bool
	case GoInt, GoFloat:
		return a.Type.IsNumber()
	case GoSlice:
		return a.Type == List || a.Type == Set
	case GoMap:
		return a.Type == Map || a.Type == Object
	case GoStruct:
		return a.Type == Object
	}
	return true
}

// Lacking returns the names of the object's attributes for which no field is known.
func (b *Binding) Lacking() (names []string) {
	for _, a := range b.Attribute.Fields {
		if !a.Conditional && !slices.ContainsFunc(b.Fields, func(field ModelField) bool { return field.Tag == a.Name }) {
			names = append(names, a.Name)
		}
	}
	return names
}

// IsStray reports whether a field names an attribute that the object lacks.
func (b *Binding) IsStray(field ModelField) bool {
	return b.Attribute.Field(field.Tag) == nil && b.Attribute.Open == nil
}

// CannotStart reports whether Create fails on decoding its plan, whatever is configured. No other fault can show until that is mended.
func (r *Resource) CannotStart() bool {
	create := r.Callback(Create)
	if create == nil {
		return false
	}
	misfits := func(b *Binding) bool {
		switch a := b.Attribute; {
		case b.Saving || b.Unchecked || b.GoType == nil || b.LastTest().Input.Attribute != nil:
			return false
		case a == r.Schema:
			return b.Complete && len(b.Lacking()) > 0 || slices.ContainsFunc(b.Fields, b.IsStray)
		default:
			return a.Parent == r.Schema && b.GoType.Kind == GoFrameworkValue && !b.Holds()
		}
	}
	alwaysUnknown := func(use *Use) bool {
		a := use.Input.Attribute
		return use.Kind == Decodes && a.Parent == r.Schema && a.Configurable() == No && create.Absence(use) == "unknown"
	}
	return slices.ContainsFunc(create.Bindings, misfits) || slices.ContainsFunc(create.Uses, alwaysUnknown)
}
