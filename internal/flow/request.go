package flow

import (
	"slices"

	"github.com/tfprovidervet/tfprovidervet/internal/eval"
	"github.com/tfprovidervet/tfprovidervet/provider"
)

// describeRequest lists the values in a call's arguments that come from attributes, and from earlier calls.
func (r *Recorder) describeRequest(call *provider.Call, args []eval.Value) {
	staged := map[provider.Input]bool{}
	r.M.EachSource(args, func(s *eval.Symbol, optional bool) {
		value := r.origins.value(s)
		if !slices.ContainsFunc(value.Inputs, func(in provider.Input) bool { return r.staged[in] != nil }) {
			r.addSent(call, value, optional)
			return
		}
		// A request that was filled in through setters is one symbol, which has lost the conditions.
		rest := *value
		rest.Inputs = nil
		for _, in := range value.Inputs {
			if r.staged[in] == nil || s.Tag != nil {
				rest.Inputs = append(rest.Inputs, in)
			} else if !staged[in] {
				staged[in] = true
				for _, put := range r.staged[in] {
					call.Sent = append(call.Sent, provider.Sent{Value: put.value, Guard: put.guard, Optional: !r.zeroed[put.by]})
				}
			}
		}
		r.addSent(call, &rest, optional)
	})
}

func (r *Recorder) addSent(call *provider.Call, value *provider.Value, optional bool) {
	if len(value.Inputs) > 0 {
		call.Sent = append(call.Sent, provider.Sent{Value: value, Optional: optional, Guard: r.guard()})
	}
	call.SendsID = call.SendsID || value.FromID
	if value.Field != "" {
		for _, earlier := range value.Calls {
			call.Needs = appendNew(call.Needs, earlier)
		}
	}
}

// A setterUse stands for all the calls of one setter in one function.
type setterUse struct{ setter, caller string }

// A stagedValue is what a setter has put into a request.
type stagedValue struct {
	value *provider.Value
	guard guard
	by    setterUse
}

// stage notes the inputs that a setter puts into a request, or that it is given a zero in their place.
func (r *Recorder) stage(c *eval.Call) {
	by := setterUse{setter: c.String()}
	if site := r.Site(c.Site); site != nil {
		by.caller = site.Func
	}
	if len(c.Args) == 2 && c.Args[1] != (eval.Nil{}) {
		if constant := Constant(r.M, c.Args[1]); constant != nil && (constant.Zero || c.Args[1] == eval.Bool(false)) {
			r.zeroed[by] = true
		}
	}
	r.M.EachSource(c.Args[1:], func(s *eval.Symbol, _ bool) {
		value := r.origins.value(s)
		for _, in := range value.Inputs {
			if s.Op != eval.OpWritten {
				r.staged[in] = append(r.staged[in], stagedValue{value, r.guard(), by})
			}
		}
	})
}
