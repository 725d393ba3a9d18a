package rule

import (
	"bytes"
	"go/ast"
	"go/scanner"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"
)

// maxCodeSize is how many characters of a line are kept to know it again.
const maxCodeSize = 120

// A Locator fills in what the reports of a pass say of their surroundings. It reads each file once.
type Locator struct {
	pass  *analysis.Pass
	files map[*token.File]*locatedFile
}

type locatedFile struct {
	syntax    *ast.File
	source    []byte
	generated bool
}

// NewLocator returns a locator for the files of a pass.
func NewLocator(pass *analysis.Pass) *Locator { return &Locator{pass, map[*token.File]*locatedFile{}} }

// Locate sets a report's Generated, Within and Code.
func (l *Locator) Locate(r *Report, pos token.Pos) {
	tokens := l.pass.Fset.File(pos)
	if _, read := l.files[tokens]; !read {
		l.files[tokens] = l.read(tokens)
	}
	file := l.files[tokens]
	if file == nil {
		return
	}
	r.Generated, r.Within = file.generated, Printable(within(file.syntax, pos))
	if len(file.source) == tokens.Size() {
		r.Code = Printable(firstLine(file.source[tokens.Offset(tokens.LineStart(tokens.PositionFor(pos, false).Line)):]))
	}
}

func (l *Locator) read(tokens *token.File) *locatedFile {
	i := slices.IndexFunc(l.pass.Files, func(file *ast.File) bool { return l.pass.Fset.File(file.FileStart) == tokens })
	if i < 0 {
		return nil
	}
	file := &locatedFile{syntax: l.pass.Files[i]}
	if l.pass.ReadFile != nil {
		file.source, _ = l.pass.ReadFile(tokens.Name()) // a finding stands without it
	}
	file.generated = isGenerated(file.syntax, file.source)
	return file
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
