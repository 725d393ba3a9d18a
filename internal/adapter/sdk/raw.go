package sdk

import (
	"strings"

	"github.com/tfprovidervet/tfprovidervet/internal/eval"
	"github.com/tfprovidervet/tfprovidervet/internal/flow"
	"github.com/tfprovidervet/tfprovidervet/provider"
)

// A rawPathTag marks a cty.Path, in the form of a key.
type rawPathTag struct{ text string }

func (rawPathTag) IsTag() {}

func (d *domain) rawObject(source provider.Source) eval.Value {
	return d.Input(provider.Input{Attribute: d.Callback.Resource.Schema, Source: source}, flow.Raw)
}

// rawAt returns the configured value that a cty.Path leads to.
func (d *domain) rawAt(c *eval.Call, at eval.Value) eval.Value {
	text := anyText
	if path, ok := at.(*eval.Symbol); ok {
		if tag, ok := path.Tag.(rawPathTag); ok {
			text = tag.text
		}
	}
	return d.eachKey(c, provider.Reads, eval.Str(text), func(k key, access *provider.Access) eval.Value {
		if k.missing != nil || k.partial {
			return d.M.Pure(c)
		}
		access.Input.Source = provider.Config
		return d.Input(access.Input, flow.Raw)
	})
}

// ctyCall answers for the raw values of a resource, and for paths into them.
func (d *domain) ctyCall(c *eval.Call) eval.Value {
	// A validator is given its paths in the constructor.
	if c.Name == "GetAttrPath" {
		return d.M.Given(rawPathTag{keyText(c.Arg(0))}, 0)
	}
	if c.Name == "HasAttribute" {
		return d.hasAttribute(c)
	}
	if c.Recv != "Path" && (c.Recv != "Value" || d.data == nil) {
		return nil
	}
	return d.M.Map(c.Arg(0), func(receiver eval.Value) eval.Value {
		if s, ok := receiver.(*eval.Symbol); ok {
			path, isPath := s.Tag.(rawPathTag)
			if isPath && c.Name == "Apply" && d.data != nil && !strings.Contains(path.text, ".") && c.Arg(1) == d.rawObject(provider.Config) {
				return eval.NewTuple(d.rawAt(c, s), eval.Nil{})
			}
			if isPath && (c.Name == "GetAttr" || strings.HasPrefix(c.Name, "Index")) {
				step := anyNumber
				if c.Name == "GetAttr" {
					step = keyText(c.Arg(1))
				}
				return d.M.Given(rawPathTag{path.text + "." + step}, 0)
			}
		}
		if tag, ok := flow.InputOf(receiver); ok && tag.Form == flow.Raw {
			if v := d.rawCall(c, tag.Input); v != nil {
				return v
			}
		}
		one := *c
		one.Args = append([]eval.Value{receiver}, c.Args[1:]...)
		return d.M.Pure(&one)
	})
}

// hasAttribute answers the question by which shared code asks whether the type of a raw value has a name.
func (d *domain) hasAttribute(c *eval.Call) eval.Value {
	t, isSymbol := c.Arg(0).(*eval.Symbol)
	name, isConstant := d.M.Text(c.Arg(1))
	if !isSymbol || !isConstant || t.Op != eval.OpCall || t.Call.Name != "Type" {
		return nil
	}
	tag, ok := flow.InputOf(t.Call.Arg(0))
	if !ok || tag.Attribute.Type != provider.Object || tag.Attribute.Open != nil || name == "id" || name == "timeouts" {
		return nil
	}
	return eval.Bool(tag.Attribute.Field(name) != nil)
}

// rawCall follows cty's value_ops.go in which accessors panic on what.
func (d *domain) rawCall(c *eval.Call, in provider.Input) eval.Value {
	m, self := d.M, d.Input(in, flow.Raw)
	inspect := func(null, unknown bool) {
		d.Use(provider.Use{Kind: provider.Inspects, Input: in, Operation: c.Name, FailsOnNull: null, FailsOnUnknown: unknown})
	}
	switch c.Name {
	case "IsNull":
		return d.Ask(provider.IsNull, in)
	case "IsKnown":
		return m.Not(d.Ask(provider.IsUnknown, in))
	case "IsWhollyKnown":
		return d.Ask(provider.IsFullyKnown, in)
	case "CanIterateElements": // it looks at the type alone
		return eval.Bool(!in.Attribute.Type.IsPrimitive())
	case "GetAttr":
		inspect(true, false)
		return m.Map(c.Arg(1), func(name eval.Value) eval.Value {
			field := d.Project(self, eval.OpLookup, name, nil)
			if field == nil {
				return m.NewSymbol(eval.OpMixed, nil, self)
			}
			if missing, ok := field.(*eval.Symbol).Tag.(missingTag); ok {
				missing.Asserted = true
			}
			return field
		})
	case "Index":
		inspect(true, false)
		return d.Project(self, eval.OpElem, nil, nil)
	case "AsValueSlice", "AsValueMap":
		if inspect(true, true); in.Attribute.IsRoot() && in.Attribute.Open == nil {
			return d.rawFields(in)
		}
		return self
	case "LengthInt":
		inspect(true, in.Attribute.Type != provider.Object)
		return m.Len(self)
	case "AsString":
		inspect(true, true)
		return d.Input(in, flow.Native)
	case "AsBigFloat", "AsValueSet", "ElementIterator", "ForEachElement":
		inspect(true, true)
	case "True", "False":
		inspect(false, true)
	}
	return nil
}

// rawFields returns the top-level attributes by name, so that a loop over them meets each.
// The same for nested ones would make a recursive walk cost as much as the whole schema.
func (d *domain) rawFields(object provider.Input) eval.Value {
	m := d.M
	fields := m.NewMap(nil, new(eval.Dict))
	for _, field := range object.Attribute.Fields {
		m.Insert(fields, eval.Str(field.Name), d.Input(provider.Input{Attribute: field, Source: object.Source}, flow.Raw))
	}
	if object.Attribute.Field("id") == nil {
		m.Insert(fields, eval.Str("id"), m.Given(nil, 0))
	}
	d.Record(provider.Access{Kind: provider.Reads, Key: "*", Input: object, Whole: true})
	return fields
}
