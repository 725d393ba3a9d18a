package rewrite

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/ast/inspector"

	"github.com/tfprovidervet/tfprovidervet/internal/sdkpath"
	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/fix"
)

// returnAfter works in the function that holds both the error and the use, either of which may lie in a helper.
func (f *File) returnAfter(cure fix.ReturnAfter) *analysis.SuggestedFix {
	for site := cure.Site; site != nil; site = site.Caller {
		if at := f.at(site); f.comesLater(cure.Use, at) {
			return f.returnFromBranch(at)
		}
	}
	return nil
}

func (f *File) comesLater(site *provider.Site, than inspector.Cursor) bool {
	fn, ok := functionAt(than)
	for ; ok && site != nil; site = site.Caller {
		if at := f.at(site); at.Node().Pos() >= than.Node().End() {
			if other, _ := functionAt(at); other == fn {
				return true
			}
		}
	}
	return false
}

func (f *File) returnFromBranch(at inspector.Cursor) *analysis.SuggestedFix {
	stmt, ok := statementAt(at)
	err := f.testedError(at)
	if !ok || !stmt.isConditional() || err == nil || leaves(stmt.Stmt) || slices.ContainsFunc(stmt.After, leaves) {
		return nil
	}
	last := stmt.Stmt
	if len(stmt.After) > 0 {
		last = stmt.After[len(stmt.After)-1]
	}
	// Diagnostics that are collected in a variable must leave with it.
	var collected types.Object
	for _, name := range nodes[*ast.Ident](stmt.Cursor) {
		if variable := f.local(name); variable != nil && isDiagnostics(variable.Type()) {
			collected = variable
		}
	}
	delivered := collected == nil
	fn, _ := functionAt(at)
	values, ok := f.results(fn, func(t types.Type) string {
		switch {
		case collected != nil && types.Identical(t, collected.Type()) && f.isVisible(collected, last.End()):
			delivered = true
			return collected.Name()
		case types.Identical(t, errorType) && f.isVisible(err, last.End()):
			return err.Name()
		}
		return ""
	})
	if !ok || !delivered {
		return nil
	}
	return suggest("Return after the error", f.insertLines(last.End(), last, strings.TrimSpace("return "+strings.Join(values, ", "))))
}

var errorType = types.Universe.Lookup("error").Type()

// testedError returns the variable in the innermost "if err != nil" of the same function that a node depends on, or nil.
func (f *File) testedError(at inspector.Cursor) types.Object {
	for c := range at.Enclosing((*ast.IfStmt)(nil), (*ast.FuncLit)(nil)) {
		branch, ok := c.Node().(*ast.IfStmt)
		if !ok {
			break
		}
		for _, test := range operands(branch.Cond, token.LAND) {
			if test, ok := test.(*ast.BinaryExpr); ok && test.Op == token.NEQ && f.info.Types[test.Y].IsNil() && encloses(branch.Body, at.Node().Pos()) {
				if err := f.local(test.X); err != nil && types.AssignableTo(err.Type(), errorType) {
					return err
				}
			}
		}
	}
	return nil
}

// results returns what a new return statement has to list: what choose says for a type, or else its zero value.
func (f *File) results(fn function, choose func(types.Type) string) (values []string, ok bool) {
	if fn.Results == nil {
		return nil, true
	}
	for _, group := range fn.Results.List {
		value := choose(f.info.TypeOf(group.Type))
		if value == "" {
			value = f.zero(group.Type)
		}
		values = append(values, slices.Repeat([]string{value}, max(1, len(group.Names)))...)
	}
	return values, !slices.Contains(values, "")
}

// zero returns "" for a struct: a zero framework value or model is not a valid one, and a caller may store it.
func (f *File) zero(typ ast.Expr) string {
	t := f.info.TypeOf(typ)
	if _, generic := types.Unalias(t).(*types.TypeParam); generic {
		return ""
	}
	switch t := t.Underlying().(type) {
	case *types.Pointer, *types.Slice, *types.Map, *types.Interface:
		return "nil"
	case *types.Basic:
		switch {
		case t.Info()&types.IsString != 0:
			return `""`
		case t.Info()&types.IsBoolean != 0:
			return "false"
		case t.Info()&types.IsNumeric != 0:
			return "0"
		}
	}
	return ""
}

func isDiagnostics(t types.Type) bool {
	named, ok := types.Unalias(t).(*types.Named)
	return ok && named.Obj().Name() == "Diagnostics" && sdkpath.IsSDK(named.Obj().Pkg().Path())
}
