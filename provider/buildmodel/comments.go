package buildmodel

import (
	"go/ast"
	"go/token"

	"github.com/tfprovidervet/tfprovidervet/provider"
)

// enclosedComments lists the comments that lie within a function or a literal.
func enclosedComments(fset *token.FileSet, files []*ast.File) []provider.Comment {
	var comments []provider.Comment
	for _, file := range files {
		for _, group := range file.Comments {
			if holder := innermost(file, group.Pos()); holder != nil {
				from, to := fset.Position(holder.Pos()), fset.Position(holder.End())
				comments = append(comments, provider.Comment{Text: group.Text(), File: from.Filename, From: from.Line, To: to.Line})
			}
		}
	}
	return comments
}

// innermost returns the smallest function or composite literal around pos, or nil.
func innermost(file *ast.File, pos token.Pos) (holder ast.Node) {
	ast.Inspect(file, func(node ast.Node) bool {
		if node == nil || pos < node.Pos() || node.End() <= pos {
			return false
		}
		switch node.(type) {
		case *ast.FuncDecl, *ast.FuncLit, *ast.CompositeLit:
			holder = node
		}
		return true
	})
	return holder
}
