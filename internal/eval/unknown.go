package eval

import (
	"slices"

	"github.com/tfprovidervet/tfprovidervet/internal/ir"
)

// Result returns the unknown result of a call that went into the things in reach.
func (m *Machine) Result(c *Call, reach *Reach) *Symbol {
	return &Symbol{Op: OpCall, Call: c, Type: c.Result, Args: reach.Symbols, Marks: reach.Marks, Site: c.Site}
}

// Pure returns the result of a call without effects. The same call on the same symbol gives the same result.
func (m *Machine) Pure(c *Call) *Symbol { return m.PureIn(c, m.Reach(false, c.Args...)) }

// PureIn is [Machine.Pure] for a caller that has the reach of the arguments.
func (m *Machine) PureIn(c *Call, reach *Reach) *Symbol {
	if len(reach.Symbols) == 0 || len(reach.targets) > 0 {
		return m.Result(c, reach)
	}
	first := reach.Symbols[0].(*Symbol)
	for _, earlier := range first.calls[max(0, len(first.calls)-maxRemembered):] {
		if earlier.Call.Ref == c.Ref && slices.EqualFunc(earlier.Call.Args, c.Args, same) {
			return earlier
		}
	}
	result := m.Result(c, reach)
	first.calls = append(first.calls, result)
	return result
}

// Callbacks returns the functions that an unknown call may run.
func Callbacks(c *Call, reach *Reach) []*Closure {
	if c.Refusal != "" {
		return loopBodies(c)
	}
	return reach.Closures
}

// loopBodies returns what a refused function is still taken to call: the body of a loop over an iterator that works by
// reflection. Its other functions are more of the same machinery, and other refusals are meant to end the work.
func loopBodies(c *Call) []*Closure {
	if c.Refusal == Reflective && len(c.Body.Params) == 1 {
		if body, ok := c.Args[0].(*Closure); ok && body.Body != nil && !body.Body.Reflects {
			return []*Closure{body}
		}
	}
	return nil
}

// Overwrite makes the memory in reach unknown, as written by the call that gave result.
func (m *Machine) Overwrite(reach *Reach, result *Symbol) {
	for _, target := range reach.targets {
		if !m.Alive() {
			return
		}
		switch target := target.(type) {
		case *Ptr:
			var t *ir.Type
			if target.parent == nil {
				t = m.objects[target.Object].Type
			}
			m.storeAliased(target, m.NewSymbol(OpWritten, t, result))
		case Slice:
			if list := m.List(target); list.Order != nil && list.Order.Random {
				m.markSorted(target, true)
			}
		case Map:
			unknown := m.NewSymbol(OpWritten, nil, result)
			dict := m.editable(target)
			for i := range dict.Entries {
				dict.Entries[i].Present = m.Derive(OpHas, unknown, dict.Entries[i].Key, nil)
			}
			dict.Rest = m.dictOrUnknown(unknown, unknown).Rest
		}
	}
}
