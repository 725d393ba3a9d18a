package framework

import (
	"github.com/tfprovidervet/tfprovidervet/internal/eval"
	"github.com/tfprovidervet/tfprovidervet/internal/flow"
	"github.com/tfprovidervet/tfprovidervet/internal/ir"
	"github.com/tfprovidervet/tfprovidervet/provider"
)

type binding struct {
	attribute *provider.Attribute
	goType    string
	saving    bool
}

// bind records that an attribute is converted to or from a Go type, and the same for their parts.
func (d *domain) bind(a *provider.Attribute, t *ir.Type, field *provider.Site, saving bool) {
	key := binding{a, t.ID, saving}
	if d.bound[key] || t.Kind == ir.Interface || t.Generic {
		return
	}
	d.bound[key] = true
	_, isValue := flow.FrameworkValue(d.M.Program, t.Deref())
	if !isValue && convertsItself(d.M.Program, t) {
		return
	}
	if t.Kind == ir.Pointer && (!isValue || saving) {
		d.bind(a, t.Elem, field, saving)
		return
	}
	b := &provider.Binding{Step: d.Step(), Attribute: a, GoType: d.GoType(t), Field: field, Saving: saving, Unchecked: d.M.Discards()}
	d.Callback.Bindings = append(d.Callback.Bindings, b)
	switch {
	case isValue:
	case t.Kind == ir.Struct && a.Type == provider.Object:
		if b.Model = b.Site; d.M.Program.Decl(t) != nil {
			b.Model = d.fieldSite(t, ir.StructField{Pos: d.M.Program.Decl(t).Pos})
		}
		b.Complete = d.bindFields(b, t, 0)
	case t.Elem != nil && a.Elem != nil:
		d.bind(a.Elem, t.Elem, field, saving)
	}
}

// bindFields lists the fields of a struct, and reports whether that is all of them.
func (d *domain) bindFields(b *provider.Binding, t *ir.Type, depth int) bool {
	fields, complete := d.M.Program.Fields(t)
	for _, field := range fields {
		switch tag, role := roleOf(field); role {
		case embedded:
			b.Embeds = d.fieldSite(t, field)
			complete = depth < maxEmbedding && d.bindFields(b, field.Type, depth+1) && complete
		case tagged, untagged:
			site := d.fieldSite(t, field)
			b.Fields = append(b.Fields, provider.ModelField{Name: field.Name, Tag: tag, Site: site})
			if a := b.Attribute.Field(tag); a != nil {
				d.bind(a, field.Type, site, b.Saving)
			}
		}
	}
	return complete
}

// bindKeys records the keys of the map that ObjectValue is given.
func (d *domain) bindKeys(declared *provider.Attribute, attributes eval.Value) {
	if _, known := attributes.(eval.Map); declared == nil || !known {
		return
	}
	dict := d.M.Dict(attributes)
	b := &provider.Binding{Step: d.Step(), Attribute: declared, Saving: true, Complete: dict.Rest == nil}
	b.Model = b.Site
	for _, entry := range dict.Entries {
		if name, ok := entry.Key.(eval.Str); ok && d.M.Truth(entry.Present) != eval.False {
			b.Fields = append(b.Fields, provider.ModelField{Name: string(name), Tag: string(name), Site: d.StepAt(entry.Site).Site})
		}
	}
	d.Callback.Bindings = append(d.Callback.Bindings, b)
}
