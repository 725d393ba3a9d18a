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
				staged[in], call.Sent = true, append(call.Sent, r.staged[in]...)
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

// stage notes the inputs that a setter puts into a request.
func (r *Recorder) stage(c *eval.Call) {
	r.M.EachSource(c.Args[1:], func(s *eval.Symbol, _ bool) {
		value := r.origins.value(s)
		for _, in := range value.Inputs {
			if s.Op != eval.OpWritten {
				r.staged[in] = append(r.staged[in], provider.Sent{Value: value, Optional: true, Guard: r.guard()})
			}
		}
	})
}
