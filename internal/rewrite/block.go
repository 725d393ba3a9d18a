package rewrite

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/ast/edge"
	"golang.org/x/tools/go/ast/inspector"

	"github.com/tfprovidervet/tfprovidervet/provider/fix"
)

// allowEmptyBlock keeps the block where the code can do without its keys, and otherwise takes it for an absent one.
func (f *File) allowEmptyBlock(cure fix.AllowEmptyBlock) *analysis.SuggestedFix {
	at := f.at(cure.Site)
	assertion, ok := at.Node().(*ast.TypeAssertExpr)
	if !ok || assertion.Type == nil || !is[*types.Map](f.info.TypeOf(assertion.Type)) {
		return nil
	}
	if assigned, ok := at.Parent().Node().(*ast.AssignStmt); ok && assigned.Tok == token.DEFINE && len(assigned.Lhs) == 1 {
		if block := f.local(assigned.Lhs[0]); block != nil && !slices.ContainsFunc(f.usesOf(block), f.needsKeys) {
			return suggest("Read an empty block as an empty map", f.insert(assigned.Lhs[0].End(), ", _"))
		}
	}
	if first, ok := assertion.X.(*ast.IndexExpr); ok && f.text(first.Index) == "0" {
		return f.skipFirst(at, first.X)
	}
	return f.skipInLoop(at, f.local(assertion.X))
}

// needsKeys reports whether a use of a map may go wrong if that is nil.
func (f *File) needsKeys(use inspector.Cursor) bool {
	if use.ParentEdgeKind() != edge.IndexExpr_X {
		return use.ParentEdgeKind() != edge.RangeStmt_X
	}
	read := use.Parent()
	if read.ParentEdgeKind() == edge.TypeAssertExpr_X {
		read = read.Parent()
	}
	assigned, ok := read.Parent().Node().(*ast.AssignStmt)
	if !ok || read.ParentEdgeKind() != edge.AssignStmt_Rhs || len(assigned.Lhs) != 2 || len(assigned.Rhs) != 1 {
		return true
	}
	if _, isAsserted := read.Node().(*ast.TypeAssertExpr); isAsserted && is[*types.Basic](f.info.TypeOf(read.Node().(*ast.TypeAssertExpr).Type)) {
		return false // it gives the zero value, as an attribute that is left out does
	}
	branch, ok := read.Parent().Parent().Node().(*ast.IfStmt)
	found := f.local(assigned.Lhs[1])
	return !ok || found == nil || f.local(operands(branch.Cond, token.LAND)[0]) != found || f.elseUses(branch, f.local(assigned.Lhs[0]))
}

func (f *File) elseUses(branch *ast.IfStmt, variable types.Object) bool {
	return branch.Else != nil && variable != nil && contains(branch.Else, func(name *ast.Ident) bool { return f.local(name) == variable })
}

// skipFirst adds list[0] to the test for an empty list that the code has already.
func (f *File) skipFirst(use inspector.Cursor, list ast.Expr) *analysis.SuggestedFix {
	spellings := []ast.Expr{list}
	if variable := f.local(list); variable != nil {
		if last, ok := f.lastAssignment(variable, list.Pos()); ok && encloses(last.Parent().Node(), list.Pos()) && len(last.Node().(*ast.AssignStmt).Lhs) == 1 {
			spellings = append(spellings, last.Value)
		}
	}
	for _, g := range guardsOf(use) {
		for _, list := range spellings {
			if (f.testsLength(g, list) || f.testsPresence(g, list)) && f.canRepeat(list, g.test.End()) {
				return suggest("Treat an empty block as an absent one", f.tighten(g, f.text(list)+"[0] != nil", f.text(list)+"[0] == nil"))
			}
		}
	}
	return nil
}

// testsLength reports whether the list has an element once the guard is passed.
func (f *File) testsLength(g guard, list ast.Expr) bool {
	test, ok := g.test.(*ast.BinaryExpr)
	if !ok || f.text(test.X) != "len("+f.text(list)+")" {
		return false
	}
	passing := []string{">0", "!=0", ">=1", "==1"}
	if g.exits {
		passing = []string{"<=0", "==0", "<1", "!=1"}
	}
	return slices.Contains(passing, test.Op.String()+f.text(test.Y))
}

// testsPresence recognises the ok of "v, ok := d.GetOk(key)" for the list v.([]any). It is false for an empty list.
func (f *File) testsPresence(g guard, list ast.Expr) bool {
	test := g.test
	if negated, ok := test.(*ast.UnaryExpr); ok && g.exits && negated.Op == token.NOT {
		test = negated.X
	} else if g.exits {
		return false
	}
	assertion, ok := list.(*ast.TypeAssertExpr)
	if !ok || f.local(test) == nil || f.local(assertion.X) == nil {
		return false
	}
	ofTest, found := f.lastAssignment(f.local(test), test.Pos())
	ofList, _ := f.lastAssignment(f.local(assertion.X), test.Pos())
	_, method, _ := methodCall(ofTest.Value)
	return found && ofTest == ofList && method == "GetOk"
}

// skipInLoop declines a loop that counts, since that may leave a hole in a list that it fills.
func (f *File) skipInLoop(use inspector.Cursor, element types.Object) *analysis.SuggestedFix {
	stmt, ok := statementAt(use)
	if !ok || element == nil || !runsWith(use, stmt) || slices.ContainsFunc(stmt.Before, leaves) {
		return nil
	}
	loop, ok := stmt.Parent().Parent().Node().(*ast.RangeStmt)
	if !ok || loop.Value == nil || f.local(loop.Value) != element || f.text(loop.Key) != "_" || contains(loop.Body, func(*ast.IncDecStmt) bool { return true }) {
		return nil
	}
	return suggest("Skip an empty block", f.insertExit(loop.Body, 0, element.Name()+" == nil", "continue"))
}
