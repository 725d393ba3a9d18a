package rule

import (
	"bytes"
	"go/ast"
	"go/scanner"
	"go/token"
	"go/types"
	"strings"

	"golang.org/x/tools/go/analysis"
)

// maxCodeSize is how many characters of a line are kept to know it again.
const maxCodeSize = 120

// Locate fills in what a report says of its surroundings: Generated, Within and Code.
func (r *Report) Locate(pass *analysis.Pass, file *ast.File, pos token.Pos) {
	tokens := pass.Fset.File(file.FileStart)
	var source []byte
	if pass.ReadFile != nil {
		source, _ = pass.ReadFile(tokens.Name()) // the finding stands without it
	}
	r.Generated, r.Within = isGenerated(file, source), Printable(within(file, pos))
	if len(source) == tokens.Size() {
		r.Code = Printable(firstLine(source[tokens.Offset(tokens.LineStart(tokens.PositionFor(pos, false).Line)):]))
	}
}

// within names the declaration around pos, and then the string keys of the literals around it.
func within(file *ast.File, pos token.Pos) string {
	var name string
	ast.Inspect(file, func(node ast.Node) bool {
		if node == nil || pos < node.Pos() || node.End() <= pos {
			return false
		}
		switch node := node.(type) {
		case *ast.FuncDecl:
			if name = node.Name.Name; node.Recv.NumFields() > 0 {
				name = strings.TrimPrefix(types.ExprString(node.Recv.List[0].Type), "*") + "." + name
			}
		case *ast.ValueSpec:
			if name == "" {
				name = node.Names[0].Name
			}
		case *ast.TypeSpec:
			if name == "" {
				name = node.Name.Name
			}
		case *ast.KeyValueExpr:
			if key, ok := node.Key.(*ast.BasicLit); ok && key.Kind == token.STRING {
				name += "/" + strings.Trim(key.Value, "\"`")
			}
		}
		return true
	})
	return name
}

// firstLine returns the code on a line, without the comment and the spacing that can change around it.
func firstLine(source []byte) string {
	var line []byte
	for line = range bytes.Lines(source) {
		break
	}
	var s scanner.Scanner
	tokens := token.NewFileSet().AddFile("", -1, len(line))
	s.Init(tokens, line, nil, scanner.ScanComments)
	pos, kind, _ := s.Scan()
	for kind != token.EOF && kind != token.COMMENT {
		pos, kind, _ = s.Scan()
	}
	code := []rune(strings.Join(strings.Fields(strings.TrimPrefix(string(line[:tokens.Offset(pos)]), "\ufeff")), " "))
	return string(code[:min(len(code), maxCodeSize)])
}
