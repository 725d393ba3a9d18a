package flow

import (
	"slices"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/internal/eval"
	"github.com/tfprovidervet/tfprovidervet/internal/ir"
	"github.com/tfprovidervet/tfprovidervet/provider"
)

// Sites translates the evaluator's places, sharing the calls that lead to them.
type Sites struct{ known map[eval.Site]*provider.Site }

// NewSites returns an empty translator.
func NewSites() *Sites { return &Sites{map[eval.Site]*provider.Site{}} }

// Site translates a place. It returns nil for the zero site.
func (s *Sites) Site(site eval.Site) *provider.Site {
	if site.Frame == nil {
		return nil
	}
	out := s.known[site]
	if out == nil {
		fn := site.Frame.Func
		out = Declared(fn.Package(), site.Pos)
		out.Func, out.Caller, out.Closure = FuncName(fn), s.Site(site.Frame.Caller), s.Site(site.Frame.Made)
		s.known[site] = out
	}
	return out
}

// Declared returns a place that no call leads to.
func Declared(pkg *ir.Package, pos ir.Pos) *provider.Site {
	return &provider.Site{Position: pkg.Position(pos), Package: pkg.Path}
}

// FuncSite returns the place of a function's declaration.
func FuncSite(fn *ir.Func) *provider.Site {
	site := Declared(fn.Package(), fn.Pos)
	site.Func = FuncName(fn)
	return site
}

// FuncName names a function, or the one that a literal stands in.
func FuncName(fn *ir.Func) string {
	name, _, _ := strings.Cut(fn.Name, "$")
	if fn.Recv != "" {
		return fn.Recv + "." + name
	}
	return name
}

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
	case eval.IsStandard(s.Call.Pkg) && s.Call.Body == nil && len(s.Args) > 0:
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

// whereWritten returns the innermost call on the way to site whose function has the name among its constants.
func whereWritten(site eval.Site, name string) eval.Site {
	for ; site.Frame != nil; site = site.Frame.Caller {
		fn := site.Frame.Func
		for _, operand := range fn.Operands {
			if operand < ir.None && slices.Contains(strings.Split(fn.Package().Consts[operand.ConstIndex()].String, "."), name) {
				return site
			}
		}
	}
	return site
}

// maxRelaySize is the size up to which a function may be a mere wrapper.
const maxRelaySize = 200

// MarkRelays marks the small functions on the way to site that were handed the key by a caller.
func (s *Sites) MarkRelays(site eval.Site, key string) {
	if site.Frame == nil || len(site.Frame.Func.Operands) > maxRelaySize {
		return
	}
	for written := whereWritten(site, key); written.Frame != nil && site != written; site = site.Frame.Caller {
		if len(site.Frame.Func.Operands) > maxRelaySize {
			return
		}
		s.Site(site).Relays = true
	}
}
