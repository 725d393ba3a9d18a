package rewrite

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/ast/edge"
	"golang.org/x/tools/go/ast/inspector"

	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/fix"
)

// fits tells whether the code around a key treats its value as one of the attribute that was meant.
// The right key brings code to life that has never run, and a wrong type there would turn silence into a panic.
func (f *File) fits(at inspector.Cursor, cure fix.Respell) provider.Flag {
	isLast := func(key ast.Expr) bool {
		text, _ := f.constantText(key)
		return text == cure.Wrong || strings.HasSuffix(text, "."+cure.Wrong)
	}
	meant := cure.Meant.Type
	switch node := at.Node().(type) {
	case *ast.Field:
		return storable(f.info.TypeOf(node.Type), meant)
	case *ast.KeyValueExpr:
		return storable(f.info.TypeOf(node.Value), meant)
	case *ast.IndexExpr:
		if !fillsMap(at) {
			return f.readAs(at, meant, true)
		}
		if assignment := at.Parent().Node().(*ast.AssignStmt); len(assignment.Rhs) == len(assignment.Lhs) {
			return storable(f.info.TypeOf(assignment.Rhs[at.ParentEdgeIndex()]), meant)
		}
	case *ast.CallExpr:
		switch _, name := f.callee(node); {
		case strings.HasPrefix(name, "HasChange"):
			return provider.Yes
		case len(node.Args) == 0:
		case !slices.ContainsFunc(f.literalsOf(node.Args[0]), func(literal *ast.BasicLit) bool { return isLast(literal) }):
		case (name == "Set" || name == "SetNew") && len(node.Args) == 2:
			return storable(f.info.TypeOf(node.Args[1]), meant)
		case slices.Contains(getters, name) || name == "GetChange":
			return f.readAs(at, meant, true)
		}
	}
	return provider.Unknown
}

// storable tells whether the Plugin SDK takes a value of a Go type for an attribute.
func storable(t types.Type, attribute provider.Type) provider.Flag {
	if pointer, ok := t.Underlying().(*types.Pointer); ok {
		t = pointer.Elem()
	}
	switch t := t.Underlying().(type) {
	case *types.Basic:
		if t.Kind() != types.UntypedNil {
			return provider.FlagOf(t.Info()&types.IsString != 0 && attribute == provider.String ||
				t.Info()&types.IsBoolean != 0 && attribute == provider.Bool || t.Info()&types.IsNumeric != 0 && attribute.IsNumber())
		}
	case *types.Slice:
		return provider.FlagOf(attribute == provider.List || attribute == provider.Set)
	case *types.Map:
		return provider.FlagOf(attribute == provider.Map || attribute == provider.Object)
	}
	return provider.Unknown
}

// readAs tells whether the value of an expression is asserted to be of the attribute's type, and of no other.
func (f *File) readAs(value inspector.Cursor, attribute provider.Type, followVariables bool) provider.Flag {
	switch parent := value.Parent().Node().(type) {
	case *ast.TypeAssertExpr:
		if parent.Type != nil && attribute.HeldAs() != "" {
			return provider.FlagOf(f.asserted(parent) == attribute.HeldAs())
		}
	case *ast.BinaryExpr:
		if f.info.Types[parent.Y].IsNil() {
			return f.readAsBehind(value, attribute)
		}
	case *ast.AssignStmt:
		if !followVariables || value.ParentEdgeKind() != edge.AssignStmt_Rhs || len(parent.Rhs) != 1 {
			break
		}
		flag := provider.Yes
		for _, target := range parent.Lhs {
			if variable := f.local(target); variable != nil && is[*types.Interface](variable.Type()) {
				for _, use := range f.usesOf(variable) {
					flag = flag.And(f.readAs(use, attribute, false))
				}
			}
		}
		return flag
	}
	return provider.Unknown
}

// readAsBehind judges m["key"] != nil by the other uses of m["key"] in the statement, so that all are corrected or none.
func (f *File) readAsBehind(tested inspector.Cursor, attribute provider.Type) provider.Flag {
	flag := provider.Yes
	for statement := range tested.Enclosing((*ast.IfStmt)(nil)) {
		for c, other := range nodes[*ast.IndexExpr](statement) {
			if _, compared := c.Parent().Node().(*ast.BinaryExpr); !compared && f.text(other) == f.text(tested.Node()) {
				flag = flag.And(f.readAs(c, attribute, false))
			}
		}
		break
	}
	return flag
}
