package rewrite

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/ast/edge"
	"golang.org/x/tools/go/ast/inspector"

	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/fix"
)

// skipCheck narrows the condition of the if statement that makes the error, and so leaves the other checks in force.
func (f *File) skipCheck(cure fix.SkipCheck) *analysis.SuggestedFix {
	at := f.at(cure.Site)
	stmt, ok := statementAt(at)
	if !ok {
		return nil
	}
	check := stmt.branch()
	if check == nil || check.Else != nil || !f.onlyChecks(check.Body) || !types.AssignableTo(f.info.TypeOf(check.Cond), types.Typ[types.Bool]) {
		return nil
	}
	fn, _ := functionAt(at)
	t := &tracer{f, fn, cure.Attribute}
	readings := t.readingsIn(check.Cond)
	if len(readings) == 0 || slices.ContainsFunc(readings, func(r reading) bool { return t.test(r, cure.When) != t.test(readings[0], cure.When) }) {
		return nil
	}
	first, test := readings[0], t.test(readings[0], cure.When)
	if test == "" || first.conditional || !f.canRepeat(first.holder, check.Cond.Pos()) || first.key != nil && !f.canRepeat(first.key, check.Cond.Pos()) || t.isReliedOnAfter(check) {
		return nil
	}
	message := fmt.Sprintf("Skip the check if %q is %s", cure.Attribute.Path, absences[cure.When].word)
	if question := strings.TrimPrefix(test, "!"); contains(check.Cond, func(call *ast.CallExpr) bool { return f.text(call) == question }) {
		return suggest(message, f.dropUnknown(check, f.text(first.holder))...)
	}
	return suggest(message, t.narrow(check.Cond, test, false)...)
}

// dropUnknown shortens "v.IsNull() || v.IsUnknown()", which is written for "missing", unless the error speaks of being known.
func (f *File) dropUnknown(check *ast.IfStmt, value string) []analysis.TextEdit {
	if strings.Contains(strings.ToLower(f.text(check.Body)), "known") {
		return nil
	}
	null, unknown := value+".IsNull()", value+".IsUnknown()"
	for node := range ast.Preorder(check.Cond) {
		if not, ok := node.(*ast.UnaryExpr); ok && not.Op == token.NOT && strings.Contains(f.text(not), unknown) {
			break
		}
		e, ok := node.(ast.Expr)
		if !ok {
			continue
		}
		if pair := f.text(ast.Unparen(e)); pair == null+" || "+unknown || pair == unknown+" || "+null {
			return []analysis.TextEdit{f.replace(e.Pos(), e.End(), null)}
		}
	}
	return nil
}

// narrow puts the test right before each part of a condition that looks at the value, and so behind any test for nil.
func (t *tracer) narrow(cond ast.Expr, test string, needsParens bool) []analysis.TextEdit {
	if len(t.readingsIn(cond)) == 0 {
		return nil
	}
	switch cond := cond.(type) {
	case *ast.ParenExpr:
		if t.isAllAboutIt(cond.X) {
			return []analysis.TextEdit{t.insert(cond.Pos(), test+" && ")}
		}
		return t.narrow(cond.X, test, false)
	case *ast.BinaryExpr:
		switch {
		case cond.Op == token.LAND && len(t.readingsIn(cond.X)) > 0:
			return t.narrow(cond.X, test, false)
		case cond.Op == token.LAND:
			return t.narrow(cond.Y, test, false)
		case cond.Op == token.LOR && t.isAllAboutIt(cond):
			return []analysis.TextEdit{t.insert(cond.Pos(), test+" && ("), t.insert(cond.End(), ")")}
		case cond.Op == token.LOR:
			return append(t.narrow(cond.X, test, true), t.narrow(cond.Y, test, true)...)
		}
	}
	switch {
	case t.testsNil(cond) && !contains(cond, t.isError):
		return []analysis.TextEdit{{}} // as in !(p == nil || p.Field...), where the test would come too early
	case needsParens:
		return []analysis.TextEdit{t.insert(cond.Pos(), "("+test+" && "), t.insert(cond.End(), ")")}
	}
	return []analysis.TextEdit{t.insert(cond.Pos(), test+" && ")}
}

