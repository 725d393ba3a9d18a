package rule

import (
	"go/ast"
	"go/token"
	"sync"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/ast/astutil"

	"github.com/tfprovidervet/tfprovidervet/internal/rewrite"
)

// publish hands reports to the host, and returns them with their places widened to whole expressions.
func publish(pass *analysis.Pass, drafts []draft) []Report {
	if len(drafts) == 0 {
		return nil
	}
	files, open := map[string]*ast.File{}, map[*ast.File]func() *rewrite.File{}
	for _, file := range pass.Files {
		files[pass.Fset.File(file.FileStart).Name()] = file
		open[file] = sync.OnceValue(func() *rewrite.File { return rewrite.Open(pass, file) })
	}
	position := func(pos token.Pos) token.Position { return pass.Fset.PositionFor(pos, false) }
	reports, locator := make([]Report, len(drafts)), NewLocator(pass)
	for i, d := range drafts {
		reports[i] = d.Report
		r := &reports[i]
		var suggested *analysis.SuggestedFix
		from, to := pass.Files[0].Package, pass.Files[0].Name.End()
		if file := files[r.Position.Filename]; file != nil {
			from, to = extent(pass.Fset, file, r.Position)
			locator.Locate(r, from)
			suggested, r.Fix = combined(open[file], d.cures)
		}
		r.Position, r.End = position(from), position(to)
		diagnostic := analysis.Diagnostic{Pos: from, End: to, Category: r.Rule, Message: r.Line()}
		if r.Fixable() {
			diagnostic.SuggestedFixes = []analysis.SuggestedFix{*suggested}
		}
		for j := range r.Related {
			place := &r.Related[j]
			related := analysis.RelatedInformation{Message: place.Message}
			if file := files[place.Filename]; file != nil {
				related.Pos, related.End = extent(pass.Fset, file, place.Position)
				place.Position = position(related.Pos)
			} else {
				// Not every host can resolve a position in another package.
				related.Pos, related.Message = from, place.String()+": "+place.Message
			}
			diagnostic.Related = append(diagnostic.Related, related)
		}
		pass.Report(diagnostic)
	}
	return reports
}

// extent returns the part of one line that an instruction's position stands for.
// SSA places a call at its parenthesis, and an entry of a literal at its colon.
func extent(fset *token.FileSet, file *ast.File, at token.Position) (from, to token.Pos) {
	tokens := fset.File(file.FileStart)
	start, end := tokens.LineStart(at.Line), file.FileEnd
	if at.Line < tokens.LineCount() {
		end = tokens.LineStart(at.Line+1) - 1
	}
	pos := start + token.Pos(at.Column-1)
	path, _ := astutil.PathEnclosingInterval(file, pos, pos+1)
	node := path[0]
	switch inner := node.(type) {
	case *ast.KeyValueExpr:
		node = inner.Key
	case *ast.Ident:
		if selector, ok := path[1].(*ast.SelectorExpr); ok {
			node = selector
		}
	}
	if node.Pos() < start {
		return pos, min(node.End(), end)
	}
	return node.Pos(), min(node.End(), end)
}
