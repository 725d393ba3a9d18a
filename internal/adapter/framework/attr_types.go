package framework

import (
	"slices"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/internal/adapter"
	"github.com/tfprovidervet/tfprovidervet/internal/eval"
	"github.com/tfprovidervet/tfprovidervet/internal/flow"
	"github.com/tfprovidervet/tfprovidervet/internal/ir"
	"github.com/tfprovidervet/tfprovidervet/internal/sdkpath"
	"github.com/tfprovidervet/tfprovidervet/provider"
)

// A typeTag marks an attr.Type that the framework derived from a schema or a value.
type typeTag struct {
	shape *provider.Attribute
	// fields says that it is the map of the object's attribute types.
	fields bool
}

func (typeTag) IsTag() {}

// maxTypeDepth ends a type that contains itself.
const maxTypeDepth = 96

func depth(a *provider.Attribute) int {
	n := 0
	for ; a != nil; a = a.Parent {
		n++
	}
	return n
}

// attrType gives an attribute the shape that an attr.Type describes.
func (s *schemaReader) attrType(a *provider.Attribute, v eval.Value) {
	m := s.M
	v = m.Narrow(v)
	if symbol, ok := eval.Unbox(v).(*eval.Symbol); ok {
		if tag, ok := symbol.Tag.(typeTag); ok {
			s.copyShape(a, tag.shape)
			return
		}
	}
	t, declaration := s.unwrap(v)
	a.Type = provider.UnknownType
	if symbol, ok := eval.Unbox(v).(*eval.Symbol); ok && symbol.Op == eval.OpGlobal {
		if pkg, _ := m.Text(symbol.Args[0]); sdkpath.InFramework(pkg) == "types" {
			name, _ := m.Text(symbol.Args[1])
			a.Type = flow.FrameworkTypes[strings.TrimSuffix(name, "Type")]
			return
		}
	}
	if t != nil && depth(a) < maxTypeDepth {
		a.Type = flow.FrameworkTypes[strings.TrimSuffix(t.Name, "Type")]
		if boxed := v.(*eval.Iface); boxed.Type.Deref().ID != t.ID {
			a.CustomType, a.Normalised = provider.Yes, s.semanticEquality(boxed)
		}
	}
	// A custom type that leaves the embedded one empty answers through methods of its own.
	parts := m.Field(declaration, "AttrTypes", nil)
	switch {
	case a.Type.IsCollection():
		s.attrType(adapter.AddElem(a, provider.UnknownType), m.Field(declaration, "ElemType", nil))
	case a.Type == provider.Object && (parts != eval.Nil{} || a.CustomType != provider.Yes):
		s.attrTypes(a, parts)
	case a.Type == provider.Object, a.Type == provider.UnknownType:
		a.Open = s.Gap("its type", v, a.Site)
	}
}

// attrTypes gives an object the fields of a map[string]attr.Type.
func (s *schemaReader) attrTypes(object *provider.Attribute, v eval.Value) {
	if symbol, ok := s.M.Narrow(v).(*eval.Symbol); ok && !symbol.Edited {
		if tag, ok := symbol.Tag.(typeTag); ok {
			s.copyShape(object, tag.shape)
			return
		}
	}
	s.Fields(object, v, func(a *provider.Attribute, v eval.Value) {
		makeImplicit(a)
		s.attrType(a, v)
	})
}

// makeImplicit turns an attribute that has only a name and a place into the field of an object type.
func makeImplicit(a *provider.Attribute) {
	plain := adapter.Plain(provider.UnknownType, a.Site)
	plain.Name, plain.Path, plain.Parent, plain.Implicit = a.Name, a.Path, a.Parent, true
	plain.Required, plain.Optional, plain.Computed = a.Parent.Required, a.Parent.Optional, a.Parent.Computed
	*a = *plain
}

