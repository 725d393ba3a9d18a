package framework

import (
	"strings"

	"github.com/tfprovidervet/tfprovidervet/internal/eval"
	"github.com/tfprovidervet/tfprovidervet/internal/flow"
	"github.com/tfprovidervet/tfprovidervet/internal/ir"
	"github.com/tfprovidervet/tfprovidervet/internal/sdkpath"
	"github.com/tfprovidervet/tfprovidervet/provider"
)

var (
	stringType   = (&ir.Type{Kind: ir.String, Name: "string"}).Seal()
	boolType     = (&ir.Type{Kind: ir.Bool, Name: "bool"}).Seal()
	setAttribute = ir.Ref{Pkg: sdkpath.Framework + "/tfsdk", Recv: "State", Name: "SetAttribute"}
)

// A builtTag marks a value that the provider made with a function such as types.StringValue.
type builtTag struct {
	holds         provider.Type
	null, unknown bool
	content       eval.Value          // an Iface if the framework converts it by reflection
	declared      *provider.Attribute // of a collection or an object
}

func (*builtTag) IsTag() {}

// convertedTo allows for Go's conversion between the framework's list and set, which have the same fields.
func (b *builtTag) convertedTo(holds provider.Type) *builtTag {
	if b.declared == nil || b.holds == holds || !b.holds.IsCollection() || !holds.IsCollection() {
		return b
	}
	converted := *b
	converted.holds, converted.declared = holds, &provider.Attribute{Type: holds, Elem: b.declared.Elem, Site: b.declared.Site}
	return &converted
}

func builtOf(v eval.Value) *builtTag {
	if s, ok := v.(*eval.Symbol); ok {
		built, _ := s.Tag.(*builtTag)
		return built
	}
	return nil
}

func (d *domain) build(tag builtTag) eval.Value {
	s := d.M.NewSymbol(eval.OpMixed, nil, d.M.Sources(tag.content)...)
	s.Tag, s.NonNil = &tag, true
	return s
}

// construct answers the constructors of the types and basetypes packages.
func (d *domain) construct(c *eval.Call) eval.Value {
	m := d.M
	var tag builtTag
	var form string
	for stem, t := range flow.FrameworkTypes {
		if rest, ok := strings.CutPrefix(strings.TrimPrefix(c.Name, "New"), stem); ok {
			tag.holds, form = t, rest
		}
	}
	if tag.holds == provider.UnknownType {
		return nil
	}
	content := c.Arg(len(c.Args) - 1)
	if tag.holds.IsCollection() || tag.holds == provider.Object {
		tag.declared = d.declared(tag.holds, c.Arg(max(0, len(c.Args)-2)))
	}
	null := tag
	null.null = true
	var value eval.Value
	switch form {
	case "Null":
		return d.build(null)
	case "Unknown":
		tag.unknown = true
		return d.build(tag)
	case "PointerValue":
		return m.Map(content, func(pointer eval.Value) eval.Value {
			if pointer == (eval.Nil{}) {
				return d.build(null)
			}
			tag.content = m.Load(pointer, pointeeType)
			return m.Either(m.IsNil(pointer), d.build(null), d.build(tag))
		})
	case "ValueFrom":
		tag.content = content
		value = d.reflected(tag, null)
	default:
		tag.content = content
		if value = d.build(tag); tag.holds == provider.Object {
			d.bindKeys(tag.declared, content)
		}
	}
	if c.Result != nil && c.Result.Kind == ir.Tuple {
		return eval.NewTuple(value, eval.Nil{})
	}
	return value
}

// pointeeType is any type that is not a struct.
var pointeeType = new(ir.Type)

// reflected makes a value from a Go value, where a nil slice, map or pointer is null.
func (d *domain) reflected(tag, null builtTag) eval.Value {
	m := d.M
	return m.Map(tag.content, func(content eval.Value) eval.Value {
		tag.content = content
		boxed, ok := content.(*eval.Iface)
		if !ok {
			return m.Either(m.IsNil(content), d.build(null), d.build(tag))
		}
		// The framework looks at a collection's Go type only for each of its elements.
		if tag.declared != nil && (tag.declared.Elem == nil || m.IsEmpty(boxed.Value) != eval.Bool(true)) {
			d.bind(tag.declared, boxed.Type, nil, true)
		}
		if _, isValue := flow.FrameworkValue(m.Program, boxed.Type); isValue {
			return boxed.Value
		}
		if boxed.Type.Kind == ir.Struct {
			return d.build(tag)
		}
		return m.Map(boxed.Value, func(v eval.Value) eval.Value {
			tag.content = &eval.Iface{Type: boxed.Type, Value: v}
			return m.Either(m.IsNil(v), d.build(null), d.build(tag))
		})
	})
}

// isNull returns the condition that an input is null. Whole objects are null only in some phases.
func (d *domain) isNull(in provider.Input) eval.Value {
	if in.Attribute.IsRoot() && d.Callback.CanBeNull(in) != provider.Yes {
		return eval.Bool(false)
	}
	return d.Ask(provider.IsNull, in)
}

