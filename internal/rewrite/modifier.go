package rewrite

import (
	"go/ast"

	"golang.org/x/tools/go/analysis"

	"github.com/tfprovidervet/tfprovidervet/internal/sdkpath"
	"github.com/tfprovidervet/tfprovidervet/provider/fix"
)

// keepNonNullState asks the modifier's own package whether it has the newer function, which is surer than a version.
func (f *File) keepNonNullState(cure fix.KeepNonNullState) *analysis.SuggestedFix {
	const old, replacement = "UseStateForUnknown", "UseNonNullStateForUnknown"
	at := f.at(cure.Site)
	declaration := at.Node()
	if entry, ok := declaration.(*ast.KeyValueExpr); ok {
		declaration = entry.Value
	}
	for _, field := range elementsOf(declaration) {
		entry, ok := field.(*ast.KeyValueExpr)
		if !ok || f.text(entry.Key) != "PlanModifiers" {
			continue
		}
		for _, modifier := range elementsOf(entry.Value) {
			if _, name, _ := methodCall(modifier); name == old {
				selector := modifier.(*ast.CallExpr).Fun.(*ast.SelectorExpr)
				if pkg := f.info.Uses[selector.Sel].Pkg(); sdkpath.InFramework(pkg.Path()) != "" && pkg.Scope().Lookup(replacement) != nil {
					return suggest("Replace "+old+" with "+replacement, f.replace(selector.Sel.Pos(), selector.Sel.End(), replacement))
				}
			}
		}
	}
	return nil
}

func elementsOf(node ast.Node) []ast.Expr {
	if address, ok := node.(*ast.UnaryExpr); ok {
		node = address.X
	}
	if literal, ok := node.(*ast.CompositeLit); ok {
		return literal.Elts
	}
	return nil
}
