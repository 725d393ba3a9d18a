package rewrite

import (
	"go/ast"
	"go/constant"
	"go/types"
	"iter"

	"golang.org/x/tools/go/ast/inspector"
	"golang.org/x/tools/go/types/typeutil"
)

// nodes yields the nodes of a type in and below a cursor.
func nodes[N ast.Node](in inspector.Cursor) iter.Seq2[inspector.Cursor, N] {
	return func(yield func(inspector.Cursor, N) bool) {
		for c := range in.Preorder() {
			if node, ok := c.Node().(N); ok && !yield(c, node) {
				return
			}
		}
	}
}

// usesOf yields the places in a function where a variable of it is named after its declaration.
func (f *File) usesOf(variable types.Object) iter.Seq[inspector.Cursor] {
	return func(yield func(inspector.Cursor) bool) {
		declaration, _ := f.root.FindByPos(variable.Pos(), variable.Pos()+1)
		for function := range declaration.Enclosing((*ast.FuncDecl)(nil), (*ast.FuncLit)(nil)) {
			for c, name := range nodes[*ast.Ident](function) {
				if f.info.Uses[name] == variable && !yield(c) {
					return
				}
			}
			return
		}
	}
}

// local returns the variable of a function that an expression names, or nil.
func (f *File) local(e ast.Expr) types.Object {
	if name, ok := ast.Unparen(e).(*ast.Ident); ok {
		if v, ok := f.info.ObjectOf(name).(*types.Var); ok && v.Pkg() == f.pkg && !v.IsField() && v.Parent() != f.pkg.Scope() {
			return v
		}
	}
	return nil
}

// callee returns the package and the name of the function or method that is called, if they are known.
func (f *File) callee(call *ast.CallExpr) (pkg, name string) {
	if fn, ok := typeutil.Callee(f.info, call).(*types.Func); ok && fn.Pkg() != nil {
		return fn.Pkg().Path(), fn.Name()
	}
	return "", ""
}

func (f *File) constantText(e ast.Expr) (string, bool) {
	if value := f.info.Types[e].Value; value != nil && value.Kind() == constant.String {
		return constant.StringVal(value), true
	}
	return "", false
}

func is[T types.Type](t types.Type) bool {
	_, ok := t.Underlying().(T)
	return ok
}
