package buildmodel

import (
	"go/ast"
	"go/types"
	"slices"

	"golang.org/x/tools/go/analysis"

	"github.com/tfprovidervet/tfprovidervet/provider"
)

// markUnused finds the resources that the package's own provider leaves out. Not having seen the registration
// is too little, since it may be beyond evaluation: nothing must mention the constructor.
func markUnused(pass *analysis.Pass, files []*ast.File, model *provider.Package) {
	offered, leftOut := map[provider.SDK]int{}, map[provider.SDK]int{}
	for _, r := range slices.Concat(model.Resources, model.Registered) {
		if !r.IsRegistered {
			leftOut[r.SDK]++
		} else if r.Kind != provider.Settings {
			offered[r.SDK]++
		}
	}
	if len(offered) == 0 || len(leftOut) == 0 {
		return
	}
	for _, decl := range unmentioned(pass.TypesInfo, files) {
		start, end := pass.Fset.Position(decl.Pos()), pass.Fset.Position(decl.End())
		for _, r := range model.Resources {
			// A package that exports more than it registers is a library for another provider.
			if r.IsRegistered || offered[r.SDK] == 0 || decl.Name.IsExported() && leftOut[r.SDK] >= offered[r.SDK] {
				continue
			}
			if at := outermost(r.Site); at.Filename == start.Filename && start.Line <= at.Line && at.Line <= end.Line {
				r.IsUnused = true
			}
		}
	}
}

// unmentioned returns the functions with results that the files never name. A method may be called through an interface.
func unmentioned(info *types.Info, files []*ast.File) []*ast.FuncDecl {
	mentioned := map[types.Object]bool{}
	var decls []*ast.FuncDecl
	for _, file := range files {
		for node := range ast.Preorder(file) {
			switch node := node.(type) {
			case *ast.Ident:
				mentioned[info.Uses[node]] = true
			case *ast.FuncDecl:
				if node.Recv == nil && node.Type.Results != nil {
					decls = append(decls, node)
				}
			}
		}
	}
	return slices.DeleteFunc(decls, func(decl *ast.FuncDecl) bool { return mentioned[info.Defs[decl.Name]] })
}

func outermost(site *provider.Site) *provider.Site {
	for site.Caller != nil {
		site = site.Caller
	}
	return site
}
