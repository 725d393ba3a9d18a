package rewrite

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/analysis"

	"github.com/tfprovidervet/tfprovidervet/internal/sdkpath"
	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/fix"
)

// An absence is how the framework asks whether a value is null or unknown, and how a message says it.
type absence struct{ method, word string }

var absences = map[provider.ConditionKind]absence{provider.IsNull: {"IsNull", "null"}, provider.IsUnknown: {"IsUnknown", "unknown"}}

// callbackAt returns the framework callback that is declared at a site, and its request, which has the field.
func (f *File) callbackAt(site *provider.Site, field string) (fn function, request *ast.Ident) {
	fn, ok := functionAt(f.at(site))
	if ok && fn.Results == nil && len(fn.Body.List) > 0 {
		request = f.parameterWith(fn, field, fn.Body.List[0].Pos())
	}
	return fn, request
}

func (f *File) skipValidator(cure fix.SkipValidator) *analysis.SuggestedFix {
	fn, request := f.callbackAt(cure.Validator, "ConfigValue")
	if request == nil {
		return nil
	}
	ask := func(kind provider.ConditionKind) string {
		return request.Name + ".ConfigValue." + absences[kind].method + "()"
	}
	test, message := ask(cure.When), "Skip the validator if the value is "+absences[cure.When].word
	if contains(fn.Body, func(call *ast.CallExpr) bool { return f.text(call) == test }) {
		return nil // the author has thought of it
	}
	if first, ok := fn.Body.List[0].(*ast.IfStmt); ok && first.Init == nil && first.Else == nil && len(first.Body.List) == 1 && f.text(first.Body.List[0]) == "return" {
		switch f.text(first.Cond) {
		case ask(provider.IsNull):
			return suggest(message, f.insert(first.Cond.End(), " || "+test))
		case ask(provider.IsUnknown):
			return suggest(message, f.insert(first.Cond.Pos(), test+" || "))
		}
	}
	return suggest(message, f.insertExit(fn.Body, 0, test, "return"))
}

// skipDestroy puts the guard as late as it can, since what comes before the plan is read works for a destroy too.
func (f *File) skipDestroy(cure fix.SkipDestroy) *analysis.SuggestedFix {
	fn, request := f.callbackAt(cure.ModifyPlan, "Config")
	if request == nil {
		return nil
	}
	i := slices.IndexFunc(fn.Body.List, func(stmt ast.Stmt) bool {
		return contains(stmt, func(selector *ast.SelectorExpr) bool {
			return selector.Sel.Name == "Plan" || selector.Sel.Name == "Config" && f.local(selector.X) == f.local(request)
		})
	})
	test := request.Name + ".Plan.Raw.IsNull()"
	if i < 0 || contains(fn.Body, func(call *ast.CallExpr) bool { return f.text(call) == test }) {
		return nil
	}
	for i > 0 && isDeclaration(fn.Body.List[i-1]) {
		i--
	}
	return suggest("Return early when a destroy is planned", f.insertExit(fn.Body, i, test, "return"))
}

func isDeclaration(stmt ast.Stmt) bool {
	_, ok := stmt.(*ast.DeclStmt)
	return ok
}

// ofResponse returns a field of the framework's response, or "" if the function does not have that as a parameter.
func (f *File) ofResponse(fn function, field string, pos token.Pos) string {
	if name := f.parameterWith(fn, "Diagnostics", pos); name != nil && f.has(name, field) {
		if pointer, ok := f.info.TypeOf(name).(*types.Pointer); ok {
			if named, ok := types.Unalias(pointer.Elem()).(*types.Named); ok && sdkpath.InFramework(named.Obj().Pkg().Path()) != "" {
				return name.Name + "." + field
			}
		}
	}
	return ""
}

func (f *File) saveToResponse(cure fix.SaveToResponse) *analysis.SuggestedFix {
	at := f.at(cure.Site)
	receiver, method, _ := methodCall(at.Node())
	holder, ok := receiver.(*ast.SelectorExpr)
	fn, inFunction := functionAt(at)
	if !ok || !inFunction || method != "Set" || f.local(holder.X) == nil || !f.has(holder.X, "ProviderMeta") {
		return nil
	}
	state := f.ofResponse(fn, "State", holder.Pos())
	if state == "" {
		return nil
	}
	return suggest("Save into "+state, f.replace(holder.Pos(), holder.End(), state))
}
