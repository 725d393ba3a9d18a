package sdk

import (
	"slices"

	"github.com/tfprovidervet/tfprovidervet/internal/eval"
	"github.com/tfprovidervet/tfprovidervet/internal/flow"
	"github.com/tfprovidervet/tfprovidervet/internal/ir"
	"github.com/tfprovidervet/tfprovidervet/provider"
)

// A missingTag marks the nil that reading an undeclared key gives.
type missingTag struct{ *provider.Missing }

func (missingTag) IsTag()       {}
func (missingTag) IsAlwaysNil() {}

// readData answers the methods that read ResourceData and ResourceDiff, and returns nil for others.
func (d *domain) readData(c *eval.Call) eval.Value {
	m := d.M
	switch c.Name {
	case "Get":
		return d.eachKey(c, provider.Reads, c.Arg(1), func(k key, _ *provider.Access) eval.Value { return d.get(c, k, d.source()) })
	case "GetChange":
		return d.eachKey(c, provider.Reads, c.Arg(1), func(k key, _ *provider.Access) eval.Value {
			return eval.NewTuple(d.get(c, k, provider.State), d.get(c, k, d.source()))
		})
	case "GetOk", "GetOkExists":
		return d.eachKey(c, provider.Reads, c.Arg(1), func(k key, access *provider.Access) eval.Value {
			v := d.get(c, k, d.source())
			switch {
			case k.missing != nil, !k.partial && d.startsEmpty(k.attribute):
				return eval.NewTuple(v, eval.Bool(false))
			case c.Name == "GetOkExists" && !k.partial:
				return eval.NewTuple(v, m.Not(d.Ask(provider.IsNull, access.Input)))
			}
			return eval.NewTuple(v, m.Not(m.IsEmpty(v)))
		})
	case "HasChange":
		return d.changed(c, c.Arg(1))
	case "HasChanges":
		var changed eval.Value = eval.Bool(false)
		for _, key := range m.List(c.Arg(1)).Items() {
			changed = m.Or(changed, d.changed(c, key))
		}
		return changed
	case "HasChangeExcept", "HasChangesExcept":
		return d.restChanged(c)
	case "NewValueKnown":
		return d.eachKey(c, provider.Mentions, c.Arg(1), func(_ key, access *provider.Access) eval.Value {
			if access.Input.Attribute == nil {
				return m.Pure(c)
			}
			return m.Not(d.Ask(provider.IsUnknown, access.Input))
		})
	case "GetChangedKeysPrefix":
		for _, prefix := range eval.Leaves(c.Arg(1)) {
			if text, ok := prefix.(eval.Str); ok {
				k := resolve(d.Callback.Resource.Schema, string(text))
				d.Record(provider.Access{
					Kind: provider.Scans, Method: c.Name, Key: k.text, Missing: k.missing,
					Input: provider.Input{Attribute: k.attribute, Source: provider.Planned},
				})
			}
		}
	case "Id":
		return m.Map(m.Load(d.id, nil), func(id eval.Value) eval.Value {
			if tag, ok := id.(*eval.Symbol).Tag.(idTag); ok {
				return tag.value
			}
			return id
		})
	case "IsNewResource":
		return eval.Bool(d.Callback.Phase == provider.Create)
	case "GetRawConfig":
		return d.rawObject(provider.Config)
	case "GetRawPlan":
		return d.rawObject(provider.Planned)
	case "GetRawState":
		return d.rawObject(provider.State)
	case "GetRawConfigAt":
		return eval.NewTuple(d.rawAt(c, c.Arg(1)), eval.Nil{})
	case "State":
		d.LoseReads("the whole state is read")
	}
	return nil
}

