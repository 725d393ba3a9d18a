package framework

import (
	"github.com/tfprovidervet/tfprovidervet/internal/adapter"
	"github.com/tfprovidervet/tfprovidervet/internal/eval"
	"github.com/tfprovidervet/tfprovidervet/internal/flow"
	"github.com/tfprovidervet/tfprovidervet/internal/ir"
	"github.com/tfprovidervet/tfprovidervet/provider"
)

type phaseMethod struct {
	name  string
	phase provider.Phase
}

var phaseMethods = map[provider.Kind][]phaseMethod{
	provider.Settings: {{"ValidateConfig", provider.Validate}, {"Configure", provider.Configure}},
	provider.Managed: {
		{"ValidateConfig", provider.Validate}, {"ModifyPlan", provider.Plan}, {"Create", provider.Create}, {"Read", provider.Read},
		{"Update", provider.Update}, {"Delete", provider.Delete}, {"ImportState", provider.Import},
	},
	provider.DataSource:   {{"ValidateConfig", provider.Validate}, {"Read", provider.Read}},
	provider.Ephemeral:    {{"ValidateConfig", provider.Validate}, {"Open", provider.Read}},
	provider.ListResource: {{"ValidateListResourceConfig", provider.Validate}, {"List", provider.Read}},
	provider.Action:       {{"ValidateConfig", provider.Validate}, {"ModifyPlan", provider.Plan}, {"Invoke", provider.Read}},
}

// follow adds the callbacks, and returns the fields that a provider's Configure sets.
func (f *finder) follow(r *provider.Resource, in instance, attached []attachment) (configured []ir.StructField) {
	m := f.M
	if in.Kind != provider.Settings && m.Method(in.self.Type, "Configure") != nil {
		f.configure(in.self)
	}
	for _, method := range phaseMethods[in.Kind] {
		if m.Method(in.self.Type, method.name) == nil {
			continue
		}
		body := f.method(in.self.Type, method.name)
		if body == nil && in.wrapped != nil {
			body = f.method(in.wrapped, method.name)
		}
		var site *provider.Site
		if body != nil {
			site = flow.FuncSite(body)
			site.Caller = r.Site
		}
		callback := f.followOne(r, method.phase, nil, site, func(d *domain) eval.Value {
			if method.phase == provider.Configure {
				d.watchClient(in.self, &configured)
			}
			return m.Invoke(in.self, method.name, d.arguments(r.Schema)...)
		})
		if site == nil && len(callback.Saves)+len(callback.Accesses) == 0 && callback.WriteGap == nil {
			gap := &provider.Gap{Site: r.Site, Reason: method.name + " comes from an embedded value that is not known"}
			callback.ReadGap, callback.WriteGap = gap, gap
		}
	}
	reader := f.newSchemaReader()
	reader.attach(attachment{phase: provider.Validate}, f.query(in.self, "ConfigValidators"))
	for _, at := range append(attached, reader.attached...) {
		f.followAttachment(r, at)
	}
	for _, entry := range m.Dict(f.query(in.self, "UpgradeState")).Entries {
		f.followUpgrade(r, entry.Value, "PriorSchema", "StateUpgrader")
	}
	for _, mover := range m.List(f.query(in.self, "MoveState")).Elems {
		f.followUpgrade(r, mover, "SourceSchema", "StateMover")
	}
	return configured
}

// query calls a method that takes only a context, if there is one.
func (f *finder) query(self *eval.Iface, method string) eval.Value {
	if f.M.Method(self.Type, method) == nil {
		return eval.Nil{}
	}
	return f.M.Attempt(func() eval.Value { return f.M.Invoke(self, method, f.M.Given(nil, 0)) })
}

// configure hands the resource its client, as the framework does before any callback.
func (f *finder) configure(self *eval.Iface) {
	m := f.M
	d := f.idleDomain()
	m.Serving = true
	client := m.Given(providerDataTag{}, flow.Client)
	client.NonNil = true
	d.askOnSuccess(self, "Configure", eval.Slot{Name: "ProviderData", Value: client})
	m.Serving = false
}

func (f *finder) followUpgrade(r *provider.Resource, upgrader eval.Value, schemaField, funcField string) {
	fn := f.M.Field(upgrader, funcField, nil)
	prior := f.newSchemaReader().root(f.M.Field(upgrader, schemaField, nil), r.Site)
	if f.M.Field(upgrader, schemaField, nil) == (eval.Nil{}) {
		prior.Open = &provider.Gap{Site: r.Site, Reason: "the upgrader declares no schema"}
	}
	f.followOne(r, provider.Upgrade, nil, adapter.FuncSite(fn), func(d *domain) eval.Value { return f.M.Call(fn, d.arguments(prior)...) })
}

