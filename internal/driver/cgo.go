package driver

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/internal/sdkpath"
)

// cgoPackage is never run through cgo here. The type checker accepts whatever is taken from it, and gives that no type.
const cgoPackage = "C"

// lacksCType recognises the errors that only follow from that.
func lacksCType(err error) bool { return strings.Contains(err.Error(), "invalid type") }

// dropUsesOfC removes the function bodies and initialisers in which something has no type, since SSA cannot be built
// for those. They are then code that is not followed. It returns an error where that may lose a resource.
func (r *Run) dropUsesOfC(u *unit, pkg checked) (lost []error) {
	if !pkg.nearC || !u.role.Followed() {
		return nil
	}
	untyped := map[ast.Node]bool{}
	for id, object := range pkg.info.Uses {
		if name, ok := object.(*types.PkgName); ok && name.Imported().Path() == cgoPackage || !ok && restsOnC(object) {
			untyped[id] = true
		}
	}
	if len(untyped) == 0 {
		return nil
	}
	drop := func(code ast.Node, matters bool) (dropped bool) {
		for node := range ast.Preorder(code) {
			literal, ok := node.(*ast.CompositeLit)
			dropped, matters = dropped || untyped[node], matters || ok && isResource(pkg.info.TypeOf(literal))
		}
		if dropped && matters {
			lost = append(lost, fmt.Errorf("%s: what is set up here is not seen, because the same code uses C; move that use to a function of its own", r.fset.Position(code.Pos())))
		}
		return dropped
	}
	for _, file := range pkg.files {
		for _, decl := range file.Decls {
			if fn, ok := decl.(*ast.FuncDecl); ok && fn.Body != nil && drop(fn.Body, u.role == sdkpath.Provider && fn.Name.Name == "init") {
				fn.Body = nil
			}
		}
	}
	var order []*types.Initializer
	for _, init := range pkg.info.InitOrder {
		if !drop(init.Rhs, false) {
			order = append(order, init)
			continue
		}
		for _, variable := range init.Lhs {
			order = append(order, unknownInitializer(pkg.info, variable))
		}
	}
	pkg.info.InitOrder = order
	return lost
}

// unknownInitializer receives a variable's value from a channel. Without any, it would seem to be zero.
func unknownInitializer(info *types.Info, variable *types.Var) *types.Initializer {
	channel := &ast.Ident{NamePos: variable.Pos(), Name: "nil"}
	receive := &ast.UnaryExpr{OpPos: variable.Pos(), Op: token.ARROW, X: channel}
	info.Uses[channel] = types.Universe.Lookup("nil")
	info.Types[channel] = types.TypeAndValue{Type: types.NewChan(types.RecvOnly, variable.Type())}
	info.Types[receive] = types.TypeAndValue{Type: variable.Type()}
	return &types.Initializer{Lhs: []*types.Var{variable}, Rhs: receive}
}

func isResource(t types.Type) bool {
	named, ok := types.Unalias(t).(*types.Named)
	return ok && named.Obj().Name() == "Resource" && sdkpath.IsSchema(named.Obj().Pkg().Path())
}

// restsOnC reports whether an expression can be left without a type by its use of the object.
func restsOnC(object types.Object) bool {
	switch object.(type) {
	case *types.Builtin, *types.Label:
		return false // they never have a type
	}
	return isInvalid(object.Type())
}

// isInvalid does not look inside named types: the use of a field is judged by itself.
func isInvalid(t types.Type) bool {
	switch t := types.Unalias(t).(type) {
	case *types.Basic, *types.Named:
		return t.Underlying() == types.Typ[types.Invalid]
	case *types.Map:
		return isInvalid(t.Key()) || isInvalid(t.Elem())
	case interface{ Elem() types.Type }:
		return isInvalid(t.Elem())
	case *types.Signature:
		return isInvalid(t.Params()) || isInvalid(t.Results())
	case *types.Tuple:
		for v := range t.Variables() {
			if isInvalid(v.Type()) {
				return true
			}
		}
	}
	return false
}