func (s *schemaReader) copyShape(to, from *provider.Attribute) {
	to.Type, to.Open, to.CustomType = from.Type, from.Open, from.CustomType
	if from.Elem != nil {
		s.copyShape(adapter.AddElem(to, provider.UnknownType), from.Elem)
	}
	for _, field := range from.Fields {
		child := &provider.Attribute{Name: field.Name, Path: strings.TrimPrefix(to.Path+"."+field.Name, "."), Parent: to, Site: field.Site}
		makeImplicit(child)
		child.Conditional = field.Conditional
		s.copyShape(child, field)
		to.Fields = append(to.Fields, child)
	}
}

// declared reads the type that a constructor such as ListNull or ObjectValue is given.
func (d *domain) declared(t provider.Type, v eval.Value) *provider.Attribute {
	if !d.M.Serving {
		return nil
	}
	s := d.typeReader()
	shape := adapter.Plain(t, d.Site(d.M.Site()))
	if t == provider.Object {
		s.attrTypes(shape, v)
	} else {
		s.attrType(adapter.AddElem(shape, provider.UnknownType), v)
	}
	return shape
}

func (d *domain) typeReader() *schemaReader {
	return &schemaReader{SchemaReader: &adapter.SchemaReader{M: d.M, Sites: d.Sites}}
}

// typeCall answers the methods by which schemas and types give their types. It returns nil for others.
func (d *domain) typeCall(c *eval.Call) eval.Value {
	s, shape := d.typeReader(), adapter.Plain(provider.Object, d.Site(c.Site))
	self := d.M.Narrow(c.Arg(0))
	if symbol, ok := self.(*eval.Symbol); ok {
		if tag, ok := symbol.Tag.(typeTag); ok {
			return d.typePart(c.Name, tag.shape)
		}
	}
	if _, known := s.Deref(self).(*eval.Struct); !known && s.Deref(self) != (eval.Nil{}) {
		return nil
	}
	switch self = s.Deref(self); {
	case c.Name == "GetType" || c.Name == "Type" && strings.HasSuffix(c.Recv, "Block"):
		s.shape(shape, c.Recv, self)
		shape.CustomType = s.IsSet(self, "CustomType")
	case c.Name == "Type" && (c.Recv == "Schema" || strings.HasPrefix(c.Recv, "Nested")):
		s.object(shape, self)
	case c.Name == "AttributeTypes" && c.Recv == "ObjectType":
		return d.M.Field(self, "AttrTypes", nil)
	case c.Name == "ElementType" && strings.HasSuffix(c.Recv, "Type"):
		return d.M.Field(self, "ElemType", nil)
	case slices.Contains([]string{"IsRequired", "IsOptional", "IsComputed", "IsSensitive", "IsWriteOnly"}, c.Name):
		return d.M.Field(self, strings.TrimPrefix(c.Name, "Is"), boolType)
	case c.Name == "WithAttributeTypes":
		s.attrTypes(shape, c.Arg(1))
	case c.Name == "WithElementType":
		shape.Type = flow.FrameworkTypes[strings.TrimSuffix(c.Recv, "Type")]
		s.attrType(adapter.AddElem(shape, provider.UnknownType), c.Arg(1))
	default:
		return nil
	}
	return d.M.Given(typeTag{shape: shape}, 0)
}

// typePart answers Type, ElementType and AttributeTypes for something of a known shape.
func (d *domain) typePart(method string, shape *provider.Attribute) eval.Value {
	switch {
	case shape == nil:
	case method == "Type":
		return d.M.Given(typeTag{shape: shape}, 0)
	case method == "ElementType" && shape.Elem != nil:
		// Code compares these with types.StringType and its kin.
		for stem, t := range flow.FrameworkTypes {
			if t == shape.Elem.Type && t.IsPrimitive() && shape.Elem.CustomType == provider.No {
				base := &ir.Type{Kind: ir.Struct, Pkg: sdkpath.Framework + "/types/basetypes", Name: stem + "Type"}
				return &eval.Iface{Type: base.Seal(), Value: eval.Nil{}}
			}
		}
		return d.M.Given(typeTag{shape: shape.Elem}, 0)
	case method == "AttributeTypes":
		return d.M.Given(typeTag{shape: shape, fields: true}, 0)
	}
	return nil
}