func (d *domain) get(c *eval.Call, k key, source provider.Source) eval.Value {
	switch {
	case k.missing != nil:
		return d.nothing(d.data, k.text, k.missing)
	case k.partial && k.attribute.IsRoot():
		return d.M.Pure(c)
	}
	v := d.value(provider.Input{Attribute: k.attribute, Source: source})
	switch {
	case k.partial:
		return d.M.NewSymbol(eval.OpMixed, nil, v)
	case k.count:
		return &eval.Iface{Type: intType, Value: d.M.Len(v)}
	case k.attribute.IsElement(): // read by its address, it is filled in with zero values
		filled := d.M.Given(v.Tag, 0)
		filled.NonNil = true
		return filled
	}
	return v
}

// startsEmpty reports whether an attribute of a data source has no value yet.
func (d *domain) startsEmpty(a *provider.Attribute) bool {
	return d.Callback.Resource.Kind == provider.DataSource && a.Configurable() == provider.No && d.Callback.WriteGap == nil &&
		!slices.ContainsFunc(d.Callback.Writes, func(w *provider.Write) bool { return w.Attribute == a.Top() })
}

// nothing returns the nil of an undeclared key. It is one symbol, so that a test of it guards the next read.
func (d *domain) nothing(in *eval.Symbol, key string, missing *provider.Missing) eval.Value {
	s := d.M.Derive(eval.OpLookup, in, eval.Str(key), nil)
	s.Tag = missingTag{missing}
	return s
}

// value returns what Get gives for an attribute. Only elements are ever nil, and those of a set only while it is being built.
func (d *domain) value(in provider.Input) *eval.Symbol {
	v := d.Input(in, flow.Native)
	v.NonNil = !in.Attribute.IsElement() || in.Attribute.Parent.Type == provider.Set && d.Callback.Phase != provider.Compare
	return v
}

func (d *domain) changed(c *eval.Call, v eval.Value) eval.Value {
	return d.eachKey(c, provider.TestsChange, v, func(k key, access *provider.Access) eval.Value {
		switch {
		case k.missing != nil:
			return eval.Bool(false)
		case k.partial:
			return d.M.Pure(&eval.Call{Ref: c.Ref, Args: []eval.Value{v, d.data}, Site: c.Site})
		}
		return d.M.Not(d.Ask(provider.IsUnchanged, access.Input))
	})
}

// restChanged answers HasChangeExcept and HasChangesExcept in Create, where every Required attribute is new. Otherwise it returns nil.
func (d *domain) restChanged(c *eval.Call) eval.Value {
	keys := c.Args[1:]
	if c.Name == "HasChangesExcept" {
		keys = d.M.List(c.Arg(1)).Items()
	}
	excepted := map[*provider.Attribute]bool{}
	for _, v := range keys {
		d.eachKey(c, provider.Mentions, v, func(k key, _ *provider.Access) eval.Value {
			excepted[k.attribute] = true
			return eval.Nil{}
		})
	}
	isNew := func(a *provider.Attribute) bool { return a.Required == provider.Yes && !excepted[a] }
	if d.Callback.Phase == provider.Create && slices.ContainsFunc(d.Callback.Resource.Schema.Fields, isNew) {
		return eval.Bool(true)
	}
	return nil
}

// Project implements [eval.Domain]: the parts of an attribute's value are attributes too.
func (d *domain) Project(whole *eval.Symbol, op eval.Op, index eval.Value, _ *ir.Type) eval.Value {
	tag, ok := flow.InputOf(whole)
	if !ok {
		return nil
	}
	a := tag.Attribute
	part := func(part *provider.Attribute) eval.Value {
		if in := (provider.Input{Attribute: part, Source: tag.Source}); tag.Form == flow.Raw {
			return d.Input(in, flow.Raw)
		}
		return d.value(provider.Input{Attribute: part, Source: tag.Source})
	}
	name, constant := index.(eval.Str)
	switch {
	case op == eval.OpElem && a.Elem != nil, op == eval.OpLookup && a.Type == provider.Map:
		return part(a.Elem)
	case a.Type != provider.Object || op != eval.OpLookup && op != eval.OpHas:
		return nil
	case !constant:
		d.Record(provider.Access{Kind: provider.Reads, Key: "*", Input: tag.Input, Whole: true})
		return nil
	}
	field := a.Field(string(name))
	switch {
	case field == nil && tag.Source == provider.Config && a.Configurable() != provider.Yes && !a.IsRoot():
		return nil // there are no elements to read it from
	case field == nil && (a.Open != nil || whole.Edited || isImplicit(a, string(name))):
		return nil
	case op == eval.OpHas && (field == nil || !field.Conditional):
		return eval.Bool(field != nil)
	case op == eval.OpHas:
		return nil
	case field == nil:
		missing := &provider.Missing{Name: string(name), In: a}
		d.Record(provider.Access{Kind: provider.Reads, Key: string(name), Missing: missing})
		return d.nothing(whole, string(name), missing)
	}
	d.Record(provider.Access{Kind: provider.Reads, Key: string(name), Input: provider.Input{Attribute: field, Source: tag.Source}})
	return part(field)
}

