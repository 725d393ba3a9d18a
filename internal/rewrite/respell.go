package rewrite

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"regexp"
	"slices"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/ast/edge"
	"golang.org/x/tools/go/ast/inspector"

	"github.com/tfprovidervet/tfprovidervet/internal/sdkpath"
	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/fix"
)

func (f *File) respell(cure fix.Respell) *analysis.SuggestedFix {
	at := f.at(cure.Site)
	if _, isName := at.Node().(*ast.Ident); isName {
		at = at.Parent()
	}
	name := regexp.QuoteMeta(cure.Wrong)
	spelling := regexp.MustCompile("[\"`.](" + name + ")[\"`.]")
	var keys []ast.Expr
	switch node := at.Node().(type) {
	case *ast.Field:
		if node.Tag != nil {
			keys, spelling = []ast.Expr{node.Tag}, regexp.MustCompile(`\btf(?:sdk|schema):"(`+name+`)[",]`)
		}
	case *ast.KeyValueExpr:
		if !f.hasKey(at.Parent().Node(), cure.Meant.Name) {
			keys = []ast.Expr{node.Key}
		}
	case *ast.IndexExpr:
		keys = []ast.Expr{node.Index}
	case *ast.CallExpr:
		if !f.mayIndexWithKey(node) {
			keys = node.Args
		}
	}
	var places []token.Pos
	for _, literal := range f.literalsOf(keys...) {
		for _, match := range spelling.FindAllStringSubmatchIndex(f.text(literal), -1) {
			places = append(places, literal.Pos()+token.Pos(match[2]))
		}
	}
	fits := f.fits(at, cure)
	if len(places) != 1 || fits == provider.No || fits == provider.Unknown && cure.CheckType || fillsMap(at) && f.isLookedUp(cure.Wrong) {
		return nil
	}
	return suggest(fmt.Sprintf("Replace %q with %q", cure.Wrong, cure.Meant.Name), f.replace(places[0], places[0]+token.Pos(len(cure.Wrong)), cure.Meant.Name))
}

// hasKey reports whether a literal has a constant key already. A second one would not compile.
func (f *File) hasKey(literal ast.Node, key string) bool {
	return slices.ContainsFunc(elementsOf(literal), func(element ast.Expr) bool {
		entry, ok := element.(*ast.KeyValueExpr)
		if !ok {
			return false
		}
		other, _ := f.constantText(entry.Key)
		return other == key
	})
}

// literalsOf returns the literals that keys are put together from. A named constant may have other uses, and is left alone.
func (f *File) literalsOf(keys ...ast.Expr) (literals []*ast.BasicLit) {
	for _, key := range keys {
		switch key := ast.Unparen(key).(type) {
		case *ast.BasicLit:
			literals = append(literals, key)
		case *ast.BinaryExpr:
			literals = append(literals, f.literalsOf(key.X, key.Y)...)
		case *ast.CallExpr:
			if pkg, name := f.callee(key); pkg == "fmt" && name == "Sprintf" {
				literals = append(literals, f.literalsOf(key.Args...)...)
			}
		}
	}
	return literals
}

// mayIndexWithKey recognises a helper such as copy(d, response, "key"), for whose map the key may be right.
func (f *File) mayIndexWithKey(call *ast.CallExpr) bool {
	pkg, _ := f.callee(call)
	return !sdkpath.IsSDK(pkg) && slices.ContainsFunc(call.Args, func(arg ast.Expr) bool {
		t := f.info.TypeOf(arg)
		return is[*types.Map](t) || types.Identical(t, anyType)
	})
}

var anyType = types.Universe.Lookup("any").Type()

// fillsMap reports whether the node puts an entry into a map.
func fillsMap(c inspector.Cursor) bool {
	switch c.Node().(type) {
	case *ast.KeyValueExpr:
		return true
	case *ast.IndexExpr:
		return c.ParentEdgeKind() == edge.AssignStmt_Lhs
	}
	return false
}

// isLookedUp reports whether the file has the text anywhere but in filling a map, and so may expect an entry under it.
func (f *File) isLookedUp(text string) bool {
	for c, literal := range nodes[*ast.BasicLit](f.root) {
		isKey := c.ParentEdgeKind() != edge.KeyValueExpr_Value && fillsMap(c.Parent())
		if other, _ := f.constantText(literal); other == text && !isKey {
			return true
		}
	}
	return false
}
