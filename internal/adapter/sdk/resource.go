package sdk

import (
	"slices"

	"github.com/tfprovidervet/tfprovidervet/internal/adapter"
	"github.com/tfprovidervet/tfprovidervet/internal/eval"
	"github.com/tfprovidervet/tfprovidervet/internal/flow"
	"github.com/tfprovidervet/tfprovidervet/internal/ir"
	"github.com/tfprovidervet/tfprovidervet/provider"
)

// A callback is a function of a resource, and how to call it.
type callback struct {
	phase   provider.Phase
	fn      eval.Value
	subject *provider.Attribute
	args    func(*domain) []eval.Value
}

func plainArgs(d *domain) []eval.Value { return []eval.Value{d.data, d.client()} }

func contextArgs(d *domain) []eval.Value { return []eval.Value{d.Context(), d.data, d.client()} }

// read describes a resource and lists its callbacks. It returns nil for the other uses of
// schema.Resource: as a nested block, or as an old version of a schema.
func (f *finder) read(found found, made eval.Site) (*provider.Resource, []callback) {
	m := f.M
	m.Domain = newDomain(flow.NewRecorder(m, f.Code.Path, new(provider.Callback)))
	reader := &schemaReader{SchemaReader: adapter.NewSchemaReader(m)}
	declaration := reader.Deref(found.value)
	callbacks := callbacksOf(reader, declaration)
	if len(callbacks) == 0 && !found.registered {
		return nil, nil
	}
	r := &provider.Resource{
		Name: found.name, GoName: f.constructorName(made), Kind: found.kind, Site: reader.Site(made),
		IsRegistered: found.registered, SDK: provider.PluginSDK, Version: f.Versions[m.Object(found.object).Type.Pkg],
	}
	if r.Kind == "" {
		r.Kind = provider.DataSource
		if slices.ContainsFunc(callbacks, func(c callback) bool {
			return c.phase == provider.Create || c.phase == provider.Update || c.phase == provider.Delete
		}) {
			r.Kind = provider.Managed
		}
	}
	if slot := slotOf(declaration, "Identity"); slot != nil {
		r.Identity = reader.Site(slot.Site)
	}
	r.Schema = adapter.Plain(provider.Object, r.Site)
	reader.object(r.Schema, declaration)
	if r.StrayDiffs = reader.strayDiffs; r.Kind == provider.Managed {
		callbacks = append(callbacks, reader.callbacks...)
	}
	return r, callbacks
}

// constructorName names the outermost function that made the resource and returned it.
func (f *finder) constructorName(made eval.Site) string {
	fn := made.Frame.Func
	for at := made.Frame.Caller; at.Frame != nil; at = at.Frame.Caller {
		outer := at.Frame.Func
		if len(outer.Results) == 0 || f.yieldOf(outer.Results[0], 0) != yieldsOne {
			break
		}
		if fn.Pkg != f.Code.Path || len(fn.Params) > 0 || len(outer.Params) == 0 {
			fn = outer
		}
	}
	return fn.Package().Name + "." + flow.FuncName(fn)
}

func callbacksOf(reader *schemaReader, declaration eval.Value) []callback {
	m := reader.M
	var callbacks []callback
	add := func(phase provider.Phase, owner eval.Value, field string, args func(*domain) []eval.Value) {
		if fn := m.Field(owner, field, nil); m.IsNil(fn) != eval.Bool(true) {
			callbacks = append(callbacks, callback{phase: phase, fn: fn, args: args})
		}
	}
	for _, phase := range []provider.Phase{provider.Create, provider.Read, provider.Update, provider.Delete} {
		add(phase, declaration, phase.String(), plainArgs)
		add(phase, declaration, phase.String()+"Context", contextArgs)
		add(phase, declaration, phase.String()+"WithoutTimeout", contextArgs)
	}
	add(provider.Read, declaration, "Exists", plainArgs)
	add(provider.Plan, declaration, "CustomizeDiff", func(d *domain) []eval.Value {
		if d.hasContexts {
			return contextArgs(d)
		}
		return plainArgs(d)
	})
	importer := reader.Deref(m.Field(declaration, "Importer", nil))
	add(provider.Import, importer, "State", plainArgs)
	add(provider.Import, importer, "StateContext", contextArgs)

	add(provider.Configure, declaration, "ConfigureFunc", func(d *domain) []eval.Value { return []eval.Value{d.data} })
	add(provider.Configure, declaration, "ConfigureContextFunc", func(d *domain) []eval.Value { return []eval.Value{d.Context(), d.data} })
	add(provider.Configure, declaration, "ConfigureProvider", func(d *domain) []eval.Value { return d.requestArgs("ResourceData", d.data) })
	for _, fn := range m.List(m.Field(declaration, "ValidateRawResourceConfigFuncs", nil)).Elems {
		callbacks = append(callbacks, callback{phase: provider.Validate, fn: fn, args: func(d *domain) []eval.Value {
			return d.requestArgs("RawConfig", d.rawObject(provider.Config))
		}})
	}
	return callbacks
}

// requestArgs returns the arguments of a function that takes a request and a response.
func (d *domain) requestArgs(field string, v eval.Value) []eval.Value {
	request := &eval.Struct{Slots: []eval.Slot{{Name: field, Value: v}}, Base: d.M.Given(nil, 0)}
	d.response = d.M.New(nil, eval.Nil{})
	return []eval.Value{d.Context(), request, d.response}
}

func (f *finder) follow(r *provider.Resource, callbacks []callback) {
	for _, c := range callbacks {
		out := &provider.Callback{Phase: c.phase, Subject: c.subject, Site: adapter.FuncSite(c.fn)}
		f.Follow(r, out, func(recorder *flow.Recorder) {
			d := newDomain(recorder)
			f.M.Domain = d
			d.start(f.usesContexts())
			d.Follow(func() eval.Value { return f.M.Call(c.fn, c.args(d)...) }, d.exit)
		})
	}
}

// usesContexts reports whether the package is built on v2, where CustomizeDiff takes a context.
func (f *finder) usesContexts() bool {
	_, ok := f.Versions["github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"]
	return ok
}

// usesLastParameter reports whether a function looks at its last parameter.
func usesLastParameter(fn *ir.Func) bool {
	return slices.Contains(fn.Operands, ir.Operand(len(fn.Params)-1))
}
