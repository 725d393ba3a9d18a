package flow

import (
	"github.com/tfprovidervet/tfprovidervet/internal/eval"
	"github.com/tfprovidervet/tfprovidervet/internal/ir"
	"github.com/tfprovidervet/tfprovidervet/internal/sdkpath"
	"github.com/tfprovidervet/tfprovidervet/provider"
)

// Gap explains why v is not known. What says which part of the schema it is.
func (s *Sites) Gap(what string, v eval.Value, fallback *provider.Site) *provider.Gap {
	gap := &provider.Gap{Site: fallback, Reason: what + " depends on a value that is not known"}
	seen := map[*eval.Symbol]bool{}
	for work := []eval.Value{v}; len(work) > 0 && len(seen) < maxOriginSymbols; work = work[1:] {
		if _, isChoice := work[0].(*eval.Choice); isChoice {
			gap.Reason = what + " depends on a condition that is not known"
			work = append(append(work, eval.Leaves(work[0])...), eval.Deciders(work[0])...)
		}
		symbol, ok := eval.Unbox(work[0]).(*eval.Symbol)
		if !ok || seen[symbol] {
			continue
		}
		seen[symbol] = true
		if cause := causeOf(symbol); cause != "" {
			gap.Reason = what + " depends on " + cause
			if site := s.Site(symbol.Site); site != nil {
				gap.Site = site
			}
			break
		}
		work = append(work, symbol.Args...)
	}
	return gap
}

func causeOf(s *eval.Symbol) string {
	switch {
	case s.Op == eval.OpGlobal:
		return "the variable " + ir.Ref{Pkg: string(s.Args[0].(eval.Str)), Name: string(s.Args[1].(eval.Str))}.String()
	case s.Op == eval.OpGiven:
		return "an argument that is not known"
	case s.Op == eval.OpCounter:
		return "a loop whose rounds are not known"
	case s.Type != nil && s.Type.Pkg == "reflect":
		return "reflection"
	case s.Op != eval.OpCall:
		return ""
	case s.Call.Pkg == "reflect":
		return "reflection"
	case s.Call.Pkg == "os":
		return "the environment"
	case sdkpath.IsStandard(s.Call.Pkg) && s.Call.Body == nil && len(s.Args) > 0:
		return "" // what it was given says more
	}
	return describeCall(s.Call)
}

func describeCall(c *eval.Call) string {
	switch {
	case c.Name == "":
		return "a function value that is not known"
	case c.Refusal != "":
		return c.String() + ", which " + string(c.Refusal)
	}
	return c.String() + ", which is not followed"
}
