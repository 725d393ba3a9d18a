package rewrite

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/ast/inspector"

	"github.com/tfprovidervet/tfprovidervet/internal/sdkpath"
	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/fix"
)

// getters are the Plugin SDK's methods that return the value of one key.
var getters = []string{"Get", "GetOk", "GetOkExists"}

// reassert keeps the type of the whole expression, so that the code around it stays as it is.
func (f *File) reassert(cure fix.Reassert) *analysis.SuggestedFix {
	at := f.at(cure.Site)
	assertion, ok := at.Node().(*ast.TypeAssertExpr)
	if !ok || assertion.Type == nil || !f.isFromGetter(assertion.X) {
		return nil
	}
	typ, held := assertion.Type, cure.Held.HeldAs()
	message := "Assert " + held + " and convert it"
	switch wanted := f.asserted(assertion); {
	case cure.Held == provider.Int && (wanted == "int64" || wanted == "float64"): // narrower types could lose the value
		return suggest(message, f.insert(assertion.Pos(), wanted+"("), f.replace(typ.Pos(), assertion.End(), held+"))"))
	case cure.Held == provider.Set && wanted == "[]any" && f.schemaImport(at) != "":
		return suggest(message, f.replace(typ.Pos(), assertion.End(), "*"+f.schemaImport(at)+".Set).List()"))
	case cure.Held == provider.List && wanted == "*schema.Set":
		if selector, ok := at.Parent().Node().(*ast.SelectorExpr); ok && selector.Sel.Name == "List" {
			if call, ok := at.Parent().Parent().Node().(*ast.CallExpr); ok && call.Fun == selector {
				return suggest("Assert a list", f.replace(typ.Pos(), call.End(), "[]"+f.spellingOfAny()+")"))
			}
		}
	}
	return nil
}

// asserted names the type of an assertion as [provider.Type.HeldAs] does.
func (f *File) asserted(assertion *ast.TypeAssertExpr) string {
	return strings.ReplaceAll(types.TypeString(types.Unalias(f.info.TypeOf(assertion.Type)), (*types.Package).Name), "interface{}", "any")
}

// isFromGetter reports whether a value can only be that of one key, and not whatever some caller passes.
func (f *File) isFromGetter(e ast.Expr) bool {
	if variable := f.local(e); variable != nil {
		last, ok := f.lastAssignment(variable, e.Pos())
		if !ok || !encloses(last.Node(), variable.Pos()) {
			return false
		}
		e = last.Value
	}
	_, method, args := methodCall(e)
	if !slices.Contains(getters, method) || len(args) != 1 {
		return false
	}
	_, constant := f.constantText(args[0])
	return constant
}

// schemaImport returns the name that helper/schema has at a node, or "".
func (f *File) schemaImport(at inspector.Cursor) string {
	for _, spec := range f.root.Node().(*ast.File).Imports {
		if name := f.info.PkgNameOf(spec); name != nil && sdkpath.IsSchema(name.Imported().Path()) && f.isVisible(name, at.Node().Pos()) {
			return name.Name()
		}
	}
	return ""
}

// spellingOfAny follows the file, which may be for a Go without any.
func (f *File) spellingOfAny() string {
	if contains(f.root.Node(), func(name *ast.Ident) bool { return f.info.Uses[name] == types.Universe.Lookup("any") }) {
		return "any"
	}
	return "interface{}"
}
