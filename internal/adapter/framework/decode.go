package framework

import (
	"go/token"
	"reflect"
	"slices"

	"github.com/tfprovidervet/tfprovidervet/internal/eval"
	"github.com/tfprovidervet/tfprovidervet/internal/flow"
	"github.com/tfprovidervet/tfprovidervet/internal/ir"
	"github.com/tfprovidervet/tfprovidervet/provider"
)

type options struct {
	null, unknown bool                  // one that the target cannot hold becomes its zero value
	amended       []*provider.Attribute // see holderTag
}

// decodeValue answers As, ElementsAs and ValueAs.
func (d *domain) decodeValue(c *eval.Call, v, target eval.Value, allow options) eval.Value {
	if tag, ok := flow.InputOf(v); ok {
		d.Record(provider.Access{Kind: provider.Reads, Method: c.Name, Input: tag.Input})
		return d.decodeInto(c, tag.Input, target, allow)
	}
	boxed, _ := target.(*eval.Iface)
	if built := builtOf(v); built != nil && boxed != nil && boxed.Type.Kind == ir.Pointer {
		if built.declared != nil {
			d.bind(built.declared, boxed.Type.Elem, nil, false)
		}
		if built.null && boxed.Type.Elem.Kind != ir.Struct {
			d.M.Store(boxed.Value, eval.Nil{})
			return eval.Nil{}
		}
	}
	d.M.Store(eval.Unbox(target), d.M.NewSymbol(eval.OpWritten, nil, v))
	return eval.Nil{}
}

func (d *domain) decodeInto(c *eval.Call, in provider.Input, target eval.Value, allow options) (diagnostics eval.Value) {
	return d.M.Split(target, func(target eval.Value) eval.Value {
		boxed, ok := target.(*eval.Iface)
		if !ok || boxed.Type.Kind != ir.Pointer {
			d.LoseReads("the type that " + c.Name + " decodes into is not known")
			return eval.Nil{}
		}
		unheard := d.M.Discards()
		// A model of the whole that matters is saved too, and is judged there.
		if !unheard || !in.Attribute.IsRoot() {
			d.bind(in.Attribute, boxed.Type.Elem, nil, false)
		}
		decoder, before := decoder{d, in.Source, allow, unheard}, len(d.Callback.Uses)
		d.M.Store(boxed.Value, decoder.decode(in.Attribute, boxed.Type.Elem, nil, true))
		return d.diagnosticsOf(in, d.Callback.Uses[before:])
	})
}

type decoder struct {
	*domain
	source provider.Source
	allow  options
	// unheard says that the diagnostics are discarded. A failure then leaves zero values, and a collection without elements.
	unheard bool
}

