package provider

// A Type is the type of an attribute.
type Type uint8

// The types. Terraform has one number type; the SDKs have several.
const (
	UnknownType Type = iota
	String
	Bool
	Int // the Plugin SDK's TypeInt and the framework's Int64
	Int32
	Float // the Plugin SDK's TypeFloat and the framework's Float64
	Float32
	Number
	List
	Set
	Map
	Object
	Dynamic
)

var typeNames = [...]string{
	"unknown", "string", "bool", "int", "int32", "float", "float32", "number", "list", "set", "map", "object", "dynamic",
}

func (t Type) String() string { return typeNames[t] }

// IsNumber reports whether Terraform sees t as a number.
func (t Type) IsNumber() bool { return Int <= t && t <= Number }

// IsPrimitive reports whether t is a string, a boolean or a number.
func (t Type) IsPrimitive() bool { return String <= t && t <= Number }

// IsCollection reports whether t is a list, a set or a map.
func (t Type) IsCollection() bool { return List <= t && t <= Map }

// HeldAs names the Go type that the Plugin SDK's Get returns for t. It is empty if that is not known.
func (t Type) HeldAs() string {
	switch t {
	case String, Bool, Int:
		return t.String()
	case Float:
		return "float64"
	case List:
		return "[]any"
	case Set:
		return "*schema.Set"
	case Map, Object:
		return "map[string]any"
	}
	return ""
}
