package flow

import (
	"slices"

	"github.com/tfprovidervet/tfprovidervet/internal/eval"
	"github.com/tfprovidervet/tfprovidervet/internal/sdkpath"
)

// noteRewording notes an error that code out of sight makes of a failure. A wrapper never gives nil for it and
// a filter may, so both ways stay open, but the one with nil proves nothing.
func (r *Recorder) noteRewording(c *eval.Call, result *eval.Symbol) {
	if c.Result == nil || !c.Result.IsError() {
		return
	}
	isFailure := func(v eval.Value) bool {
		return slices.ContainsFunc(eval.Leaves(v), isError) && r.M.Truth(r.M.IsNil(v)) == eval.False
	}
	_, remote := result.Tag.(callTag)
	local := !remote && !sdkpath.IsStandard(c.Pkg)
	if local && r.foundError() != nil || slices.ContainsFunc(c.Args, isFailure) {
		r.origins.reworded[result] = true
	}
}

func isError(v eval.Value) bool {
	s, ok := v.(*eval.Symbol)
	return ok && s.Type != nil && s.Type.IsError()
}
