package framework

import (
	"slices"

	"github.com/tfprovidervet/tfprovidervet/internal/eval"
	"github.com/tfprovidervet/tfprovidervet/internal/flow"
	"github.com/tfprovidervet/tfprovidervet/internal/ir"
	"github.com/tfprovidervet/tfprovidervet/provider"
)

// addListed adds what a provider's Resources method and its kin return.
func (f *finder) addListed(site *provider.Site, self *eval.Iface, name string) {
	m := f.M
	var providerName eval.Value = eval.Str(name)
	if name == "" {
		providerName = m.Given(nil, 0)
	}
	// The framework asks for the lists first, and calls the constructors again for each request.
	lists := map[kind][]eval.Value{}
	for _, k := range kinds[1:] {
		if m.Method(self.Type, k.listMethod) != nil {
			f.idleDomain()
			lists[k] = m.List(m.Attempt(func() eval.Value { return m.Invoke(self, k.listMethod, m.Given(nil, 0)) })).Items()
		}
	}
	f.keepClient(site, self)
	for _, k := range kinds[1:] {
		for _, item := range lists[k] {
			for _, constructor := range eval.Leaves(item) {
				f.construct(site, instance{kind: k, providerName: providerName}, func() eval.Value { return m.Call(constructor) })
			}
		}
	}
}

// keepClient takes the fields that the provider's Configure sets for the client. Some providers hand
// themselves to their resources' constructors, in place of ProviderData.
func (f *finder) keepClient(site *provider.Site, self *eval.Iface) {
	m := f.M
	fields, _ := m.Program.Fields(self.Type.Deref())
	if _, ok := self.Value.(*eval.Ptr); !ok || len(fields) == 0 {
		return
	}
	var set []ir.StructField
	f.Task(site, func() {
		before := m.Load(self.Value, nil)
		if m.Serve(func() { f.idleDomain().askOnSuccess(self, "Configure") }) != nil {
			return
		}
		for _, field := range fields {
			now := m.Field(m.Load(self.Value, nil), field.Name, field.Type)
			if !slices.Equal(eval.Leaves(now), eval.Leaves(m.Field(before, field.Name, field.Type))) {
				set = append(set, field)
			}
		}
	})
	for _, field := range set {
		client := m.Given(nil, flow.Client)
		client.Type, client.NonNil = field.Type, field.Type.Kind == ir.Pointer || field.Type.Kind == ir.Interface
		m.Store(m.FieldAddr(self.Value, field.Name, field.Type), client)
	}
}
