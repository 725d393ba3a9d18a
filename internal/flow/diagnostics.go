package flow

import (
	"slices"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/internal/eval"
	"github.com/tfprovidervet/tfprovidervet/internal/ir"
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
		// Lists that are merged forget on which paths they hold what, so the answer may not rule out a path that it should.
		r.noteMayStop(list.Items()...)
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

// noteCarried gives up on diagnostics that are put into a context, since any code can then add to them.
func (r *Recorder) noteCarried(v eval.Value) {
	if boxed, ok := v.(*eval.Iface); ok && boxed.Type.Kind == ir.Pointer && boxed.Type.Elem.Name == "Diagnostics" {
		r.carried = true
		r.LoseWrites("its diagnostics travel in a context")
		r.M.Overwrite(r.M.Reach(false, v), r.M.NewSymbol(eval.OpGiven, nil))
	}
}

// NewDiagnostic records an error diagnostic that is being made, and returns the symbol by which it is known again.
func (r *Recorder) NewDiagnostic(c *eval.Call) *eval.Symbol {
	made := r.M.NewError(c)
	failure := &provider.Failure{Step: r.Step(), Discarded: c.Result != nil && len(c.Result.Components()) > 0 && r.M.Discards()}
	failure.Reported, failure.MayStop = r.carried && !failure.Discarded, r.carried
	if frame := c.Site.Frame; frame != nil && frame.Caller.Frame != nil {
		carries := func(t *ir.Type) bool { return strings.HasPrefix(t.Deref().Name, "Diagnostic") || t.IsError() }
		points := func(t *ir.Type) bool { return t.Kind == ir.Pointer && carries(t) }
		if fn := frame.Func; fn.Literal || slices.ContainsFunc(fn.Results, carries) || slices.ContainsFunc(fn.Params, points) {
			r.M.WatchReturns(func(outputs []eval.Value) bool {
				failure.HandedOn = r.leadsTo(outputs[:1], made) || r.leadsTo(outputs[1:], made)
				return failure.HandedOn
			})
		}
	}
	for atom, isNil := range r.M.Path().Assumed() {
		if err := atom.Operand(0); err != nil && atom.Op == eval.OpIsNil && !isNil && err.Type != nil && err.Type.IsError() {
			if tag, ok := callOf(err); ok {
				r.M.Store(tag.failure, made)
			}
		}
		break
	}
	if r.latest != nil {
		r.M.Store(r.latest, made)
	}
	r.failures[made] = failure
	r.Callback.Failures = append(r.Callback.Failures, failure)
	return made
}

// leadsTo reports whether a diagnostic, or something that was made of it, may be inside values.
func (r *Recorder) leadsTo(values []eval.Value, made *eval.Symbol) bool {
	seen := map[eval.Value]bool{}
	for work := r.M.Reach(true, values...).Symbols; len(work) > 0; work = work[1:] {
		if work[0] == eval.Value(made) || len(seen) >= maxReportedSymbols {
			return true
		}
		if !seen[work[0]] {
			seen[work[0]], work = true, append(work, r.M.Behind(work[0].(*eval.Symbol))...)
		}
	}
	return false
}

// Communicated implements [eval.Domain]. Whoever receives a diagnostic may report it.
func (r *Recorder) Communicated(operands []eval.Value) {
	r.Reported(eval.NewTuple(operands...))
	r.noteMayStop(operands...)
}

// noteMayStop notes that the diagnostics in values may end the callback before any further use of a result.
func (r *Recorder) noteMayStop(values ...eval.Value) {
	for _, source := range r.M.Sources(values...) {
		if failure := r.failures[source.(*eval.Symbol)]; failure != nil && failure.UsedAfter == nil && !failure.ReadAfter {
			failure.MayStop = true
		}
	}
}

// Reported notes the failures inside what a callback ends with, and returns every symbol in there.
func (r *Recorder) Reported(result eval.Value) map[*eval.Symbol]bool {
	seen := map[*eval.Symbol]bool{}
	for work := r.M.Sources(result); len(work) > 0; work = work[1:] {
		s := work[0].(*eval.Symbol)
		if seen[s] {
			continue
		}
		seen[s] = true
		made := s.Op == eval.OpCall && s.Call.Path != nil && (s.Call.Name == "Errorf" || s.Call.Name == "New") && !slices.ContainsFunc(s.Args, isMade)
		if made && r.failures[s] == nil && r.decidesValidity() {
			step := r.StepAt(s.Site)
			step.Guard = guard{[]*eval.Path{s.Call.Path}, r.origins}
			r.failures[s] = &provider.Failure{Step: step}
			r.Callback.Failures = append(r.Callback.Failures, r.failures[s])
		}
		if failure := r.failures[s]; failure != nil {
			failure.Reported = true
		}
		if _, isResponse := s.Tag.(callTag); !isResponse && len(seen) < maxReportedSymbols {
			work = append(work, r.M.Behind(s)...)
		}
	}
	return seen
}

// isMade recognises an error that the provider made, which another then only wraps.
func isMade(v eval.Value) bool {
	s := v.(*eval.Symbol)
	return s.Op == eval.OpCall && s.Call.Path != nil
}

const maxReportedSymbols = 4096

// decidesValidity reports whether plain errors are worth recording too, beside diagnostics.
func (r *Recorder) decidesValidity() bool {
	return r.Callback.Phase == provider.Validate || r.Callback.Phase == provider.Plan
}
