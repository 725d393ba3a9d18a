package outline

import (
	"go/ast"
	"go/token"
	"slices"
	"strconv"
)

// Prune drops the declarations that no exported name leads to, and then the imports that nothing mentions,
// so that most of what a dependency imports need not even be read. NameOf returns the name of an imported package.
func Prune(files []*ast.File, nameOf func(path string) string) {
	p := &pruner{declarations: map[string][]ast.Decl{}, mentioned: map[string]bool{}, kept: map[ast.Decl]bool{}}
	for _, file := range files {
		for _, decl := range file.Decls {
			for _, name := range namesOf(decl) {
				p.declarations[name] = append(p.declarations[name], decl)
			}
		}
	}
	for name := range p.declarations {
		if token.IsExported(name) {
			p.mention(name)
		}
	}
	for len(p.unvisited) > 0 {
		decl := p.unvisited[len(p.unvisited)-1]
		p.unvisited = p.unvisited[:len(p.unvisited)-1]
		ast.Walk(p, decl)
	}

	unused := func(spec ast.Spec) bool {
		imported := spec.(*ast.ImportSpec)
		if imported.Name != nil {
			return imported.Name.Name == "_" || imported.Name.Name != "." && !p.mentioned[imported.Name.Name]
		}
		path, _ := strconv.Unquote(imported.Path.Value) // the type checker reports a bad one
		name := nameOf(path)
		return name != "" && !p.mentioned[name]
	}
	for _, file := range files {
		file.Imports = slices.DeleteFunc(file.Imports, func(spec *ast.ImportSpec) bool { return unused(spec) })
		file.Decls = slices.DeleteFunc(file.Decls, func(decl ast.Decl) bool {
			if imports, ok := decl.(*ast.GenDecl); ok && imports.Tok == token.IMPORT {
				imports.Specs = slices.DeleteFunc(imports.Specs, unused)
				return len(imports.Specs) == 0
			}
			return !p.kept[decl]
		})
	}
}

// A pruner goes by names alone, which keeps a little more than is needed.
type pruner struct {
	declarations map[string][]ast.Decl
	mentioned    map[string]bool
	kept         map[ast.Decl]bool
	unvisited    []ast.Decl
}

func (p *pruner) mention(name string) {
	if p.mentioned[name] || name == "_" {
		return
	}
	p.mentioned[name] = true
	for _, decl := range p.declarations[name] {
		if !p.kept[decl] {
			p.kept[decl], p.unvisited = true, append(p.unvisited, decl)
		}
	}
}

// Visit passes over the names that cannot refer to a declaration of the package.
func (p *pruner) Visit(node ast.Node) ast.Visitor {
	switch node := node.(type) {
	case *ast.Ident:
		p.mention(node.Name)
	case *ast.SelectorExpr:
		ast.Walk(p, node.X)
	case *ast.Field:
		ast.Walk(p, node.Type)
	case *ast.FuncLit:
		ast.Walk(p, node.Type)
	default:
		return p
	}
	return nil
}

// namesOf returns the names that a declaration goes with. A method goes with its type.
func namesOf(decl ast.Decl) []string {
	var names []string
	switch decl := decl.(type) {
	case *ast.FuncDecl:
		if decl.Recv == nil || len(decl.Recv.List) == 0 {
			return []string{decl.Name.Name}
		}
		for node := range ast.Preorder(decl.Recv.List[0].Type) {
			if receiver, ok := node.(*ast.Ident); ok {
				return []string{receiver.Name}
			}
		}
	case *ast.GenDecl:
		for _, spec := range decl.Specs {
			switch spec := spec.(type) {
			case *ast.TypeSpec:
				names = append(names, spec.Name.Name)
				// Methods can be declared on an alias, and belong to the type that it stands for.
				if target, ok := spec.Type.(*ast.Ident); ok && spec.Assign.IsValid() {
					names = append(names, target.Name)
				}
			case *ast.ValueSpec:
				for _, name := range spec.Names {
					names = append(names, name.Name)
				}
			}
		}
	}
	return names
}
