package framework

import (
	"strings"

	"github.com/tfprovidervet/tfprovidervet/internal/eval"
	"github.com/tfprovidervet/tfprovidervet/internal/flow"
	"github.com/tfprovidervet/tfprovidervet/internal/ir"
	"github.com/tfprovidervet/tfprovidervet/provider"
)

// encode records what Set or SetAttribute writes.
func (d *domain) encode(a *provider.Attribute, v eval.Value, save *provider.Save) {
	d.M.Each(v, func(v eval.Value) {
		if boxed, ok := v.(*eval.Iface); ok {
			d.bind(a, boxed.Type, nil, true)
		}
	})
	// What is saved after an error has been added is beside the point.
	failed := d.hasError(d.M.Load(d.response.Field("Diagnostics"), nil))
	d.M.Supposing(failed, d.M.Truth(failed) == eval.True, func() { d.write(a, v, nil, d.M.Site(), save) })
}

// write records each value that v can give to an attribute, and to those nested in it.
// T is its Go type; nil stands for one of the framework's values.
func (d *domain) write(a *provider.Attribute, v eval.Value, t *ir.Type, site eval.Site, save *provider.Save) {
	d.M.Cases(v, func(v eval.Value, exact bool) {
		writer{d, a, site, save, exact, 0}.write(v, t)
	})
}

// A writer records one case of a value.
type writer struct {
	*domain
	attribute *provider.Attribute
	site      eval.Site
	save      *provider.Save
	exact     bool
	depth     int
}

// maxValueDepth ends a pointer that leads back to itself. The deepest schema needs less.
const maxValueDepth = 1000

func (w writer) add(v eval.Value, null, unknown provider.Flag) *provider.Write {
	out := w.AddWrite(w.attribute, v, w.site, w.exact)
	if out == nil {
		out = &provider.Write{Value: new(provider.Value)}
	}
	out.Null, out.Unknown, out.Save = null, unknown, w.save
	return out
}

func (w writer) nested(a *provider.Attribute, v eval.Value, t *ir.Type, site eval.Site) {
	if w.depth >= maxValueDepth {
		w.LoseWrites("what is saved contains itself")
		return
	}
	if site.Frame == nil {
		site = w.site
	}
	_, several := v.(*eval.Choice)
	w.M.Cases(v, func(v eval.Value, exact bool) {
		own := site
		if several && builtOf(v) != nil {
			own = placeOf(v.(*eval.Symbol).Site, site)
		}
		writer{w.domain, a, own, w.save, w.exact && exact, w.depth + 1}.write(v, t)
	})
}

// placeOf places one of the values that a field can have. A field remembers only one of its
// assignments, so the place is where the value was made, as seen from the function of that assignment.
func placeOf(made, assigned eval.Site) eval.Site {
	for site := made; site.Frame != nil; site = site.Frame.Caller {
		if site.Frame == assigned.Frame {
			return site
		}
	}
	return made
}

func (w writer) write(v eval.Value, t *ir.Type) {
	m, a := w.M, w.attribute
	holds, isValue := provider.UnknownType, true
	if t != nil && t.Kind != ir.Interface {
		holds, isValue = flow.FrameworkValue(m.Program, t)
	}
	boxed, isBoxed := v.(*eval.Iface)
	_, isSymbol := v.(*eval.Symbol)
	switch built := builtOf(v); {
	case isBoxed:
		w.nested(a, boxed.Value, boxed.Type, w.site)
	case built != nil:
		w.writeBuilt(built.convertedTo(holds))
	case v == eval.Nil{} && (isValue || zeroIsNil(t)):
		out := w.add(v, provider.Yes, provider.No)
		out.Untyped = holds.IsCollection() || holds == provider.Object
		// The nil that a null was decoded to passes that null on.
		for _, source := range []provider.Source{provider.State, provider.Planned} {
			if in := (provider.Input{Attribute: a, Source: source}); !isValue && m.Truth(w.isNull(in)) == eval.True {
				out.Value = &provider.Value{Input: in, Inputs: []provider.Input{in}}
			}
		}
	case isValue:
		w.writeValue(v)
	case t.Kind == ir.Pointer && isSymbol:
		m.Supposing(m.IsNil(v), true, func() { w.add(v, provider.Yes, provider.No) })
		m.Supposing(m.IsNil(v), false, func() { w.nested(a, m.Load(v, t.Elem), t.Elem, w.site) })
	case t.Kind == ir.Pointer:
		w.nested(a, m.Load(v, t.Elem), t.Elem, w.site)
	case convertsItself(m.Program, t), isSymbol && t.Kind == ir.Struct:
		w.writeValue(v)
	case isSymbol && zeroIsNil(t):
		m.Supposing(m.IsNil(v), true, func() { w.add(v, provider.Yes, provider.No) })
		m.Supposing(m.IsNil(v), false, func() { w.writeKnown(v, t) })
	default:
		w.writeKnown(v, t)
	}
}

