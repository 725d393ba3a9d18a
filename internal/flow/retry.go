package flow

import (
	"github.com/tfprovidervet/tfprovidervet/internal/eval"
	"github.com/tfprovidervet/tfprovidervet/provider"
)

func (r *Recorder) wait(c *eval.Call) {
	r.Callback.Calls = append(r.Callback.Calls, &provider.Call{Step: r.Step(), Name: c.String(), Waits: true})
}

// retry runs the SDK's retry loops as their last round.
func (r *Recorder) retry(c *eval.Call) eval.Value {
	m := r.M
	switch c.Name {
	case "Retry", "RetryContext":
		r.wait(c)
		return m.Call(c.Arg(len(c.Args) - 1))
	case "RetryableError", "NonRetryableError":
		// The error keeps its identity, so that the caller's tests of it mean what they say.
		return m.Map(c.Arg(0), func(err eval.Value) eval.Value {
			if m.IsNil(err) == eval.Bool(false) {
				return err
			}
			return m.NewError(c)
		})
	case "WaitForState", "WaitForStateContext":
		r.wait(c)
		refreshed := m.Call(m.Load(m.FieldAddr(c.Arg(0), "Refresh", nil), nil))
		if !m.Alive() {
			return eval.Nil{}
		}
		timeout := m.NewSymbol(eval.OpMixed, c.Result.Args[1])
		err := m.Extract(refreshed, 2, c.Result.Args[1])
		return eval.NewTuple(m.Extract(refreshed, 0, c.Result.Args[0]), m.Either(m.IsNil(err), timeout, err))
	}
	return nil
}