// isImplicit reports whether the SDK adds a name to the raw values of an object.
func isImplicit(object *provider.Attribute, name string) bool {
	return object.IsRoot() && (name == "id" || name == "timeouts")
}

// Assert implements [eval.Domain].
func (d *domain) Assert(s *eval.Symbol, t *ir.Type, commaOk bool) eval.Value {
	m := d.M
	switch tag := s.Tag.(type) {
	case missingTag:
		// Once the code has edited a map, asking it for a key no longer has a known answer, and may be the guard.
		if !commaOk && !s.Operand(0).Edited && m.IsNil(s) != eval.Bool(false) && m.Truth(m.IsEmpty(s)) != eval.False && !d.hasAskedAbout(s) {
			tag.Asserted = true
		}
		if commaOk {
			return eval.Bool(false)
		}
	case dataTag:
		if t.Kind == ir.Pointer {
			return eval.Bool(isSchemaType(t.Elem, "ResourceDiff") == (d.Callback.Phase == provider.Plan))
		}
	case flow.InputTag:
		if tag.Form != flow.Native || t.Kind == ir.Interface || t.Generic {
			return nil
		}
		asserted := d.GoType(t)
		d.Use(provider.Use{Kind: provider.Asserts, Input: tag.Input, Asserted: asserted, CommaOk: commaOk, FailsOnNull: !commaOk && !s.NonNil})
		switch held := tag.Attribute.Type.HeldAs(); {
		case held == asserted.Name:
			return m.Not(m.IsNil(s))
		case held != "" && commaOk:
			return eval.Bool(false)
		}
	case nil:
		if object := blockOf(s); object != nil && !t.Generic {
			differs := func(a *provider.Attribute) bool { return a.Type.HeldAs() != d.GoType(t).Name }
			if !slices.ContainsFunc(object.Fields, differs) {
				return eval.Bool(true)
			}
		}
	}
	return nil
}

// blockOf returns the block whose values s stands for in a loop over its attributes, if those are all known.
func blockOf(s *eval.Symbol) *provider.Attribute {
	if s.Op != eval.OpLookup {
		return nil
	}
	whole, key := s.Operand(0), s.Operand(1)
	tag, ok := flow.InputOf(whole)
	if !ok || tag.Form != flow.Native || tag.Attribute.Type != provider.Object || tag.Attribute.Open != nil || whole.Edited ||
		key == nil || key.Op != eval.OpKey || key.Operand(0) != whole {
		return nil
	}
	return tag.Attribute
}

// hasAskedAbout reports whether the path has passed a test of what some function, such as one of reflect's, makes of s.
func (d *domain) hasAskedAbout(s *eval.Symbol) bool {
	const depth = 4
	for atom := range d.M.Path().Assumed() {
		if atom.Operand(0) != s && isMadeFrom(atom, s, depth) {
			return true
		}
	}
	return false
}

func isMadeFrom(v eval.Value, source *eval.Symbol, depth int) bool {
	s, ok := eval.Unbox(v).(*eval.Symbol)
	return ok && (s == source || depth > 0 && slices.ContainsFunc(s.Args, func(arg eval.Value) bool { return isMadeFrom(arg, source, depth-1) }))
}
