package sdk

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/internal/eval"
	"github.com/tfprovidervet/tfprovidervet/internal/flow"
	"github.com/tfprovidervet/tfprovidervet/internal/ir"
	"github.com/tfprovidervet/tfprovidervet/provider"
)

// writeData answers the methods that change ResourceData and ResourceDiff, and returns nil for others.
func (d *domain) writeData(c *eval.Call) eval.Value {
	switch c.Name {
	case "Set":
		return d.eachKey(c, provider.Sets, c.Arg(1), func(k key, access *provider.Access) eval.Value {
			access.Unchecked = d.M.Discards()
			if k.missing != nil {
				k.missing.Given = d.Describe(c.Arg(2))
				return d.errorOf(access)
			}
			if !k.partial && !strings.Contains(k.text, ".") {
				d.MarkRelays(c.Site, k.text)
				defer d.doubt(keyIsChosen, k.chosen)()
				d.write(k.attribute, c.Arg(2), nil, cmp.Or(d.M.EntrySite(k.text), c.Site))
			}
			return eval.Nil{} // its error is a fault of the provider, which the rules report
		})
	case "SetId":
		d.setID(c.Arg(1))
		return eval.Nil{}
	case "Clear", "SetNew", "SetNewComputed", "ForceNew":
		return d.eachKey(c, provider.Plans, c.Arg(1), func(k key, access *provider.Access) eval.Value {
			if !k.partial && slices.Contains(d.Callback.Accesses, access) {
				edit := &provider.PlanEdit{Access: access, Nested: strings.Contains(k.text, ".")}
				edit.Indexed = k.count || k.attribute != nil && k.attribute.IsElement()
				if c.Name == "SetNew" {
					edit.Value = d.Describe(c.Arg(2))
				}
				d.Callback.PlanEdits = append(d.Callback.PlanEdits, edit)
			}
			return d.errorOf(access)
		})
	}
	return nil
}

// errorOf returns the error of a call, by which it is seen whether the callback returns it.
func (d *domain) errorOf(access *provider.Access) eval.Value {
	err := d.M.NewSymbol(eval.OpGiven, errorType)
	d.callErrors[err] = access
	return err
}

func (d *domain) setID(id eval.Value) {
	m := d.M
	write := &provider.IDWrite{Step: d.Step(), Value: d.Describe(id), Empty: flow.Flag(m, m.IsEmpty(id))}
	d.Callback.IDWrites = append(d.Callback.IDWrites, write)
	m.Store(d.id, m.Given(idTag{id, write}, 0))
}

// write records each value that v can give to an attribute, and to those nested in it. T is its type, if that is known.
func (d *domain) write(a *provider.Attribute, v eval.Value, t *ir.Type, site eval.Site) {
	m := d.M
	defer d.doubt(valueIsVariant, hasVariants(a, v))()
	m.Cases(v, func(v eval.Value, exact bool) {
		if boxed, ok := v.(*eval.Iface); ok {
			d.write(a, boxed.Value, boxed.Type, site)
			return
		}
		defer d.doubt(keyIsChosen, d.doubts&valueIsVariant != 0 && d.fitsAnotherBlock(a, v))()
		w := d.AddWrite(a, v, site, exact && d.doubts&keyIsChosen == 0)
		if w == nil {
			return
		}
		if w.Null = flow.Flag(m, m.IsNil(v)); t != nil && t.Kind != ir.Interface {
			w.GoType = d.GoType(t)
		}
		if p, ok := v.(*eval.Ptr); ok && t != nil && t.Kind == ir.Pointer {
			if v, t = m.Load(p, t.Elem), t.Elem; isSchemaType(t, "Set") {
				v, t = m.Field(v, setItems, nil), nil
			}
		}
		if d.Descends(a, v) {
			defer d.doubt(valueIsBlurred, !exact)()
			d.writeParts(w, v, t, site)
		}
	})
}

func (d *domain) writeParts(w *provider.Write, v eval.Value, t *ir.Type, site eval.Site) {
	m, a := d.M, w.Attribute
	var elemType *ir.Type
	if t != nil {
		elemType = t.Elem
	}
	isKind := func(kind ir.Kind) bool { return t == nil || t.Kind == kind || t.Kind == ir.Interface }
	switch {
	case w.Value.Input.Attribute != nil:
		w.Order = &provider.Order{Kind: provider.InputOrder}
	case (a.Type == provider.List || a.Type == provider.Set) && isKind(ir.SliceKind):
		list := m.List(v)
		if w.Order = d.Order(list); isUnknown(v) {
			return
		}
		for _, item := range list.Items() {
			d.write(a.Elem, item, elemType, site)
		}
	case a.Type == provider.Map && isKind(ir.Map) && !isUnknown(v):
		for _, entry := range m.Dict(v).Entries {
			d.write(a.Elem, entry.Value, elemType, entry.Site)
		}
	case a.Type == provider.Object && isKind(ir.Map) && !isUnknown(v):
		dict := m.Dict(v)
		w.Itemised = dict.Rest == nil
		for _, entry := range dict.Entries {
			optional := m.Truth(entry.Present) != eval.True
			m.Supposing(entry.Present, true, func() { d.writeField(a, entry, elemType, optional) })
		}
	}
}

func isUnknown(v eval.Value) bool {
	return slices.ContainsFunc(eval.Leaves(v), func(leaf eval.Value) bool { _, ok := leaf.(*eval.Symbol); return ok })
}

func (d *domain) writeField(object *provider.Attribute, entry eval.Entry, t *ir.Type, optional bool) {
	name, _ := entry.Key.(eval.Str)
	if field := object.Field(string(name)); field != nil {
		d.write(field, entry.Value, t, entry.Site)
	} else if object.Open == nil && eval.IsExact(entry.Present) && d.doubts&keyIsChosen == 0 {
		missing := &provider.Missing{Name: string(name), In: object, Optional: optional}
		missing.Uncertain = d.doubts&valueIsBlurred != 0 && declares(d.Callback.Resource.Schema, missing.Name)
		d.Record(provider.Access{Step: d.StepAt(entry.Site), Kind: provider.Sets, Key: string(name), Missing: missing})
	}
}

// declares reports whether any block of the schema has an attribute of that name.
func declares(schema *provider.Attribute, name string) bool {
	for a := range schema.All() {
		if a.Name == name && a.Owner() != nil {
			return true
		}
	}
	return false
}
