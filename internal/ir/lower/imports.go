package lower

import (
	"go/ast"
	"go/token"
	"go/types"

	"golang.org/x/tools/go/ssa"
)

// createImports gives prog the functions and variables of other packages that pkg uses. Left to itself,
// go/ssa creates every member and method of each import, and a cloud's client has tens of thousands.
func createImports(prog *ssa.Program, pkg *types.Package, info *types.Info) {
	used := map[*types.Package]*ast.ValueSpec{}
	for _, imported := range pkg.Imports() {
		used[imported] = new(ast.ValueSpec)
	}
	defined := &types.Info{Defs: map[*ast.Ident]types.Object{}}
	seen := map[types.Object]bool{}
	for _, object := range info.Uses {
		if owner := object.Pkg(); owner != pkg && used[owner] != nil && object.Parent() == owner.Scope() && !seen[object] {
			name := ast.NewIdent(object.Name())
			seen[object], defined.Defs[name], used[owner].Names = true, object, append(used[owner].Names, name)
		}
	}
	for imported, names := range used {
		// Of a constant declaration, go/ssa takes the objects that the names define, and no syntax.
		list := &ast.File{Decls: []ast.Decl{&ast.GenDecl{Tok: token.CONST, Specs: []ast.Spec{names}}}}
		prog.CreatePackage(imported, []*ast.File{list}, defined, true)
	}
}
