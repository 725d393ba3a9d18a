package buildmodel

import (
	"go/ast"
	"go/token"
	"strings"

	"golang.org/x/tools/go/ast/astutil"

	"github.com/tfprovidervet/tfprovidervet/provider"
)

// commentsAround returns the function for [provider.Package.CommentsAround].
func commentsAround(fset *token.FileSet, files []*ast.File) func(*provider.Site) string {
	return func(site *provider.Site) string {
		var text strings.Builder
		for _, file := range files {
			tokens := fset.File(file.FileStart)
			if tokens.Name() != site.Filename || site.Line > tokens.LineCount() {
				continue
			}
			body := functionAt(file, tokens.LineStart(site.Line))
			for _, group := range file.Comments {
				if body != nil && body.Pos() < group.Pos() && group.End() < body.End() {
					text.WriteString(group.Text())
				}
			}
		}
		return text.String()
	}
}

// functionAt returns the innermost function around a position, or nil.
func functionAt(file *ast.File, pos token.Pos) ast.Node {
	path, _ := astutil.PathEnclosingInterval(file, pos, pos)
	for _, node := range path {
		switch node.(type) {
		case *ast.FuncLit, *ast.FuncDecl:
			return node
		}
	}
	return nil
}
