package flow

import (
	"slices"

	"github.com/tfprovidervet/tfprovidervet/internal/eval"
	"github.com/tfprovidervet/tfprovidervet/internal/ir"
	"github.com/tfprovidervet/tfprovidervet/provider"
)

// A skippedTag marks the condition that unknown code does not call a function that it was handed.
type skippedTag struct{}

func (skippedTag) IsTag() {}

// callBack runs the functions that were handed to an unknown call, on some paths, with unknown arguments.
func (r *Recorder) callBack(c *eval.Call, reach *eval.Reach, result *eval.Symbol) {
	m, closures := r.M, eval.Callbacks(c, reach)
	if len(closures) == 0 {
		return
	}
	outer := r.screening
	defer func() { r.screening = outer }()
	r.screen(c.Args...)
	for _, closure := range closures {
		if closure.Body == nil || !m.Alive() {
			continue
		}
		skipped := m.NewSymbol(eval.OpCounter, nil)
		skipped.Tag = skippedTag{}
		m.When(m.Not(skipped), func() eval.Value {
			answer := m.CallBlind(closure, result)
			if types := closure.Body.Results; m.Alive() && len(types) == 1 && types[0].Kind == ir.Bool {
				r.screen(answer) // it may decide whether the next is called
			}
			return eval.Nil{}
		}, eval.Nil{})
	}
}

// screen notes what values were computed from or decided by. Unknown code that has them may test them before it calls back.
func (r *Recorder) screen(values ...eval.Value) {
	start := len(r.screening)
	for work := slices.Clone(values); len(work) > 0 && len(r.screening) < start+maxOriginSymbols; work = work[1:] {
		switch v := eval.Unbox(work[0]).(type) {
		case *eval.Choice:
			work = append(append(work, eval.Deciders(v)...), eval.Leaves(v)...)
		case *eval.Symbol:
			if slices.Contains(r.screening, v) {
				continue
			}
			r.screening = append(r.screening, v)
			if v.Op != eval.OpCall {
				work = append(work, v.Args...)
			} else if v.Tag == nil {
				work = append(work, v.Call.Args...)
			}
		}
	}
}

// isScreened reports whether the running code was called by unknown code that may have tested the attribute.
func (r *Recorder) isScreened(a *provider.Attribute) bool {
	return slices.ContainsFunc(r.screening, func(s *eval.Symbol) bool {
		tag, ok := InputOf(s)
		return ok && tag.Attribute == a
	})
}

// screensFailure reports whether the running code was called by unknown code that may have tested how a call of the API ended.
func (r *Recorder) screensFailure() bool {
	return slices.ContainsFunc(r.screening, func(s *eval.Symbol) bool { return isError(s) })
}
