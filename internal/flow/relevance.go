package flow

import (
	"slices"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/internal/eval"
	"github.com/tfprovidervet/tfprovidervet/internal/ir"
	"github.com/tfprovidervet/tfprovidervet/internal/sdkpath"
)

// maxPlainSize is the size, with all that it calls, up to which a function that has nothing of Terraform's is followed.
const maxPlainSize = 600

// maxTrivialSize is the size up to which a function is followed wherever it is.
const maxTrivialSize = 60

// isAPICode recognises a function that a callback calls with nothing of Terraform's, and that is either
// large, or in another package and given the client. What it does is the API's business, and following it would only cost time.
func (r *Recorder) isAPICode(c *eval.Call) bool {
	if !r.M.Serving || c.Site.Frame == nil || sdkpath.IsHashiCorp(c.Pkg) {
		return false
	}
	size := r.M.Program.Size(c.Body)
	if size > maxTrivialSize && rewritesText(c) {
		return true
	}
	large, foreign := size > maxPlainSize, size > maxTrivialSize && c.Pkg != r.home && c.Pkg != c.Site.Frame.Func.Pkg
	if !large && !foreign || slices.ContainsFunc(c.Body.Params, r.mentionsSDK) || slices.ContainsFunc(c.Body.Results, r.mentionsSDK) {
		return false
	}
	if len(c.Body.Results) == 1 && c.Body.Results[0].Kind == ir.Signature {
		return false // its size is that of the function it makes, which may be a callback
	}
	reach := r.M.Reach(true, c.Args...)
	untyped := c.Body.Generic || slices.ContainsFunc(c.Body.Results, holdsAny)
	for _, v := range reach.Symbols {
		tag, isInput := InputOf(v)
		if _, isHandle := v.(*eval.Symbol).Tag.(Handle); isHandle || isInput && tag.Form != Native {
			return false
		}
		untyped = untyped || isInput && !tag.Attribute.Type.IsPrimitive() && slices.ContainsFunc(c.Body.Params, holdsAny)
	}
	// Flatten and expand helpers show by their use of the empty interface.
	return foreign && reach.Marks&Client != 0 && returnsError(c) && !slices.ContainsFunc(c.Body.Params, holdsAny) || large && !untyped
}

// rewritesText recognises a function from a string to a string, given one that can already be several.
// Following it would multiply those cases by its own.
func rewritesText(c *eval.Call) bool {
	if len(c.Args) != 1 || len(c.Body.Results) != 1 || c.Body.Params[0].Kind != ir.String || c.Body.Results[0].Kind != ir.String {
		return false
	}
	cases := eval.Leaves(c.Args[0])
	return len(cases) > 1 && !slices.ContainsFunc(cases, func(v eval.Value) bool { _, known := v.(eval.Str); return known })
}

func holdsAny(t *ir.Type) bool {
	for t.Elem != nil {
		t = t.Elem
	}
	return t.Kind == ir.Interface && len(t.Methods) == 0
}

func (r *Recorder) mentionsSDK(t *ir.Type) bool {
	for ; t != nil; t = t.Elem {
		fields, _ := r.M.Program.Fields(t)
		if sdkpath.IsSDK(t.Pkg) || slices.ContainsFunc(fields, func(f ir.StructField) bool { return strings.Contains(f.Tag, "tfs") }) {
			return true
		}
	}
	return false
}
