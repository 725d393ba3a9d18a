// Package source looks things up in the text of a checkout: the words of an error, and the frames of a trace.
// It covers what the model does not record, and code that the model could not follow.
package source

import (
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// An Index parses each file once, when it is first asked for.
type Index struct{ files map[string]*File }

// A File is what is kept of a Go file.
type File struct {
	Package string
	Funcs   []Func
	// Messages are the statements that have strings in them.
	Messages []Message
	// Mentions are the fields that are assigned, and the strings that could be keys, by [Fold] of their names.
	Mentions map[string][]token.Position
}

// A Func is a function or a function literal. A literal has the name of the declaration that it is in.
type Func struct {
	Name string
	token.Position
	End int
}

// Holds reports whether a line of the same file is in the function.
func (f Func) Holds(line int) bool { return f.Line <= line && line <= f.End }

// Fold makes the names of an attribute and of its Go field the same.
func Fold(name string) string { return strings.ToLower(strings.ReplaceAll(name, "_", "")) }

// File returns an empty file for one that cannot be read.
func (x *Index) File(name string) *File {
	if x.files == nil {
		x.files = map[string]*File{}
	}
	if x.files[name] == nil {
		x.files[name] = parse(name)
	}
	return x.files[name]
}

// Siblings returns the Go files of a folder, without the tests.
func Siblings(dir string) []string {
	entries, _ := os.ReadDir(dir) // a folder that cannot be read has nothing to offer
	var names []string
	for _, entry := range entries {
		if name := entry.Name(); strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, "_test.go") {
			names = append(names, filepath.Join(dir, name))
		}
	}
	return names
}

// FuncAt returns the innermost function that holds a line, or the zero Func.
func (f *File) FuncAt(line int) Func {
	var found Func
	for _, fn := range f.Funcs {
		if fn.Holds(line) {
			found = fn
		}
	}
	return found
}

func parse(name string) *File {
	fset := token.NewFileSet()
	file := &File{Mentions: map[string][]token.Position{}}
	syntax, err := parser.ParseFile(fset, name, nil, parser.SkipObjectResolution)
	if err != nil {
		return file
	}
	file.Package = syntax.Name.Name
	p := fileParser{File: file, fset: fset, constants: map[string]string{}}
	for node := range ast.Preorder(syntax) {
		if spec, ok := node.(*ast.ValueSpec); ok && len(spec.Values) == 1 {
			p.constants[spec.Names[0].Name] = p.text(spec.Values[0])
		}
	}
	for _, decl := range syntax.Decls {
		p.walk(decl)
	}
	return file
}

type fileParser struct {
	*File
	fset      *token.FileSet
	constants map[string]string
}

func (p fileParser) position(pos token.Pos) token.Position { return p.fset.PositionFor(pos, false) }

// text returns the string that a node spells out or names, or "".
func (p fileParser) text(node ast.Node) string {
	switch node := node.(type) {
	case *ast.BasicLit:
		text, _ := strconv.Unquote(node.Value) // a number gives ""
		return text
	case *ast.Ident:
		return p.constants[node.Name]
	}
	return ""
}

func (p fileParser) walk(decl ast.Decl) {
	name := nameOf(decl)
	ast.PreorderStack(decl, nil, func(node ast.Node, stack []ast.Node) bool {
		switch node := node.(type) {
		case *ast.FuncDecl, *ast.FuncLit:
			p.Funcs = append(p.Funcs, Func{name, p.position(node.Pos()), p.position(node.End()).Line})
		case *ast.AssignStmt:
			for _, target := range node.Lhs {
				if field, ok := target.(*ast.SelectorExpr); ok {
					p.mention(field.Sel.Name, field)
				}
			}
		case *ast.KeyValueExpr:
			if field, ok := node.Key.(*ast.Ident); ok {
				p.mention(field.Name, field)
			}
		case *ast.CallExpr:
			return !isLogging(node)
		}
		if text := p.text(node); strings.Contains(text, " ") {
			p.addMessage(text, append(stack, node))
		} else if text != "" {
			p.mention(text, node)
		}
		return true
	})
}

func (p fileParser) mention(name string, node ast.Node) {
	p.Mentions[Fold(name)] = append(p.Mentions[Fold(name)], p.position(node.Pos()))
}

func nameOf(decl ast.Decl) string {
	fn, ok := decl.(*ast.FuncDecl)
	if !ok {
		return "init"
	}
	if fn.Recv != nil && len(fn.Recv.List) > 0 {
		for node := range ast.Preorder(fn.Recv.List[0].Type) {
			if receiver, ok := node.(*ast.Ident); ok {
				return receiver.Name + "." + fn.Name.Name
			}
		}
	}
	return fn.Name.Name
}

func isLogging(call *ast.CallExpr) bool {
	if method, ok := call.Fun.(*ast.SelectorExpr); ok {
		receiver, ok := method.X.(*ast.Ident)
		return ok && (receiver.Name == "log" || receiver.Name == "tflog")
	}
	return false
}