// valueCall answers the methods of the framework's values.
func (d *domain) valueCall(c *eval.Call) eval.Value {
	m, self := d.M, c.Arg(0)
	if isPointer(self) {
		self = m.Load(self, nil)
	}
	if c.Name == "ElementsAs" || c.Name == "As" && !sdkpath.IsTFTypes(c.Pkg) {
		lenient := m.Truth(c.Arg(3)) != eval.False
		allow := options{null: lenient, unknown: lenient}
		if c.Name == "As" {
			allow.null = m.Truth(m.Field(c.Arg(3), "UnhandledNullAsEmpty", nil)) != eval.False
			allow.unknown = m.Truth(m.Field(c.Arg(3), "UnhandledUnknownAsEmpty", nil)) != eval.False
		}
		return m.Split(self, func(v eval.Value) eval.Value { return d.decodeValue(c, v, c.Arg(2), allow) })
	}
	if c.Name == "As" || c.Name == "Unmarshal" { // of tftypes, and of the types for JSON and the like
		d.forget(c, c.Arg(len(c.Args)-1))
	}
	return m.Map(self, func(self eval.Value) eval.Value {
		var result eval.Value
		if tag, ok := flow.InputOf(self); ok {
			result = d.inputMethod(c, tag)
		} else if self == (eval.Nil{}) {
			result = d.builtMethod(c, self, &builtTag{null: true})
		} else if built := builtOf(self); built != nil {
			result = d.builtMethod(c, self, built)
		}
		if strings.HasPrefix(c.Name, "To") && c.Name != "ToTerraformValue" {
			return eval.NewTuple(self, eval.Nil{})
		}
		if result == nil {
			one := *c
			one.Args = append([]eval.Value{self}, c.Args[1:]...)
			return m.Pure(&one)
		}
		return result
	})
}

func (d *domain) inputMethod(c *eval.Call, tag flow.InputTag) eval.Value {
	m, in := d.M, tag.Input
	switch c.Name {
	case "IsNull":
		return d.isNull(in)
	case "IsUnknown":
		return d.isUnknown(in)
	case "IsKnown":
		return m.Not(d.isUnknown(in))
	case "IsFullyKnown":
		return d.Ask(provider.IsFullyKnown, in)
	case "Equal":
		return m.Map(c.Arg(1), func(other eval.Value) eval.Value {
			return m.Map(eval.Unbox(other), func(other eval.Value) eval.Value { return d.equal(c, in, other) })
		})
	case "Type", "ElementType", "AttributeTypes":
		return d.typePart(c.Name, in.Attribute)
	}
	d.Record(provider.Access{Kind: provider.Reads, Method: c.Name, Input: in})
	switch native := d.Input(in, flow.Native); {
	case c.Name == "Elements", c.Name == "Attributes":
		return d.wrapped(in.Attribute, in.Source)
	case strings.HasPrefix(c.Name, "Value") && strings.HasSuffix(c.Name, "Pointer"):
		d.Use(provider.Use{Kind: provider.PointsTo, Input: in, Operation: c.Name, FailsOnUnknown: true})
		return m.Either(d.isNull(in), eval.Nil{}, m.New(nil, native))
	case strings.HasPrefix(c.Name, "Value"):
		return native
	}
	return nil
}

func (d *domain) isUnknown(in provider.Input) eval.Value {
	if in.Source == provider.State || in.Attribute.IsRoot() {
		return eval.Bool(false)
	}
	return d.Ask(provider.IsUnknown, in)
}

func (d *domain) equal(c *eval.Call, in provider.Input, other eval.Value) eval.Value {
	m := d.M
	if tag, ok := flow.InputOf(other); ok && tag.Attribute == in.Attribute && (tag.Source == provider.State) != (in.Source == provider.State) {
		d.Record(provider.Access{Kind: provider.TestsChange, Method: c.Name, Input: in})
		return d.Ask(provider.IsUnchanged, in)
	}
	switch built := builtOf(other); {
	case other == eval.Nil{}, built != nil && built.null:
		return d.isNull(in)
	case built != nil && built.unknown:
		return d.isUnknown(in)
	case built != nil && built.holds.IsPrimitive():
		known := m.And(m.Not(d.isNull(in)), m.Not(d.isUnknown(in)))
		return m.And(known, m.Equal(d.Input(in, flow.Native), built.content))
	}
	return m.Pure(&eval.Call{Ref: c.Ref, Args: []eval.Value{d.wrapped(in.Attribute, in.Source), other}, Site: c.Site})
}

func (d *domain) builtMethod(c *eval.Call, self eval.Value, built *builtTag) eval.Value {
	m := d.M
	_, converted := built.content.(*eval.Iface)
	switch {
	case c.Name == "IsNull":
		return eval.Bool(built.null)
	case c.Name == "IsUnknown":
		return eval.Bool(built.unknown)
	case c.Name == "Equal":
		return m.Map(eval.Unbox(c.Arg(1)), func(other eval.Value) eval.Value {
			if tag, ok := flow.InputOf(other); ok {
				return d.equal(c, tag.Input, self)
			}
			return m.NewSymbol(eval.OpMixed, nil, self, other)
		})
	case c.Name == "Type", c.Name == "ElementType", c.Name == "AttributeTypes":
		return d.typePart(c.Name, built.declared)
	case !strings.HasPrefix(c.Name, "Value") && c.Name != "Elements" && c.Name != "Attributes", converted:
		return nil
	case strings.HasSuffix(c.Name, "Pointer") && built.unknown:
		return m.New(nil, eval.Nil{})
	case built.content == nil:
		return eval.Zero(c.Result)
	case strings.HasSuffix(c.Name, "Pointer"):
		return m.New(nil, built.content)
	}
	return built.content
}