// isAllAboutIt reports whether each alternative of a condition looks at the value, so that one test can stand before them all.
func (t *tracer) isAllAboutIt(cond ast.Expr) bool {
	return !t.testsNil(cond) && !slices.ContainsFunc(operands(cond, token.LOR), func(e ast.Expr) bool { return len(t.readingsIn(e)) == 0 })
}

func (f *File) isError(name *ast.Ident) bool {
	variable := f.local(name)
	return variable != nil && types.Identical(variable.Type(), errorType)
}

func (f *File) testsNil(e ast.Expr) bool {
	return contains(e, func(test *ast.BinaryExpr) bool { return f.info.Types[test.Y].IsNil() })
}

// onlyChecks reports whether a statement does nothing but test values and report errors.
func (f *File) onlyChecks(stmt ast.Stmt) bool {
	switch stmt := stmt.(type) {
	case nil, *ast.BranchStmt:
		return true
	case *ast.BlockStmt:
		return !slices.ContainsFunc(stmt.List, func(inner ast.Stmt) bool { return !f.onlyChecks(inner) })
	case *ast.IfStmt:
		return f.onlyChecks(stmt.Body) && f.onlyChecks(stmt.Else)
	case *ast.ReturnStmt:
		return !contains(stmt, func(call *ast.CallExpr) bool { _, name := f.callee(call); return slices.Contains(planEdits, name) })
	case *ast.AssignStmt:
		return stmt.Tok == token.DEFINE
	case *ast.ExprStmt:
		_, name, _ := methodCall(stmt.X)
		return name == "AddError" || name == "AddAttributeError" || name == "Append" && !contains(stmt, func(s *ast.SelectorExpr) bool { return s.Sel.Name == "Plan" })
	}
	return false
}

var planEdits = []string{"SetNew", "SetNewComputed", "ForceNew", "Clear"}

// isReliedOnAfter reports whether later code may count on the check, as list[0] does on one for an empty list.
func (t *tracer) isReliedOnAfter(check *ast.IfStmt) bool {
	for c, e := range nodes[ast.Expr](t.fn.Cursor) {
		if e.Pos() >= check.End() && c.ParentEdgeKind() != edge.AssignStmt_Lhs && len(t.readingsAt(e)) > 0 && !t.isOnlyTested(c) {
			return true
		}
	}
	return false
}

func (t *tracer) isOnlyTested(use inspector.Cursor) bool {
	stmt, ok := statementAt(use)
	typ := t.info.TypeOf(use.Node().(ast.Expr))
	if _, returns := stmt.Stmt.(*ast.ReturnStmt); !ok || returns && !stmt.isConditional() || !t.onlyChecks(stmt.Stmt) {
		return false
	}
	return t.attribute.Type.IsPrimitive() && !is[*types.Pointer](typ) && !is[*types.Slice](typ) &&
		!contains(stmt.Stmt, func(e *ast.IndexExpr) bool { return encloses(e.X, use.Node().Pos()) }) &&
		!contains(stmt.Stmt, func(e *ast.SliceExpr) bool { return encloses(e, use.Node().Pos()) }) &&
		!contains(stmt.Stmt, func(e *ast.BinaryExpr) bool {
			return (e.Op == token.QUO || e.Op == token.REM) && encloses(e.Y, use.Node().Pos())
		})
}

// test returns the expression that holds unless the value is absent in the given way, or "" if there is none.
func (t *tracer) test(r reading, absent provider.ConditionKind) string {
	switch {
	case r.key == nil:
		return "!" + t.text(r.holder) + "." + absences[absent].method + "()"
	case absent == provider.IsUnknown:
		return t.text(r.holder) + ".NewValueKnown(" + t.text(r.key) + ")"
	}
	return ""
}