func zeroIsNil(t *ir.Type) bool {
	return t.Kind == ir.Pointer || t.Kind == ir.SliceKind || t.Kind == ir.Map
}

// writeValue records a value that was not built in sight: an input, a custom value, or something unknown.
func (w writer) writeValue(v eval.Value) {
	if custom, ok := v.(*eval.Struct); ok {
		for _, slot := range custom.Slots {
			if _, standard := flow.FrameworkTypes[strings.TrimSuffix(slot.Name, "Value")]; standard && strings.HasSuffix(slot.Name, "Value") {
				w.nested(w.attribute, slot.Value, nil, w.site)
				return
			}
		}
	}
	if out := w.add(v, provider.Unknown, provider.Unknown); out.Value.Input.Attribute != nil {
		out.Order = &provider.Order{Kind: provider.InputOrder}
	} else if w.attribute.IsRoot() {
		w.LoseWrites(w.Gap("what is saved", v, nil).Reason)
	}
}

func (w writer) writeBuilt(built *builtTag) {
	if built.content == nil {
		w.add(eval.Nil{}, provider.FlagOf(built.null), provider.FlagOf(built.unknown)).Declared = built.declared
		return
	}
	content, t := built.content, (*ir.Type)(nil)
	if boxed, ok := content.(*eval.Iface); ok {
		content, t = boxed.Value, boxed.Type
	}
	w.M.Cases(content, func(content eval.Value, exact bool) {
		inner, t := w, t
		inner.exact = w.exact && exact
		if t != nil && t.Kind == ir.Pointer {
			content, t = w.M.Load(content, t.Elem), t.Elem
		}
		inner.writeKnown(content, t).Declared = built.declared
	})
}

// writeKnown records a value that is neither null nor unknown, and its parts.
func (w writer) writeKnown(v eval.Value, t *ir.Type) *provider.Write {
	m, a := w.M, w.attribute
	out := w.add(v, provider.No, provider.No)
	var elemType *ir.Type
	if t != nil {
		elemType = t.Elem
	}
	_, isSymbol := v.(*eval.Symbol)
	switch {
	case out.Value.Input.Attribute != nil:
		out.Order = &provider.Order{Kind: provider.InputOrder}
	case !w.Descends(a, v):
	case a.Type == provider.List || a.Type == provider.Set:
		list := m.List(v)
		if out.Order = w.Order(list); !isSymbol {
			for _, item := range list.Items() {
				w.nested(a.Elem, item, elemType, w.site)
			}
		}
	case isSymbol:
	case a.Type == provider.Map:
		dict := m.Dict(v)
		for _, entry := range dict.Entries {
			w.nested(a.Elem, entry.Value, elemType, entry.Site)
		}
		if dict.Rest != nil {
			w.nested(a.Elem, dict.Rest.Value, elemType, dict.Rest.Site)
		}
	case a.Type == provider.Object && t != nil && t.Kind == ir.Struct:
		out.Itemised = true
		w.writeFields(v, t, 0)
	case a.Type == provider.Object && t == nil:
		dict := m.Dict(v)
		out.Itemised = dict.Rest == nil
		for _, entry := range dict.Entries {
			if name, ok := entry.Key.(eval.Str); ok && a.Field(string(name)) != nil {
				w.nested(a.Field(string(name)), entry.Value, nil, entry.Site)
			}
		}
	}
	return out
}

func (w writer) writeFields(model eval.Value, t *ir.Type, depth int) {
	fields, _ := w.M.Program.Fields(t)
	for _, field := range fields {
		switch tag, role := roleOf(field); {
		case role == embedded && depth < maxEmbedding:
			w.writeFields(w.M.Field(model, field.Name, field.Type), field.Type, depth+1)
		case role == tagged && w.attribute.Field(tag) != nil:
			w.nested(w.attribute.Field(tag), w.M.Field(model, field.Name, field.Type), field.Type, siteOf(model, field.Name, w.site))
		}
	}
}
