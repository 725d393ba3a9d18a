package framework

import (
	"slices"

	"github.com/tfprovidervet/tfprovidervet/internal/eval"
	"github.com/tfprovidervet/tfprovidervet/internal/flow"
	"github.com/tfprovidervet/tfprovidervet/internal/ir"
	"github.com/tfprovidervet/tfprovidervet/provider"
)

// addListed adds what a provider's Resources method and its kin return.
func (f *finder) addListed(site *provider.Site, self *eval.Iface, name string, configured []ir.StructField) {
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
	f.keepClient(self, configured)
	for _, k := range kinds[1:] {
		for _, item := range lists[k] {
			for _, constructor := range eval.Leaves(item) {
				f.construct(site, instance{kind: k, providerName: providerName}, func() eval.Value { return m.Call(constructor) })
			}
		}
	}
}

// watchClient collects the fields that the provider's Configure sets on its way to a success.
func (d *domain) watchClient(self *eval.Iface, set *[]ir.StructField) {
	m := d.M
	if _, ok := self.Value.(*eval.Ptr); !ok {
		return
	}
	fields, _ := m.Program.Fields(self.Type.Deref())
	before := m.Load(self.Value, nil)
	d.onSuccess = func() {
		for _, field := range fields {
			now := m.Field(m.Load(self.Value, nil), field.Name, field.Type)
			if !slices.Equal(eval.Leaves(now), eval.Leaves(m.Field(before, field.Name, field.Type))) {
				*set = append(*set, field)
			}
		}
	}
}

// keepClient takes those fields for the client. Some providers hand themselves to their resources' constructors, in place of ProviderData.
func (f *finder) keepClient(self *eval.Iface, set []ir.StructField) {
	m := f.M
	for _, field := range set {
		client := m.Given(nil, flow.Client)
		client.Type, client.NonNil = field.Type, field.Type.Kind == ir.Pointer || field.Type.Kind == ir.Interface
		m.Store(m.FieldAddr(self.Value, field.Name, field.Type), client)
	}
}
