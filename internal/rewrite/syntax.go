package rewrite

import (
	"go/ast"
	"go/constant"
	"go/token"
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

// contains reports whether a node of a type in or below root matches.
func contains[N ast.Node](root ast.Node, match func(N) bool) bool {
	for node := range ast.Preorder(root) {
		if node, ok := node.(N); ok && match(node) {
			return true
		}
	}
	return false
}

func encloses(outer ast.Node, pos token.Pos) bool { return outer.Pos() <= pos && pos < outer.End() }

// A function is a declaration or a literal, with a body.
type function struct {
	inspector.Cursor
	*ast.FuncType
	Body *ast.BlockStmt
}

// functionAt returns the innermost function around a node.
func functionAt(c inspector.Cursor) (function, bool) {
	for outer := range c.Enclosing() {
		switch node := outer.Node().(type) {
		case *ast.FuncDecl:
			return function{outer, node.Type, node.Body}, node.Body != nil
		case *ast.FuncLit:
			return function{outer, node.Type, node.Body}, true
		}
	}
	return function{}, false
}

// A statement is a member of a block or of a case.
type statement struct {
	inspector.Cursor
	Stmt          ast.Stmt
	Before, After []ast.Stmt
}

// statementAt returns the innermost statement around a node.
func statementAt(c inspector.Cursor) (statement, bool) {
	for outer := range c.Enclosing() {
		var list []ast.Stmt
		switch parent := outer.Parent().Node().(type) {
		case *ast.BlockStmt:
			list = parent.List
		case *ast.CaseClause:
			list = parent.Body
		}
		for i, stmt := range list {
			if stmt == outer.Node() {
				return statement{outer, stmt, list[:i], list[i+1:]}, true
			}
		}
	}
	return statement{}, false
}

// branch returns the if statement in whose body or else block the statement stands, or nil.
func (s statement) branch() *ast.IfStmt {
	branch, _ := s.Parent().Parent().Node().(*ast.IfStmt)
	return branch
}

func (s statement) isConditional() bool {
	_, inCase := s.Parent().Node().(*ast.CaseClause)
	return inCase || s.branch() != nil
}

// leaves reports whether a statement can go elsewhere than to the next.
func leaves(stmt ast.Stmt) bool {
	return contains(stmt, func(*ast.ReturnStmt) bool { return true }) || contains(stmt, func(*ast.BranchStmt) bool { return true })
}

// operands splits a chain of && or of ||.
func operands(e ast.Expr, op token.Token) []ast.Expr {
	if binary, ok := ast.Unparen(e).(*ast.BinaryExpr); ok && binary.Op == op {
		return append(operands(binary.X, op), operands(binary.Y, op)...)
	}
	return []ast.Expr{ast.Unparen(e)}
}

// callee returns the package and the name of the function or method that is called, if they are known.
func (f *File) callee(call *ast.CallExpr) (pkg, name string) {
	if fn, ok := typeutil.Callee(f.info, call).(*types.Func); ok && fn.Pkg() != nil {
		return fn.Pkg().Path(), fn.Name()
	}
	return "", ""
}

// methodCall takes a call of the form receiver.name(args) apart.
func methodCall(node ast.Node) (receiver ast.Expr, name string, args []ast.Expr) {
	if call, ok := node.(*ast.CallExpr); ok {
		if selector, ok := call.Fun.(*ast.SelectorExpr); ok {
			return selector.X, selector.Sel.Name, call.Args
		}
	}
	return nil, "", nil
}

func (f *File) constantText(e ast.Expr) (string, bool) {
	if value := f.info.Types[e].Value; value != nil && value.Kind() == constant.String {
		return constant.StringVal(value), true
	}
	return "", false
}

// has reports whether a value has a field or a method.
func (f *File) has(e ast.Expr, name string) bool {
	t := f.info.TypeOf(e)
	if t == nil {
		return false
	}
	member, _, _ := types.LookupFieldOrMethod(t, true, f.pkg, name)
	return member != nil
}

func is[T types.Type](t types.Type) bool {
	_, ok := t.Underlying().(T)
	return ok
}
