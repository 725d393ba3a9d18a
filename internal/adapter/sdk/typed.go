package sdk

import (
	"slices"

	"github.com/tfprovidervet/tfprovidervet/internal/adapter"
	"github.com/tfprovidervet/tfprovidervet/internal/eval"
	"github.com/tfprovidervet/tfprovidervet/internal/flow"
	"github.com/tfprovidervet/tfprovidervet/internal/ir"
	"github.com/tfprovidervet/tfprovidervet/provider"
)

// findTyped adds the typed resources: types whose Arguments and Attributes methods return the two halves
// of a schema, and whose Create, Read and other methods return a struct with the callback in its Func field.
func (f *finder) findTyped() {
	for _, decl := range f.Code.Decls {
		if decl.Generic || decl.Method("Attributes") == nil || decl.Method("Read") == nil || decl.Method("ResourceType") == nil {
			continue
		}
		if arguments := decl.Method("Arguments"); arguments != nil {
			fn := f.M.Program.Func(arguments.Ref)
			if fn != nil && len(fn.Results) == 1 && fn.Results[0].Kind == ir.Map && isSchemaType(fn.Results[0].Elem.Deref(), "Schema") {
				site := flow.Declared(f.Code, decl.Pos)
				f.Task(site, func() { f.addTyped(decl, site, fn.Results[0].Elem.Deref().Pkg) })
			}
		}
	}
}

var typedPhases = []struct {
	method string
	phase  provider.Phase
}{
	{"Create", provider.Create}, {"Read", provider.Read}, {"Update", provider.Update}, {"Delete", provider.Delete},
	{"CustomizeDiff", provider.Plan}, {"CustomImporter", provider.Import},
}

func (f *finder) addTyped(decl *ir.Decl, site *provider.Site, sdkPackage string) {
	m := f.M
	m.Domain = newDomain(flow.NewRecorder(m, f.Code.Path, new(provider.Callback)))
	self := &eval.Iface{Type: ir.PointerTo(decl.Type), Value: m.New(decl.Type, eval.Nil{})}
	call := func(method string) eval.Value { return m.Attempt(func() eval.Value { return m.Invoke(self, method) }) }

	r := &provider.Resource{
		GoName: f.Code.Name + "." + decl.Name, Kind: provider.DataSource, Site: site,
		SDK: provider.PluginSDK, Version: f.Versions[sdkPackage], Schema: adapter.Plain(provider.Object, site),
	}
	if r.Name, _ = m.Text(call("ResourceType")); decl.Method("Create") != nil {
		r.Kind = provider.Managed
	}
	reader := &schemaReader{SchemaReader: adapter.NewSchemaReader(m)}
	reader.Fields(r.Schema, call("Arguments"), func(a *provider.Attribute, v eval.Value) { reader.attribute(a, reader.Deref(v)) })
	reader.Fields(r.Schema, call("Attributes"), func(a *provider.Attribute, v eval.Value) {
		reader.attribute(a, reader.Deref(v))
		a.Computed = provider.Yes
	})

	var callbacks []callback
	for _, typed := range typedPhases {
		if decl.Method(typed.method) == nil {
			continue
		}
		fn := call(typed.method)
		if _, wrapped := fn.(*eval.Struct); wrapped {
			fn = m.Field(fn, "Func", nil)
		}
		callbacks = append(callbacks, callback{phase: typed.phase, fn: fn, args: func(d *domain) []eval.Value { return d.typedArgs(fn) }})
	}
	if r.StrayDiffs = reader.strayDiffs; r.Kind == provider.Managed {
		callbacks = append(callbacks, reader.callbacks...)
	}
	if f.Place(r, []string{decl.Type.ID}) {
		f.follow(r, callbacks)
	}
}

// typedArgs returns a context and the wrapper's metadata, whose other fields lead to the client.
func (d *domain) typedArgs(fn eval.Value) []eval.Value {
	metadata := &eval.Struct{Base: d.M.Given(nil, flow.Client)}
	if closure, ok := fn.(*eval.Closure); ok && closure.Body != nil && len(closure.Body.Params) == 2 {
		fields, _ := d.M.Program.Fields(closure.Body.Params[1])
		for _, field := range fields {
			isDiff := isSchemaType(field.Type.Deref(), "ResourceDiff")
			if isDiff || isSchemaType(field.Type.Deref(), "ResourceData") {
				slot := eval.Slot{Name: field.Name, Value: eval.Nil{}}
				if isDiff == (d.Callback.Phase == provider.Plan) {
					slot.Value = d.data
				}
				metadata.Slots = append(metadata.Slots, slot)
			}
		}
	}
	return []eval.Value{d.Context(), metadata}
}

// isMetadata recognises the struct that a typed resource's callbacks are given.
func isMetadata(program *ir.Program, t *ir.Type) bool {
	fields, _ := program.Fields(t.Deref())
	return slices.ContainsFunc(fields, func(field ir.StructField) bool { return isSchemaType(field.Type.Deref(), "ResourceData") })
}