func (f *finder) followOne(r *provider.Resource, phase provider.Phase, subject *provider.Attribute, site *provider.Site, call func(*domain) eval.Value) *provider.Callback {
	callback := &provider.Callback{Phase: phase, Subject: subject, Site: site}
	f.Follow(r, callback, func(recorder *flow.Recorder) {
		d := newDomain(recorder)
		f.M.Domain = d
		d.Follow(func() eval.Value { return call(d) }, d.exit)
		d.settleRefusals()
	})
	return callback
}

// ask calls a method that takes a request and a response, and returns one field of the response.
func (d *domain) ask(self *eval.Iface, method, field string, request ...eval.Slot) eval.Value {
	return d.M.Attempt(func() eval.Value { return d.M.Load(d.askOnSuccess(self, method, request...).Field(field), nil) })
}

// askOnSuccess calls a method that takes a request and a response, and goes on where it reported no error.
func (d *domain) askOnSuccess(self *eval.Iface, method string, request ...eval.Slot) *eval.Ptr {
	m := d.M
	response := m.New(nil, eval.Nil{})
	result := m.Attempt(func() eval.Value {
		return m.Invoke(self, method, d.Context(), &eval.Struct{Slots: request, Base: m.Given(nil, 0)}, response)
	})
	if _, failed := result.(*eval.Symbol); failed {
		m.Store(response, result)
	}
	m.Attempt(func() eval.Value {
		m.Require(m.Not(d.hasError(m.Load(response.Field("Diagnostics"), nil))))
		return eval.Nil{}
	})
	return response
}

// arguments returns a context, a request and a response. One shape serves every phase, since
// the compiler lets a callback reach only the fields that its own request has. Prior is the schema of the state.
func (d *domain) arguments(prior *provider.Attribute) []eval.Value {
	m, callback := d.M, d.Callback
	schema := callback.Resource.Schema
	holder := func(name string, tag holderTag) eval.Slot {
		s := m.Given(tag, 0)
		s.NonNil = true
		return eval.Slot{Name: name, Value: s}
	}
	request := &eval.Struct{Base: m.Given(nil, 0), Slots: []eval.Slot{
		holder("Config", holderTag{root: schema, source: provider.Config}),
		holder("Plan", holderTag{root: schema, source: provider.Planned}),
		holder("State", holderTag{root: prior, source: provider.State}),
		holder("SourceState", holderTag{root: prior, source: provider.State}),
	}}
	response := &eval.Struct{Base: m.Given(nil, 0), Slots: []eval.Slot{
		{Name: "Diagnostics", Value: eval.Nil{}},
		{Name: "RequiresReplace", Value: eval.Nil{}},
		holder("Plan", holderTag{root: schema, source: provider.Planned, response: true}),
		holder("State", holderTag{root: schema, source: provider.State, response: true}),
		holder("TargetState", holderTag{root: schema, source: provider.State, response: true}),
		holder("Result", holderTag{root: schema, source: provider.State, response: true}),
	}}
	if subject := callback.Subject; subject != nil {
		for _, source := range []provider.Source{provider.Config, provider.Planned, provider.State} {
			name := [...]string{"ConfigValue", "PlanValue", "StateValue"}[source]
			request.Slots = append(request.Slots, eval.Slot{Name: name, Value: d.wrapped(subject, source)})
		}
		own := m.Given(&pathTag{relative: true}, 0)
		request.Slots = append(request.Slots, eval.Slot{Name: "Path", Value: own}, eval.Slot{Name: "PathExpression", Value: own})
		response.Slots = append(response.Slots, eval.Slot{Name: "PlanValue", Value: d.wrapped(subject, provider.Planned)})
	}
	d.response = m.New(nil, response)
	return []eval.Value{d.Context(), request, d.response}
}

func (d *domain) exit(exit eval.Exit) {
	m, callback := d.M, d.Callback
	if d.response == nil {
		return
	}
	response := m.Load(d.response, nil)
	if subject := callback.Subject; subject != nil && callback.Phase == provider.Plan {
		d.write(subject, m.Field(response, "PlanValue", nil), nil, siteOf(response, "PlanValue", exit.Site), nil)
	}
	saved := "State"
	if callback.Phase == provider.Plan {
		saved = "Plan"
	}
	d.deliver(m.Field(response, "Diagnostics", nil))
	fails := d.hasError(m.Field(response, "Diagnostics", nil))
	if d.onSuccess != nil {
		m.Supposing(fails, false, d.onSuccess)
	}
	d.Returns(exit, fails, m.Field(response, saved, nil), func(end *provider.Return, holder eval.Value) {
		if tag, ok := holderOf(holder); ok && tag.response {
			end.Save = tag.save
		} else {
			end.Exact = false
			d.LoseWrites("the response's " + saved + " is replaced as a whole")
		}
	})
}

// siteOf returns where a field was last written, or otherwise.
func siteOf(v eval.Value, field string, otherwise eval.Site) eval.Site {
	if s, ok := v.(*eval.Struct); ok {
		if slot := s.Slot(field); slot != nil && slot.Site.Frame != nil {
			return slot.Site
		}
	}
	return otherwise
}
