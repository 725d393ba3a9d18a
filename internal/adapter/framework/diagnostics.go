package framework

import (
	"slices"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/internal/eval"
	"github.com/tfprovidervet/tfprovidervet/internal/sdkpath"
	"github.com/tfprovidervet/tfprovidervet/provider"
)

// A diagnosticTag marks a diagnostic that the provider made.
type diagnosticTag struct {
	isError bool
	refusal *refusal // set if a decoding made it
}

func (diagnosticTag) IsTag() {}

const severityError = eval.Int(1)

func (d *domain) hasError(diagnostics eval.Value) eval.Value {
	return d.HasError(diagnostics, func(diagnostic eval.Value) eval.Value {
		if s, ok := eval.Unbox(diagnostic).(*eval.Symbol); ok {
			if isSurelyError(s) {
				return eval.Bool(true)
			}
			if _, isWarning := s.Tag.(diagnosticTag); isWarning {
				return eval.Bool(false)
			}
			return d.M.Derive(eval.OpQuery, s, eval.Int(provider.HasError), nil)
		}
		if diagnostic == (eval.Nil{}) {
			return eval.Bool(false)
		}
		if own, ok := diagnostic.(*eval.Iface); ok && d.M.Method(own.Type, "Severity") != nil {
			return d.M.Equal(d.M.Invoke(own, "Severity"), severityError)
		}
		return d.M.NewSymbol(eval.OpMixed, nil)
	})
}

// isSurelyError recognises an error diagnostic, and what stands for one of too many errors to keep apart.
func isSurelyError(v eval.Value) bool {
	s, ok := eval.Unbox(v).(*eval.Symbol)
	if !ok {
		return false
	}
	if s.Op == eval.OpCall && sdkpath.IsValidatorDiag(s.Call.Pkg) {
		return true
	}
	if s.Tag == nil && s.Op == eval.OpMixed && s.NonNil && len(s.Args) > 0 &&
		!slices.ContainsFunc(s.Args, func(arg eval.Value) bool { return !isSurelyError(arg) }) {
		s.Tag = diagnosticTag{isError: true} // so that each is walked once
	}
	tag, _ := s.Tag.(diagnosticTag)
	return tag.isError
}

func (d *domain) diagnosticsCall(c *eval.Call) eval.Value {
	m := d.M
	add := func(more eval.Value) eval.Value {
		if target, ok := c.Arg(0).(*eval.Ptr); ok && d.response != nil && target.Object == d.response.Object {
			d.deliver(more)
		} else if m.IsUntraced(c.Arg(0)) {
			d.Communicated([]eval.Value{more}) // the pointer may be that of the response
		}
		m.Store(c.Arg(0), m.Append(m.Load(c.Arg(0), nil), more, nil))
		return eval.Nil{}
	}
	diagnostic := func() eval.Value {
		if !strings.Contains(c.Name, "Error") {
			return m.Given(diagnosticTag{}, 0)
		}
		made := d.NewDiagnostic(c)
		made.Tag = diagnosticTag{isError: true}
		return made
	}
	switch {
	case c.Name == "HasError":
		self := c.Arg(0)
		if p, ok := self.(*eval.Ptr); ok {
			self = m.Load(p, nil)
		}
		return d.hasError(self)
	case c.Name == "Append":
		return add(c.Arg(1))
	case strings.HasPrefix(c.Name, "Add"):
		return add(m.NewSlice(nil, &eval.List{Elems: []eval.Value{diagnostic()}}))
	case strings.HasPrefix(c.Name, "New"):
		return diagnostic()
	case c.Name == "Contains", c.Name == "Equal":
		d.Reported(c.Arg(1)) // it was made to be compared, and not to be shown
	case c.Name == "WithPath":
		return c.Arg(1)
	case c.Name == "Errors":
		return c.Arg(0)
	}
	return nil
}
