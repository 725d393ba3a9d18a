package flow

import (
	"github.com/tfprovidervet/tfprovidervet/internal/eval"
	"github.com/tfprovidervet/tfprovidervet/internal/ir"
	"github.com/tfprovidervet/tfprovidervet/provider"
)

// Indexed implements [eval.Domain].
func (r *Recorder) Indexed(list *eval.Symbol) {
	if tag, ok := InputOf(list); ok && tag.Form == Native && !list.Edited {
		r.Use(provider.Use{Kind: provider.Indexes, Input: tag.Input})
	}
}

// Misasserted implements [eval.Domain]. It keeps to values that are made from an attribute.
func (r *Recorder) Misasserted(v *eval.Iface, t *ir.Type) {
	if r.Callback.Resource == nil {
		return
	}
	if inputs := r.Describe(v).Inputs; len(inputs) > 0 {
		r.Use(provider.Use{Kind: provider.Misasserts, Input: inputs[0], Operation: r.GoType(v.Type).Name, Asserted: r.GoType(t)})
	}
}
