// Package framework builds the model of resources written with the Plugin Framework.
package framework

import (
	"slices"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/internal/adapter"
	"github.com/tfprovidervet/tfprovidervet/internal/eval"
	"github.com/tfprovidervet/tfprovidervet/internal/flow"
	"github.com/tfprovidervet/tfprovidervet/internal/ir"
	"github.com/tfprovidervet/tfprovidervet/internal/sdkpath"
	"github.com/tfprovidervet/tfprovidervet/provider"
)

// A kind ties one of Terraform's kinds to the framework's names for it.
type kind struct {
	provider.Kind
	folder       string // of the package with its requests
	schemaMethod string
	mainMethod   string // tells a whole implementation from a base type that others embed
	listMethod   string // of the provider
}

var kinds = []kind{
	{provider.Settings, "provider", "Schema", "Resources", ""},
	{provider.Managed, "resource", "Schema", "Create", "Resources"},
	{provider.DataSource, "datasource", "Schema", "Read", "DataSources"},
	{provider.Ephemeral, "ephemeral", "Schema", "Open", "EphemeralResources"},
	{provider.ListResource, "list", "ListResourceConfigSchema", "List", "ListResources"},
	{provider.Action, "action", "Schema", "Invoke", "Actions"},
}

// A finder looks for the resources of one package: those that a provider lists,
// then those that other constructors return, and last the types that nothing here makes.
type finder struct {
	*adapter.Builder
	seen      map[string]bool // identities, registered names, and the types of whatever answered for a schema
	semantics map[string]provider.Flag
}

// Build adds the package's resources to its model. The package must have been initialised.
func Build(b *adapter.Builder) {
	f := &finder{Builder: b, seen: map[string]bool{}, semantics: map[string]provider.Flag{}}
	for _, providers := range []bool{true, false} {
		for _, fn := range b.Code.Funcs {
			if k, ok := f.constructs(fn); ok && (k.Kind == provider.Settings) == providers {
				f.construct(flow.FuncSite(fn), instance{kind: k, blind: len(fn.Params)+fn.FreeVars > 0}, func() eval.Value {
					return boxed(fn.Results[0], b.M.CallBlind(b.M.Detached(fn)))
				})
			}
		}
		for _, decl := range b.Code.Decls {
			for _, k := range kinds {
				t := ir.PointerTo(decl.Type)
				if (k.Kind == provider.Settings) == providers && !decl.Generic && !f.seen[k.folder+decl.Type.ID] && f.implements(t, k) {
					f.construct(flow.Declared(b.Code, decl.Pos), instance{kind: k, blind: true}, func() eval.Value {
						return &eval.Iface{Type: t, Value: b.M.New(decl.Type, b.M.Given(nil, flow.Client))}
					})
				}
			}
		}
	}
}

// idleDomain gives the machine a domain for code that is no callback, and whose steps are not kept.
func (f *finder) idleDomain() *domain {
	d := newDomain(flow.NewRecorder(f.M, f.Code.Path, new(provider.Callback)))
	f.M.Domain = d
	return d
}

func boxed(t *ir.Type, v eval.Value) eval.Value {
	if t.Kind == ir.Interface {
		return v
	}
	return &eval.Iface{Type: t, Value: v}
}

// constructs tells which kind a function returns, if it is worth calling blind.
func (f *finder) constructs(fn *ir.Func) (kind, bool) {
	if len(fn.Results) == 0 || fn.Generic || fn.Blocks == nil {
		return kind{}, false
	}
	result := fn.Results[0]
	for _, k := range kinds {
		matches := result.Kind == ir.Interface && sdkpath.InFramework(result.Pkg) == k.folder && slices.Contains(result.Methods, k.mainMethod)
		if result.Kind == ir.Interface && !sdkpath.IsSDK(result.Pkg) {
			matches = k.Kind == provider.Managed && slices.Contains(result.Methods, "Schema") && slices.Contains(result.Methods, "Create")
		}
		if matches || result.Kind != ir.Interface && f.implements(result, k) {
			return k, k.Kind == provider.Settings || len(fn.Params)+fn.FreeVars == 0
		}
	}
	return kind{}, false
}

func (f *finder) implements(t *ir.Type, k kind) bool {
	schema := f.method(t, k.schemaMethod)
	return schema != nil && len(schema.Params) == 4 && sdkpath.InFramework(schema.Params[2].Pkg) == k.folder &&
		f.M.Method(t, k.mainMethod) != nil && f.M.Method(t, "Metadata") != nil
}

// method returns the body of a method, or nil.
func (f *finder) method(t *ir.Type, name string) *ir.Func {
	if method := f.M.Method(t, name); method != nil {
		return f.M.Program.Func(method.Ref)
	}
	return nil
}

