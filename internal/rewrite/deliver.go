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

	"github.com/tfprovidervet/tfprovidervet/internal/sdkpath"
	"github.com/tfprovidervet/tfprovidervet/provider/fix"
)

func (f *File) deliver(cure fix.Deliver) *analysis.SuggestedFix {
	at := f.at(cure.Site)
	call, isCall := at.Node().(*ast.CallExpr)
	if !isCall {
		return nil
	}
	stmt, ok := statementAt(at)
	fn, _ := functionAt(at)
	if !ok || !stmt.isConditional() { // an error that is always made is more likely a leftover
		return nil
	}
	standsAlone := at.ParentEdgeKind() == edge.ExprStmt_X && at.Parent() == stmt.Cursor
	switch pkg, name := f.callee(call); {
	case sdkpath.InFramework(pkg) == "diag" && strings.HasPrefix(name, "New") && standsAlone:
		return f.addToResponse(fn, stmt)
	case sdkpath.InFramework(pkg) == "diag" && strings.HasPrefix(name, "Add") && standsAlone:
		return f.copyToResponse(fn, stmt, call)
	case sdkpath.InPluginSDK(pkg) != "diag" || name == "FromErr" && !f.isAnError(at, call.Args[0]):
		return nil
	case standsAlone:
		return f.returnDropped(fn, stmt, call)
	}
	return f.returnCollected(fn, stmt)
}

// isAnError reports whether the argument of FromErr cannot be nil. If it were, the function would end early with a success.
func (f *File) isAnError(at inspector.Cursor, arg ast.Expr) bool {
	if call, ok := arg.(*ast.CallExpr); ok {
		pkg, name := f.callee(call)
		return pkg == "fmt" && name == "Errorf" || pkg == "errors" && name == "New"
	}
	return f.local(arg) != nil && f.local(arg) == f.testedError(at)
}

// returnDropped handles a diag.Errorf(...) that ends a branch, or that only a "return nil" follows.
func (f *File) returnDropped(fn function, stmt statement, call *ast.CallExpr) *analysis.SuggestedFix {
	const hole = "\x00"
	values, ok := f.results(fn, func(t types.Type) string {
		if types.Identical(t, f.info.TypeOf(call)) {
			return hole
		}
		return ""
	})
	before, after, found := strings.Cut("return "+strings.Join(values, ", "), hole)
	if !ok || !found || strings.Contains(after, hole) {
		return nil
	}
	if collected := f.collectedBefore(fn, call); collected != nil {
		before, after = before+"append("+collected.Name()+", ", "...)"+after
	}
	edits := []analysis.TextEdit{f.insert(call.Pos(), before)}
	switch {
	case len(stmt.After) == 1 && f.text(stmt.After[0]) == "return nil" && strings.TrimSpace(f.between(call.End(), stmt.After[0].Pos())) == "":
		edits = append(edits, f.replace(call.End(), stmt.After[0].End(), after))
	case len(stmt.After) > 0:
		return nil
	case after != "":
		edits = append(edits, f.insert(call.End(), after))
	}
	return suggest("Return the diagnostic", edits...)
}

// collectedBefore returns a variable that may hold warnings by the time of the call, and that the function ends by returning.
func (f *File) collectedBefore(fn function, call *ast.CallExpr) types.Object {
	end, ok := fn.Body.List[len(fn.Body.List)-1].(*ast.ReturnStmt)
	if !ok {
		return nil
	}
	for node := range ast.Preorder(end) {
		name, ok := node.(*ast.Ident)
		if !ok {
			continue
		}
		if variable := f.local(name); variable != nil && types.Identical(variable.Type(), f.info.TypeOf(call)) && f.isVisible(variable, call.Pos()) {
			if last, ok := f.lastAssignment(variable, call.Pos()); ok && contains(last.Value, func(*ast.CallExpr) bool { return true }) {
				return variable
			}
		}
	}
	return nil
}

// returnCollected handles "diags = append(diags, ...)" in a function that ends with "return nil".
func (f *File) returnCollected(fn function, stmt statement) *analysis.SuggestedFix {
	assigned, ok := stmt.Stmt.(*ast.AssignStmt)
	if !ok || assigned.Tok != token.ASSIGN || len(assigned.Lhs) != 1 || fn.Results.NumFields() != 1 {
		return nil
	}
	collected, end := f.local(assigned.Lhs[0]), fn.Body.List[len(fn.Body.List)-1]
	if len(stmt.After) > 0 && leaves(stmt.After[len(stmt.After)-1]) {
		end = stmt.After[len(stmt.After)-1]
	}
	if collected == nil || f.text(end) != "return nil" || !f.isVisible(collected, end.Pos()) || !types.Identical(collected.Type(), f.info.TypeOf(fn.Results.List[0].Type)) {
		return nil
	}
	null := end.(*ast.ReturnStmt).Results[0]
	return suggest("Return "+collected.Name(), f.replace(null.Pos(), null.End(), collected.Name()))
}

// addToResponse handles a diag.NewErrorDiagnostic(...) that stands alone.
func (f *File) addToResponse(fn function, stmt statement) *analysis.SuggestedFix {
	response := f.ofResponse(fn, "Diagnostics", stmt.Stmt.Pos())
	if response == "" {
		return nil
	}
	edits := []analysis.TextEdit{f.insert(stmt.Stmt.Pos(), response+".Append("), f.insert(stmt.Stmt.End(), ")")}
	if len(stmt.After) == 0 && fn.Results == nil {
		edits = append(edits, f.insertLines(stmt.Stmt.End(), stmt.Stmt, "return"))
	}
	return suggest("Add the diagnostic to "+response, edits...)
}

// copyToResponse handles diags.AddError(...) on a variable that goes nowhere. The framework's Append leaves out repeats.
func (f *File) copyToResponse(fn function, stmt statement, call *ast.CallExpr) *analysis.SuggestedFix {
	receiver, _, _ := methodCall(call)
	response := f.ofResponse(fn, "Diagnostics", stmt.Stmt.Pos())
	if response == "" || receiver == nil || f.local(receiver) == nil || !isDiagnostics(f.info.TypeOf(receiver)) {
		return nil
	}
	line := response + ".Append(" + f.text(receiver) + "...)"
	if slices.ContainsFunc(stmt.After, func(later ast.Stmt) bool { return f.text(later) == line }) {
		return nil
	}
	return suggest("Add the diagnostic to "+response, f.insertLines(stmt.Stmt.End(), stmt.Stmt, line))
}
