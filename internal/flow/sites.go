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