// An instance is one value that implements a kind.
type instance struct {
	kind
	self         *eval.Iface
	wrapped      *ir.Type   // what answers for the schema in the end, if self only wraps it
	providerName eval.Value // nil if no provider lists it
	blind        bool       // it was made without knowing its arguments or its fields
}

func (f *finder) construct(site *provider.Site, in instance, construct func() eval.Value) {
	f.Task(site, func() {
		f.idleDomain()
		made := f.M.Attempt(construct)
		if results, ok := made.(*eval.Tuple); ok {
			made = results.Values[0]
		}
		for _, leaf := range eval.Leaves(f.M.Narrow(made)) {
			if self, ok := leaf.(*eval.Iface); ok && f.M.Method(self.Type, in.schemaMethod) != nil {
				in.self = self
				f.add(site, in)
			}
		}
	})
}

func (f *finder) add(site *provider.Site, in instance) {
	ids := f.identities(in.self.Type, in.self.Value)
	if own := in.folder + ids[len(ids)-1]; in.providerName == nil && (f.seen[own] || f.IsClaimed(qualify(in.folder, ids))) {
		return
	}
	reader, d := f.newSchemaReader(), f.idleDomain()
	r := f.read(site, &in, reader, d)
	if (d.wrapsUnknown || r.Schema.Open != nil && len(r.Schema.Fields) == 0) && in.blind && in.Kind != provider.Settings {
		return // a wrapper or a base, which is judged where it is filled in
	}
	// A wrapper is the resource that it wraps.
	for _, receiver := range append(d.schemaReceivers, in.self) {
		f.seen[in.folder+receiver.Type.Deref().ID] = true
		ids = append(f.identities(receiver.Type, receiver.Value), ids...)
	}
	ids = qualify(in.folder, ids)
	for _, id := range ids {
		f.seen[id] = f.seen[id] || in.providerName != nil
	}
	f.seen[ids[len(ids)-1]] = true
	// Several constructors can make one provider. It counts once, as do its resources, though each may list some of its own.
	name := adapter.NamedIdentity(r.Kind, r.Name) + " " + r.GoName
	repeated := r.IsRegistered && r.Name != "" && f.seen[name]
	f.seen[name] = f.seen[name] || r.IsRegistered
	if repeated && in.Kind != provider.Settings || !repeated && !f.Place(r, ids) {
		return
	}
	configured := f.follow(r, in, reader.attached)
	if in.Kind == provider.Settings {
		f.addListed(site, in.self, r.Name, configured)
	}
}

func qualify(folder string, ids []string) []string {
	out := make([]string, len(ids))
	for i, id := range ids {
		out[i] = folder + id
	}
	return out
}

func (f *finder) identities(t *ir.Type, v eval.Value) []string {
	if p, ok := v.(*eval.Ptr); ok {
		if ids := adapter.Identities(f.M.Object(p.Object).Site); len(ids) > 0 {
			// An empty literal of another package's type is the resource that was judged there.
			if s, ok := f.M.Content(p.Object).(*eval.Struct); t.Deref().Pkg != f.Code.Path && (!ok || len(s.Slots) == 0) {
				return append([]string{t.Deref().ID}, ids...)
			}
			return ids
		}
	}
	ids := []string{t.Deref().ID}
	if s, ok := v.(*eval.Struct); ok && len(s.Slots) > 0 { // such as one wrapper type around many resources
		ids = append(ids, adapter.Identities(s.Slots[0].Site)...)
	}
	return ids
}

// read names an instance and reads its schema. The domain notes whose Schema methods answered.
func (f *finder) read(site *provider.Site, in *instance, reader *schemaReader, d *domain) *provider.Resource {
	m := f.M
	providerName := in.providerName
	if providerName == nil {
		providerName = m.Given(nil, 0)
	}
	name, _ := m.Text(d.ask(in.self, "Metadata", "TypeName", eval.Slot{Name: "ProviderTypeName", Value: providerName}))
	schema := d.ask(in.self, in.schemaMethod, "Schema")

	t := in.self.Type.Deref()
	if n := len(d.schemaReceivers); n > 0 && d.schemaReceivers[n-1].Value != in.self.Value && f.implements(d.schemaReceivers[n-1].Type, in.kind) {
		in.wrapped = d.schemaReceivers[n-1].Type
		t = in.wrapped.Deref()
	}
	if decl := m.Program.Decl(t); decl != nil {
		declared := flow.Declared(decl.Package(), decl.Pos)
		declared.Caller, site = site, declared
	}
	goName, _, _ := strings.Cut(t.String(), "[")
	r := &provider.Resource{
		Name: name, GoName: goName, Kind: in.Kind, Site: site, IsRegistered: in.providerName != nil || in.Kind == provider.Settings,
		SDK: provider.Framework, Version: f.Versions[sdkpath.Framework+"/attr"],
	}
	r.Schema = reader.root(schema, site)
	return r
}
