package rewrite

import (
	"go/ast"
	"go/types"
	"strings"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/ast/edge"
	"golang.org/x/tools/go/ast/inspector"
)

// sendIf puts a pointer into the field of a request only under a condition. A nil there means that it is not sent.
func (f *File) sendIf(value inspector.Cursor, condition string) *analysis.SuggestedFix {
	const message = "Leave an unknown value out of the request"
	stmt, _ := statementAt(value)
	assigned, ok := stmt.Stmt.(*ast.AssignStmt)
	if !ok || len(assigned.Lhs) != 1 || stmt.branch() != nil && strings.Contains(f.text(stmt.branch().Cond), condition) {
		return nil
	}
	if value.ParentEdgeKind() == edge.KeyValueExpr_Value {
		return suggest(message, f.moveOutOfLiteral(value.Parent(), assigned, condition)...)
	}
	field, ok := assigned.Lhs[0].(*ast.SelectorExpr)
	if !ok || assigned.Rhs[0] != value.Node() || f.line(assigned.Pos()) != f.line(assigned.End()) || f.isUsedLater(value, f.text(field)) {
		return nil
	}
	return suggest(message, f.insert(assigned.Pos(), "if "+condition+" {\n"+f.indent(assigned)+"\t"), f.insertLines(assigned.End(), assigned, "}"))
}

// moveOutOfLiteral handles a field of "request := T{...}" that has a line to itself, and no comment that would stay behind.
func (f *File) moveOutOfLiteral(at inspector.Cursor, assigned *ast.AssignStmt, condition string) []analysis.TextEdit {
	entry, literal, request := at.Node().(*ast.KeyValueExpr), at.Parent().Node().(*ast.CompositeLit), f.local(assigned.Lhs[0])
	elements, line := elementsOf(assigned.Rhs[0]), f.line(entry.Pos())
	if request == nil || len(elements) == 0 || elements[0] != literal.Elts[0] || line == f.line(literal.Lbrace) || line == f.line(literal.Rbrace) ||
		!is[*types.Struct](f.info.TypeOf(literal)) || is[*types.Interface](request.Type()) {
		return nil
	}
	above, from, to := f.Tokens.LineStart(line-1), f.Tokens.LineStart(line), f.Tokens.LineStart(line+1)
	field := request.Name() + "." + f.text(entry.Key)
	namesRequest := contains(entry.Value, func(name *ast.Ident) bool { return name.Name == request.Name() })
	if strings.TrimSpace(f.between(from, to)) != f.text(entry)+"," || strings.Contains(f.between(above, from), "//") || namesRequest || f.isUsedLater(at, field) {
		return nil
	}
	return []analysis.TextEdit{
		f.replace(from, to, ""), f.insertLines(assigned.End(), assigned, "if "+condition+" {", "\t"+field+" = "+f.text(entry.Value), "}"),
	}
}

// isUsedLater reports whether the function comes back to a field, and so may follow the pointer.
func (f *File) isUsedLater(than inspector.Cursor, field string) bool {
	fn, _ := functionAt(than)
	return contains(fn.Body, func(other *ast.SelectorExpr) bool { return other.Pos() > than.Node().Pos() && f.text(other) == field })
}
