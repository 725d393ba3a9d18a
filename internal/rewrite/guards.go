package rewrite

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/ast/edge"
	"golang.org/x/tools/go/ast/inspector"

	"github.com/tfprovidervet/tfprovidervet/provider/fix"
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

func (f *File) skipUnknown(cure fix.SkipUnknown) *analysis.SuggestedFix {
	at := f.at(cure.Site)
	receiver, method, _ := methodCall(at.Node())
	if receiver == nil {
		return nil
	}
	value := f.text(receiver)
	known, unknown := "!"+value+".IsUnknown()", value+".IsUnknown()"
	if f.has(receiver, "IsKnown") {
		known, unknown = value+".IsKnown()", "!"+value+".IsKnown()"
	}
	for _, g := range guardsOf(at) {
		testsNull := g.exits && f.text(g.test) == value+".IsNull()" || !g.exits && f.text(g.test) == "!"+value+".IsNull()"
		// What the code does for a null, such as to report it, may be wrong for an unknown.
		actsOnNull := g.Else != nil || g.exits && contains(g.Body, func(*ast.CallExpr) bool { return true })
		// A pointer to a zero value does not fail, so whatever else the test guards has been working.
		guardsMore := strings.HasSuffix(method, "Pointer") && (g.exits || len(g.Body.List) != 1 || contains(g.Body, func(*ast.CompositeLit) bool { return true }))
		if testsNull && !actsOnNull && !guardsMore && (cure.LeftOut || !f.tellsOthers(g, at)) && f.canRepeat(receiver, g.test.End()) {
			return suggest("Skip an unknown value as well as a null one", f.tighten(g, known, unknown))
		}
	}
	return nil
}

// tellsOthers reports whether the guarded code leaves a result, from whose absence other code would conclude that the value is null.
func (f *File) tellsOthers(g guard, use inspector.Cursor) bool {
	fn, _ := functionAt(use)
	if fn.Results != nil && slices.ContainsFunc(fn.Results.List, func(result *ast.Field) bool { return !isFailure(f.info.TypeOf(result.Type)) }) {
		return true
	}
	from, to := g.Body.Pos(), g.Body.End()
	if stmt, _ := statementAt(use); g.exits {
		from, to = g.End(), stmt.Parent().Node().End()
	}
	outlives := func(target ast.Expr) bool {
		return from <= target.Pos() && target.Pos() < to && contains(target, func(name *ast.Ident) bool {
			variable := f.local(name)
			return variable != nil && variable.Pos() < from && !isFailure(variable.Type()) && name.Pos() == target.Pos()
		})
	}
	return contains(fn.Body, func(stmt *ast.AssignStmt) bool { return slices.ContainsFunc(stmt.Lhs, outlives) }) ||
		contains(fn.Body, func(stmt *ast.IncDecStmt) bool { return outlives(stmt.X) }) ||
		contains(fn.Body, func(e *ast.UnaryExpr) bool { return e.Op == token.AND && outlives(e.X) })
}

func isFailure(t types.Type) bool { return types.Identical(t, errorType) || isDiagnostics(t) }
