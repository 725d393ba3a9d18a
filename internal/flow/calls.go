package flow

import (
	"github.com/tfprovidervet/tfprovidervet/internal/eval"
	"github.com/tfprovidervet/tfprovidervet/internal/ir"
	"github.com/tfprovidervet/tfprovidervet/internal/sdkpath"
	"github.com/tfprovidervet/tfprovidervet/provider"
)

// Call answers the calls that mean the same under either SDK, and returns nil for others.
func (r *Recorder) Call(c *eval.Call) eval.Value {
	switch {
	case sdkpath.IsLogging(c.Pkg) && c.Result != nil && len(c.Result.Components()) == 0:
		return eval.Nil{}
	case sdkpath.IsRetry(c.Pkg):
		return r.retry(c)
	case c.Body == nil && retries.MatchString(c.Name) && c.Result != nil && c.Result.IsError():
		// Whichever library it is from, a retry ends as its last attempt does.
		for _, arg := range c.Args {
			if attempt, ok := arg.(*eval.Closure); ok && attempt.Body != nil && len(attempt.Body.Results) == 1 && attempt.Body.Results[0].IsError() {
				r.wait(c)
				return r.M.CallBlind(attempt)
			}
		}
	case c.Pkg == "context" && c.Name == "WithValue":
		r.noteCarried(c.Arg(2))
	case c.Pkg == "time" && (c.Name == "Sleep" || c.Name == "After"):
		r.wait(c)
	case c.Body != nil && r.isAPICode(c):
		return r.Opaque(c)
	}
	return nil
}

// Opaque answers a call that is not followed.
func (r *Recorder) Opaque(c *eval.Call) eval.Value {
	m := r.M
	r.noteParsing(c)
	r.noteReceiver(c)
	if c.Body == nil && (sdkpath.IsSDK(c.Pkg) || onlyLooks(c)) {
		return m.Pure(c)
	}
	if len(c.Args) == 1 && c.Recv == "" && c.Result != nil && c.Result.Kind == ir.Pointer && addressOf.MatchString(c.Name) {
		return m.New(c.Result.Elem, c.Args[0])
	}
	if c.Body == nil && c.Recv == "" && c.Result != nil && c.Result.IsError() && makesError.MatchString(c.Name) {
		return m.NewError(c)
	}
	reach := m.Reach(false, c.Args...)
	result := m.Result(c, reach)
	writes := mayWrite(c)
	if r.isRemote(c, reach) {
		call := &provider.Call{Step: r.Step(), Name: c.String()}
		r.describeRequest(call, c.Args)
		r.Callback.Calls = append(r.Callback.Calls, call)
		result.Tag, result.Marks = callTag{call, m.New(nil, eval.Nil{})}, Remote
	} else if !writes && len(reach.Closures) == 0 {
		result = m.PureIn(c, reach)
	} else if setter.MatchString(c.Name) && c.Recv != "" {
		r.stage(c)
		if request, unknown := c.Args[0].(*eval.Symbol); unknown && request.Marks&Client == 0 {
			m.Store(request, m.NewSymbol(eval.OpWritten, nil, result))
		}
	}
	r.noteRewording(c, result)
	r.escape(c, reach, writes)
	r.callBack(c, reach, result)
	if writes {
		m.Overwrite(reach, result)
	}
	return result
}

func (r *Recorder) noteParsing(c *eval.Call) {
	if parser.MatchString(c.Name) && !parsesEmpty(c) {
		use := provider.Use{Kind: provider.Parses, Operation: c.String()}
		if layout, ok := r.M.Narrow(c.Arg(0)).(eval.Str); ok && c.Pkg == "time" {
			use.Layout = string(layout)
		}
		for _, arg := range c.Args {
			r.M.Each(arg, func(arg eval.Value) { r.useOf(arg, use) })
		}
	}
}

// useOf notes an operation on the plain value of an input, which is zero if the input is null or unknown.
func (r *Recorder) useOf(v eval.Value, use provider.Use) {
	if tag, ok := InputOf(v); ok && tag.Form == Native {
		use.Input, use.FailsOnNull, use.FailsOnUnknown = tag.Input, true, true
		r.Use(use)
	}
}

// UsedAsKey implements [eval.Domain].
func (r *Recorder) UsedAsKey(key *eval.Symbol) {
	r.useOf(key, provider.Use{Kind: provider.LooksUp, Operation: "the lookup in a map"})
}

// escape notes that handles and framework values went where they cannot be followed.
func (r *Recorder) escape(c *eval.Call, reach *eval.Reach, writes bool) {
	for _, v := range reach.Symbols {
		if failure := r.failures[v.(*eval.Symbol)]; failure != nil {
			failure.Reported = true
		}
		switch tag := v.(*eval.Symbol).Tag.(type) {
		case Handle:
			if c.Refusal == eval.Recursive {
				continue // what that function does with it is being recorded already
			}
			reason := tag.Description() + " is handed to " + describeCall(c)
			r.LoseReads(reason)
			r.LoseWrites(reason)
		case InputTag:
			if tag.Form == Native && tag.Attribute.Type.IsPrimitive() {
				continue
			}
			r.Record(provider.Access{Kind: provider.Reads, Input: tag.Input, Whole: true})
			if writes && tag.Form == Wrapped && reach.HasPointers() {
				r.LoseWrites("the model is handed to " + describeCall(c))
			}
		}
	}
}
