package rewrite

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/ast/inspector"

	"github.com/tfprovidervet/tfprovidervet/provider/fix"
)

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
	if cure.LeftOut && strings.HasSuffix(method, "Pointer") {
		return f.sendIf(at, known)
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
