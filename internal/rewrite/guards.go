package rewrite

import (
	"go/ast"
	"go/token"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/ast/edge"
	"golang.org/x/tools/go/ast/inspector"
)

// A guard is one test in the condition of an if statement, which stands between the code and a use.
type guard struct {
	*ast.IfStmt
	test ast.Expr
	// exits says that the use comes after the statement, which leaves if the test holds. Otherwise the use needs it to hold.
	exits bool
}

// guardsOf returns the tests behind which a use always happens, the nearest first. Making
// one of them stricter changes only the runs that would have reached the use.
func guardsOf(use inspector.Cursor) (guards []guard) {
	add := func(branch *ast.IfStmt, op token.Token) {
		for _, test := range operands(branch.Cond, op) {
			if test.End() <= use.Node().Pos() {
				guards = append(guards, guard{branch, test, op == token.LOR})
			}
		}
	}
	stmt, ok := statementAt(use)
	if !ok {
		return nil
	}
	if branch, ok := stmt.Stmt.(*ast.IfStmt); ok && slices.ContainsFunc(operands(branch.Cond, token.LAND), func(test ast.Expr) bool { return encloses(test, use.Node().Pos()) }) {
		add(branch, token.LAND)
	}
	if !runsWith(use, stmt) {
		return guards
	}
	for _, earlier := range slices.Backward(stmt.Before) {
		if branch, ok := earlier.(*ast.IfStmt); ok && branch.Else == nil && endsInExit(branch.Body) {
			add(branch, token.LOR)
		}
		if leaves(earlier) {
			return guards
		}
	}
	if branch := stmt.branch(); branch != nil && branch.Body == stmt.Parent().Node() {
		add(branch, token.LAND)
	}
	return guards
}

// runsWith reports whether an expression is evaluated whenever its statement is.
func runsWith(e inspector.Cursor, stmt statement) bool {
	for c := e; c != stmt.Cursor; c = c.Parent() {
		binary, _ := c.Parent().Node().(*ast.BinaryExpr)
		switch c.ParentEdgeKind() {
		case edge.IfStmt_Else, edge.CaseClause_List, edge.ForStmt_Post:
			return false
		case edge.BinaryExpr_Y:
			if binary.Op == token.LAND || binary.Op == token.LOR {
				return false
			}
		}
	}
	return true
}

func endsInExit(block *ast.BlockStmt) bool {
	if len(block.List) == 0 {
		return false
	}
	switch block.List[len(block.List)-1].(type) {
	case *ast.ReturnStmt, *ast.BranchStmt:
		return true
	}
	return false
}

// tighten adds to a guard the test that must hold for the use, or its opposite. The edit has no position if that is there already.
func (f *File) tighten(g guard, holds, fails string) analysis.TextEdit {
	more := " && " + holds
	if g.exits {
		more = " || " + fails
	}
	if strings.Contains(f.text(g.Cond), more) {
		return analysis.TextEdit{}
	}
	return f.insert(g.test.End(), more)
}
