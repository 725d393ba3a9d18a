package flow

import (
	"github.com/tfprovidervet/tfprovidervet/internal/eval"
	"github.com/tfprovidervet/tfprovidervet/provider"
)

// HasError returns the condition that a slice of diagnostics holds an error. IsError answers for one element.
func (r *Recorder) HasError(diagnostics eval.Value, isError func(eval.Value) eval.Value) eval.Value {
	m := r.M
	element := func(v eval.Value) eval.Value {
		return m.Map(v, func(v eval.Value) eval.Value {
			if s, ok := v.(*eval.Symbol); ok && s.Op == eval.OpElem {
				return r.HasError(s.Args[0], isError)
			}
			return isError(v)
		})
	}
	return m.Ask(eval.OpQuery, diagnostics, func(diagnostics eval.Value) eval.Value {
		if s, ok := diagnostics.(*eval.Symbol); ok {
			if m.IsNil(s) == eval.Bool(true) {
				return eval.Bool(false)
			}
			question := m.Derive(eval.OpQuery, s, eval.Int(provider.HasError), nil)
			question.Tag = ConditionTag{Kind: provider.HasError}
			return question
		}
		list := m.List(diagnostics)
		var failed eval.Value = eval.Bool(false)
		for _, elem := range list.Elems {
			failed = m.Or(failed, element(elem))
		}
		if list.Rest != nil {
			more := m.Not(m.Equal(list.Len, eval.Int(len(list.Elems))))
			failed = m.Or(failed, m.And(more, element(list.Rest)))
		}
		return failed
	})
}