// decode returns what the framework's reflection makes of an attribute, as in its internal/reflect/into.go.
// Field is the struct field that receives it. Nullable is false inside a pointer, which has dealt with null.
func (d decoder) decode(a *provider.Attribute, t *ir.Type, field *provider.Site, nullable bool) eval.Value {
	m, in := d.M, provider.Input{Attribute: a, Source: d.source}
	_, isValue := flow.FrameworkValue(m.Program, t)
	if slices.ContainsFunc(d.allow.amended, func(amended *provider.Attribute) bool { return a.Within(amended) || isValue && amended.Within(a) }) {
		d.Record(provider.Access{Kind: provider.Reads, Input: in, Whole: true})
		return m.NewSymbol(eval.OpWritten, t, d.wrapped(a, d.source))
	}
	if isValue {
		return d.wrapped(a, d.source)
	}
	if t.Kind == ir.Interface || t.Kind == ir.TypeParam || convertsItself(m.Program, t) {
		return m.NewSymbol(eval.OpMixed, t, d.wrapped(a, d.source))
	}
	canBeNil := t.Kind == ir.Pointer || t.Kind == ir.SliceKind || t.Kind == ir.Map
	if nullable {
		d.Use(provider.Use{
			Kind: provider.Decodes, Input: in, Operation: d.GoType(t).Name, Field: field,
			FailsOnNull: !canBeNil && !d.allow.null && !d.unheard, FailsOnUnknown: !d.allow.unknown && (!d.unheard || a.IsElement()), Tolerated: d.unheard,
		})
	}
	native := d.Input(in, flow.Native)
	var v eval.Value = native
	inside := func(decode func() eval.Value) (v eval.Value) {
		if m.Supposing(d.isNull(in), false, func() { v = decode() }); v == nil {
			return eval.Nil{}
		}
		return v
	}
	switch {
	case t.Kind == ir.Pointer:
		p := m.New(t.Elem, inside(func() eval.Value { return d.decode(a, t.Elem, field, false) }))
		d.decoded[p.Object], v = in, p
	case t.Kind == ir.SliceKind && a.Elem != nil:
		elem := inside(func() eval.Value { return d.decode(a.Elem, t.Elem, field, true) })
		v = m.NewSlice(t, &eval.List{Len: m.Len(native), Rest: elem, Order: &eval.Order{Over: native}})
	case t.Kind == ir.Map && a.Elem != nil:
		elem := inside(func() eval.Value { return d.decode(a.Elem, t.Elem, field, true) })
		v = m.NewMap(t, &eval.Dict{Rest: &eval.Entry{Key: m.Derive(eval.OpKey, native, nil, nil), Value: elem, Present: m.Not(m.IsEmpty(native))}})
	case t.Kind == ir.Struct && a.Type == provider.Object:
		return d.decodeStruct(a, t)
	}
	if canBeNil {
		return m.Either(d.isNull(in), eval.Nil{}, v)
	}
	return v
}

func (d decoder) decodeStruct(object *provider.Attribute, t *ir.Type) eval.Value {
	fields, known := d.M.Program.Fields(t)
	if !known {
		return d.M.NewSymbol(eval.OpMixed, t, d.wrapped(object, d.source))
	}
	model := new(eval.Struct)
	for _, field := range fields {
		var v eval.Value
		switch tag, role := roleOf(field); {
		case role == embedded:
			v = d.decodeStruct(object, field.Type) // the framework refuses an embedded pointer
		case role == tagged && object.Field(tag) != nil:
			v = d.decode(object.Field(tag), field.Type, d.fieldSite(t, field), true)
		case role == tagged:
			v = d.M.Given(nil, 0)
		default:
			continue
		}
		model.Slots = append(model.Slots, eval.Slot{Name: field.Name, Value: v})
	}
	return model
}

// convertsItself reports whether a type has one of the hooks with which it takes over from reflection.
func convertsItself(program *ir.Program, t *ir.Type) bool {
	decl := program.Decl(t)
	if decl == nil {
		return t.Deref().Pkg == "math/big" || t.Deref().Kind == ir.Struct && t.Deref().Pkg != ""
	}
	return decl.Method("FromTerraform5Value") != nil || decl.Method("ToTerraform5Value") != nil ||
		decl.Method("SetUnknown") != nil || decl.Method("SetNull") != nil
}

// A fieldRole says how the framework treats a field of a model.
type fieldRole uint8

const (
	skipped fieldRole = iota
	tagged
	untagged
	embedded
)

func roleOf(field ir.StructField) (string, fieldRole) {
	tag, hasTag := reflect.StructTag(field.Tag).Lookup("tfsdk")
	switch {
	case tag == "-", !field.Embedded && !token.IsExported(field.Name):
		return "", skipped
	case field.Embedded && !hasTag:
		return "", embedded
	case tag == "":
		return "", untagged
	}
	return tag, tagged
}

func (d *domain) fieldSite(owner *ir.Type, field ir.StructField) *provider.Site {
	call := d.Site(d.M.Site())
	var pkg *ir.Package
	if decl := d.M.Program.Decl(owner); decl != nil {
		pkg = decl.Package()
	}
	if pkg == nil {
		return call
	}
	site := flow.Declared(pkg, field.Pos)
	site.Caller = call
	return site
}
