package rewrite

import (
	"go/ast"
	"go/token"
	"go/types"
	"iter"
	"slices"

	"golang.org/x/tools/go/ast/edge"
	"golang.org/x/tools/go/ast/inspector"
)

// local returns the variable of a function that an expression names, or nil.
func (f *File) local(e ast.Expr) types.Object {
	if name, ok := ast.Unparen(e).(*ast.Ident); ok && name.Name != "_" {
		if v, ok := f.info.ObjectOf(name).(*types.Var); ok && v.Pkg() == f.pkg && !v.IsField() && v.Parent() != f.pkg.Scope() {
			return v
		}
	}
	return nil
}

// mentionsOf yields the places where a local variable is named, starting with its declaration.
func (f *File) mentionsOf(variable types.Object) iter.Seq[inspector.Cursor] {
	return func(yield func(inspector.Cursor) bool) {
		declaration, _ := f.root.FindByPos(variable.Pos(), variable.Pos()+1)
		fn, ok := functionAt(declaration)
		if !ok {
			return
		}
		for c, name := range nodes[*ast.Ident](fn.Cursor) {
			if f.info.ObjectOf(name) == variable && !yield(c) {
				return
			}
		}
	}
}

// usesOf is mentionsOf without the declaration.
func (f *File) usesOf(variable types.Object) []inspector.Cursor {
	return slices.DeleteFunc(slices.Collect(f.mentionsOf(variable)), func(c inspector.Cursor) bool { return c.Node().Pos() == variable.Pos() })
}

// An assignment gives a variable a value, or one of the results of a call.
type assignment struct {
	inspector.Cursor
	Value ast.Expr
}

// lastAssignment returns the assignment to a variable that is written last before pos.
func (f *File) lastAssignment(variable types.Object, pos token.Pos) (last assignment, found bool) {
	for c := range f.mentionsOf(variable) {
		if stmt, ok := c.Parent().Node().(*ast.AssignStmt); ok && c.ParentEdgeKind() == edge.AssignStmt_Lhs && stmt.End() <= pos {
			last, found = assignment{c.Parent(), stmt.Rhs[min(c.ParentEdgeIndex(), len(stmt.Rhs)-1)]}, true
		}
	}
	return last, found
}

// isVisible reports whether the name of a variable means that variable at pos.
func (f *File) isVisible(variable types.Object, pos token.Pos) bool {
	_, meant := f.pkg.Scope().Innermost(pos).LookupParent(variable.Name(), pos)
	return meant == variable
}

// canRepeat reports whether an expression can be written again at pos, with the same value and no other effect.
func (f *File) canRepeat(e ast.Expr, pos token.Pos) bool {
	from, to := min(pos, e.Pos()), max(pos, e.Pos())
	differs := func(name *ast.Ident) bool {
		variable := f.local(name)
		if variable == nil {
			return false
		}
		last, assigned := f.lastAssignment(variable, to)
		return !f.isVisible(variable, pos) || assigned && last.Node().End() > from
	}
	mayAct := func(call *ast.CallExpr) bool {
		_, name, _ := methodCall(call)
		return !slices.Contains([]string{"Get", "GetAttr", "GetRawConfig", "GetRawPlan", "Sprintf", "Itoa"}, name)
	}
	return !contains(e, differs) && !contains(e, mayAct)
}

// parameterWith returns the name of a parameter that has a field, if it can be used at pos.
func (f *File) parameterWith(fn function, field string, pos token.Pos) *ast.Ident {
	for _, group := range fn.Params.List {
		for _, name := range group.Names {
			if variable := f.local(name); variable != nil && f.has(name, field) && f.isVisible(variable, pos) {
				return name
			}
		}
	}
	return nil
}
