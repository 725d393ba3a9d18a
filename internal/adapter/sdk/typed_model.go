package sdk

import (
	"reflect"
	"slices"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/internal/eval"
	"github.com/tfprovidervet/tfprovidervet/internal/flow"
	"github.com/tfprovidervet/tfprovidervet/internal/ir"
	"github.com/tfprovidervet/tfprovidervet/provider"
)

// A taggedField is a field of a typed resource's model.
type taggedField struct {
	ir.StructField
	key       string
	attribute *provider.Attribute // nil if the schema lacks it
	optional  bool                // its tag has options, with which the wrapper skips it in some versions
	site      *provider.Site
}

func (d *domain) taggedFields(object *provider.Attribute, t *ir.Type) []taggedField {
	fields, _ := d.M.Program.Fields(t)
	var tagged []taggedField
	for _, field := range fields {
		if tag, ok := reflect.StructTag(field.Tag).Lookup("tfschema"); ok {
			key, _, optional := strings.Cut(tag, ",")
			site := d.Step().Site
			if decl := d.M.Program.Decl(t); decl != nil {
				site = flow.Declared(decl.Package(), field.Pos)
				site.Caller = d.Step().Site
			}
			tagged = append(tagged, taggedField{field, key, object.Field(key), optional, site})
		}
	}
	return tagged
}

// transferModel answers the wrapper's Decode and Encode, which move values by the tfschema tags of a struct.
func (d *domain) transferModel(c *eval.Call) eval.Value {
	boxed, ok := d.M.Narrow(c.Arg(1)).(*eval.Iface)
	root := d.Callback.Resource.Schema
	if !ok || boxed.Type.Kind != ir.Pointer || len(d.taggedFields(root, boxed.Type.Elem)) == 0 {
		return nil
	}
	if c.Name == "Encode" {
		d.encode(root, d.M.Load(boxed.Value, nil), boxed.Type.Elem)
	} else {
		d.M.Store(boxed.Value, d.decode(c, root, boxed.Type.Elem))
	}
	return eval.Nil{}
}

func (d *domain) recordField(kind provider.AccessKind, method string, object *provider.Attribute, field taggedField) {
	access := provider.Access{Step: d.Step(), Kind: kind, Method: method, Key: field.key}
	switch access.Site = field.site; {
	case field.attribute != nil:
		access.Input = provider.Input{Attribute: field.attribute, Source: d.source()}
	case object.Open == nil && !field.optional:
		access.Missing = &provider.Missing{Name: field.key, In: object}
	default:
		return
	}
	d.Record(access)
}

func (d *domain) decode(c *eval.Call, a *provider.Attribute, t *ir.Type) eval.Value {
	m := d.M
	whole := d.Input(provider.Input{Attribute: a, Source: d.source()}, flow.Native)
	switch {
	case a.Block && t.Kind == ir.SliceKind:
		list := &eval.List{Len: m.Len(whole), Rest: d.decode(c, a.Elem, t.Elem), Order: &eval.Order{Over: whole}}
		return m.NewSlice(t, list)
	case a.Type != provider.Object || t.Kind != ir.Struct:
		return whole
	}
	model := new(eval.Struct)
	for _, field := range d.taggedFields(a, t) {
		d.recordField(provider.Reads, c.Name, a, field)
		var v eval.Value = m.Given(nil, 0)
		if field.attribute != nil {
			v = d.decode(c, field.attribute, field.Type)
		}
		model.Slots = append(model.Slots, eval.Slot{Name: field.Name, Value: v})
	}
	return model
}

func (d *domain) encode(object *provider.Attribute, model eval.Value, t *ir.Type) {
	m := d.M
	for _, field := range d.taggedFields(object, t) {
		d.recordField(provider.Sets, "Encode", object, field)
		if field.attribute == nil {
			continue
		}
		v, site := m.Field(model, field.Name, field.Type), m.Site()
		if slot := slotOf(model, field.Name); slot != nil && slot.Site.Frame != nil {
			site = slot.Site
		}
		if !field.attribute.Block || field.Type.Kind != ir.SliceKind {
			d.write(field.attribute, v, nil, site)
			continue
		}
		m.Cases(v, func(v eval.Value, exact bool) {
			w := d.AddWrite(field.attribute, v, site, exact)
			if w == nil {
				return
			}
			list := m.List(v)
			w.Order = d.Order(list)
			for _, item := range slices.Clone(list.Items()) {
				d.encode(field.attribute.Elem, item, field.Type.Elem)
			}
		})
	}
}
