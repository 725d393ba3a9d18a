package flow

import (
	"regexp"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/internal/ir"
	"github.com/tfprovidervet/tfprovidervet/internal/sdkpath"
	"github.com/tfprovidervet/tfprovidervet/provider"
)

var goKinds = map[ir.Kind]provider.GoKind{
	ir.Bool: provider.GoBool, ir.Int: provider.GoInt, ir.Float: provider.GoFloat, ir.String: provider.GoString,
	ir.Pointer: provider.GoPointer, ir.SliceKind: provider.GoSlice, ir.Array: provider.GoSlice, ir.Map: provider.GoMap,
	ir.Struct: provider.GoStruct, ir.Interface: provider.GoInterface,
}

// GoTypes describes Go types for rules.
type GoTypes struct {
	program *ir.Program
	known   map[*ir.Type]*provider.GoType
}

// NewGoTypes returns a describer for the types of a program.
func NewGoTypes(program *ir.Program) *GoTypes {
	return &GoTypes{program, map[*ir.Type]*provider.GoType{}}
}

// GoType describes a type. It returns nil for nil.
func (g *GoTypes) GoType(t *ir.Type) *provider.GoType {
	if t == nil {
		return nil
	}
	out := g.known[t]
	if out != nil {
		return out
	}
	out = &provider.GoType{Name: typeName(t), Kind: goKinds[t.Kind], Named: t.Pkg != "", Key: g.GoType(t.Key), Elem: g.GoType(t.Elem)}
	if t.Kind == ir.Pointer && t.Deref().Name == "Set" && sdkpath.IsSchema(t.Deref().Pkg) {
		out.Kind, out.Elem = provider.GoSet, nil
	} else if holds, ok := FrameworkValue(g.program, t); ok {
		out.Kind, out.Holds = provider.GoFrameworkValue, holds
	}
	g.known[t] = out
	return out
}

var (
	baseValue     = regexp.MustCompile(`basetypes\.(\w+)Value\b`)
	unnamedStruct = regexp.MustCompile(`struct\{.+\}`)
)

// typeName spells a type as provider code does.
func typeName(t *ir.Type) string {
	return unnamedStruct.ReplaceAllString(baseValue.ReplaceAllString(t.String(), "types.$1"), "struct{...}")
}

// FrameworkTypes maps the stems of the framework's names, as in ListValue and ListAttribute, to types.
var FrameworkTypes = map[string]provider.Type{
	"String": provider.String, "Bool": provider.Bool, "Int64": provider.Int, "Int32": provider.Int32,
	"Float64": provider.Float, "Float32": provider.Float32, "Number": provider.Number, "Dynamic": provider.Dynamic,
	"List": provider.List, "Set": provider.Set, "Map": provider.Map, "Object": provider.Object,
}

// FrameworkValue reports whether t implements attr.Value. For the framework's own types it tells what they hold.
func FrameworkValue(program *ir.Program, t *ir.Type) (holds provider.Type, ok bool) {
	switch folder := sdkpath.InFramework(t.Pkg); {
	case folder == "types/basetypes" || folder == "types":
		holds = FrameworkTypes[strings.TrimSuffix(t.Name, "Value")]
		return holds, holds != provider.UnknownType || strings.HasSuffix(t.Name, "Valuable") || t.Name == "TupleValue"
	case folder == "attr":
		return provider.UnknownType, t.Name == "Value"
	case t.Kind == ir.Pointer:
		return provider.UnknownType, false
	}
	decl := program.Decl(t)
	return provider.UnknownType, decl != nil && decl.Method("ToTerraformValue") != nil
}
