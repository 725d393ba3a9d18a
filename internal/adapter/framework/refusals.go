package framework

import (
	"slices"

	"github.com/tfprovidervet/tfprovidervet/internal/eval"
	"github.com/tfprovidervet/tfprovidervet/internal/flow"
	"github.com/tfprovidervet/tfprovidervet/provider"
)

// A refusal is a way in which a call of the framework can fail. That is a fault only if
// Terraform gets to hear of it: much code takes the error as its cue to skip something.
type refusal struct {
	input provider.Input
	heard bool
	// settle is told, at the end, whether it was heard.
	settle func(heard bool)
}

// mayRefuse returns the diagnostics of such a call.
func (d *domain) mayRefuse(in provider.Input, settle func(heard bool)) eval.Value {
	m, refused := d.M, &refusal{input: in, settle: settle}
	d.refusals = append(d.refusals, refused)
	fails, made := m.NewSymbol(eval.OpMixed, nil), m.Given(diagnosticTag{isError: true, refusal: refused}, 0)
	fails.Tag, made.NonNil = flow.ConditionTag{Kind: provider.HasError, Input: in}, true
	return m.Either(fails, m.NewSlice(nil, &eval.List{Elems: []eval.Value{made}}), eval.Nil{})
}

// diagnosticsOf returns what a decoding gives back, given the uses that it made. The other ways
// in which it can fail are for the rules to report, and are taken not to happen.
func (d *domain) diagnosticsOf(in provider.Input, uses []*provider.Use) eval.Value {
	if !slices.ContainsFunc(uses, func(use *provider.Use) bool { return d.Callback.Absence(use) != "" }) {
		return eval.Nil{}
	}
	return d.mayRefuse(in, func(heard bool) {
		for _, use := range uses {
			use.Tolerated = !heard
		}
	})
}

// getAttribute answers GetAttribute for one path. Shared code tries paths and types, and goes on without those that fail.
func (d *domain) getAttribute(c *eval.Call, holder holderTag, path eval.Value) eval.Value {
	callback, root := d.Callback, provider.Input{Attribute: holder.root, Source: holder.source}
	before := len(callback.Accesses)
	a := d.resolve(path, holder.root, provider.Access{Kind: provider.Mentions, Method: c.Name, Input: provider.Input{Source: holder.source}})
	if a == nil {
		missing := callback.Accesses[before:]
		d.loseTrack(provider.Access{Kind: provider.Reads, Method: c.Name})
		if d.forget(c, c.Arg(3)); len(missing) == 0 {
			return eval.Nil{}
		}
		return d.mayRefuse(root, func(heard bool) { missing[0].Returned = heard })
	}
	in := provider.Input{Attribute: a, Source: holder.source}
	before = len(callback.Bindings)
	diagnostics := d.decodeInto(c, in, c.Arg(3), options{amended: holder.amended})
	if made := callback.Bindings[before:]; len(made) == 1 && made[0].GoType.Holds != provider.UnknownType && made[0].GoType.Holds != a.Type {
		binding := made[0]
		return d.mayRefuse(in, func(heard bool) {
			callback.Bindings = slices.DeleteFunc(callback.Bindings, func(b *provider.Binding) bool { return b == binding && !heard })
		})
	}
	return diagnostics
}

// deliver notes that diagnostics reach Terraform.
func (d *domain) deliver(diagnostics eval.Value) {
	for s := range d.Reported(diagnostics) {
		if tag, ok := s.Tag.(diagnosticTag); ok && tag.refusal != nil {
			tag.refusal.heard = true
		}
	}
}

// settleRefusals takes a failure as heard if it reaches Terraform, leads to another error that does,
// or makes an apply end without a state.
func (d *domain) settleRefusals() {
	only := func(refused provider.Input) provider.Scenario {
		return func(c *provider.Condition) provider.Flag {
			if c.Kind == provider.HasError && c.Input.Attribute != nil {
				return provider.FlagOf(c.Input == refused)
			}
			return provider.Unknown
		}
	}
	applies := d.Callback.Phase == provider.Create || d.Callback.Phase == provider.Update
	for _, refused := range d.refusals {
		follows := func(s provider.Step) bool {
			return s.Guard.Allows(only(refused.input)) && !s.Guard.Allows(only(provider.Input{}))
		}
		reports := func(failure *provider.Failure) bool { return failure.Reported && follows(failure.Step) }
		givesUp := func(end *provider.Return) bool { return end.Exact && end.Save == nil && follows(end.Step) }
		refused.settle(refused.heard || slices.ContainsFunc(d.Callback.Failures, reports) || applies && slices.ContainsFunc(d.Callback.Returns, givesUp))
	}
}
