package flow

import (
	"cmp"
	"slices"

	"github.com/tfprovidervet/tfprovidervet/internal/eval"
	"github.com/tfprovidervet/tfprovidervet/internal/ir"
	"github.com/tfprovidervet/tfprovidervet/provider"
)

// callOf returns the call of the API that s is one of the results of.
func callOf(s *eval.Symbol) (callTag, bool) {
	if s == nil || s.Op != eval.OpResult {
		return callTag{}, false
	}
	tag, ok := s.Operand(0).Tag.(callTag)
	return tag, ok
}

// FollowResult implements [eval.Domain]. It notes a use of a call's result on a path that has reported its error.
func (r *Recorder) FollowResult(result *eval.Symbol) {
	if made := result.Operand(0); made != nil && made.Op == eval.OpCall && parser.MatchString(made.Call.Name) {
		for _, use := range r.Callback.Uses {
			use.Followed = use.Followed || use.Kind == provider.Parses && use.Site.SameCode(r.Site(made.Call.Site))
		}
	}
	tag, ok := nilOnError(result)
	if !ok || r.M.IsNil(result) == eval.Bool(false) || r.M.PassedAssertion(result) || slices.Contains(r.screening, result.Operand(0)) {
		return
	}
	// A bare Response is the HTTP answer, which comes with most errors, though not with those of net/http itself.
	if made := result.Operand(0); result.Type.Deref().Name != "Response" || made.Op == eval.OpCall && made.Call.Pkg == "net/http" {
		if err := r.foundError(); tag.call.UsedOnError == nil && err != nil && err.Operand(0) == made {
			tag.call.UsedOnError = r.Step().Site
		}
		if tag.call.Followed == nil {
			step := r.Step()
			tag.call.Followed = &step
		}
	}
	for _, failure := range r.reportsOf(tag) {
		failure.UsedAfter = cmp.Or(failure.UsedAfter, r.Step().Site)
	}
}

// noteReceiver notes a method call on the result of another call. That of a nil interface panics, and a getter gives zero.
func (r *Recorder) noteReceiver(c *eval.Call) {
	self, _ := c.Arg(0).(*eval.Symbol)
	switch tag, ok := nilOnError(self); {
	case !ok || c.Recv == "":
	case self.Type.Kind == ir.Interface:
		r.FollowResult(self)
	case getter.MatchString(c.Name) && r.M.IsNil(self) != eval.Bool(false):
		for _, failure := range r.reportsOf(tag) {
			failure.ReadAfter = true
		}
	}
}

// nilOnError returns the call of the API whose first result s is, if that can be nil.
func nilOnError(s *eval.Symbol) (callTag, bool) {
	tag, ok := callOf(s)
	return tag, ok && s.Args[1] == eval.Int(0) && s.Type != nil && (s.Type.Kind == ir.Pointer || s.Type.Kind == ir.Interface && !s.Type.IsError())
}

// reportsOf returns the diagnostics that were made for a call's error on the way here.
func (r *Recorder) reportsOf(tag callTag) (failures []*provider.Failure) {
	reported := r.M.Narrow(r.M.Content(tag.failure.Object))
	for _, leaf := range eval.Leaves(reported) {
		if made, _ := leaf.(*eval.Symbol); r.failures[made] != nil && eval.IsExact(reported) {
			failures = append(failures, r.failures[made])
		}
	}
	return failures
}

// foundError returns the error that the latest test on this path found, or nil.
func (r *Recorder) foundError() *eval.Symbol {
	for atom, isNil := range r.M.Path().Assumed() {
		if atom.Op == eval.OpIsNil && !isNil && isError(atom.Args[0]) {
			return atom.Operand(0)
		}
		break
	}
	return nil
}

// NilDereference implements [eval.Domain]. It notes the use of a nil that comes only with a diagnostic, as from a helper that returns nil beside its error.
func (r *Recorder) NilDereference([]*eval.Ptr) {
	if r.latest == nil || r.screensFailure() {
		return
	}
	made, _ := r.M.Narrow(r.M.Content(r.latest.Object)).(*eval.Symbol)
	if failure := r.failures[made]; failure != nil && failure.UsedAfter == nil && !r.M.SwallowsPanic() {
		failure.UsedAfter = r.Step().Site
	}
}
