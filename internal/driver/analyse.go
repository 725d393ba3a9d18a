package driver

import (
	"go/ast"
	"go/types"
	"reflect"
	"slices"

	"golang.org/x/tools/go/analysis"
)

// analyse runs the analyzers on one package. On a dependency, only those with facts run.
// It offers what this project's analyzers use of [analysis.Pass]: they report through their results.
func (r *Run) analyse(u *unit, files []*ast.File, info *types.Info) map[*analysis.Analyzer]any {
	results := map[*analysis.Analyzer]any{}
	visited := map[*analysis.Analyzer]bool{}
	var visit func(*analysis.Analyzer)
	visit = func(a *analysis.Analyzer) {
		if visited[a] {
			return
		}
		visited[a] = true
		for _, required := range a.Requires {
			visit(required)
		}
		failed := func(required *analysis.Analyzer) bool { _, ok := results[required]; return !ok }
		if !u.requested && len(a.FactTypes) == 0 || slices.ContainsFunc(a.Requires, failed) {
			return
		}
		pass := r.newPass(u, a, files, info)
		pass.ResultOf = results
		if result, err := a.Run(pass); err != nil {
			u.fail("was analysed only in part", err)
		} else {
			results[a] = result
		}
	}
	var analyzers []*analysis.Analyzer
	if r.modelled(u.Package) {
		analyzers = r.Analyzers
	}
	if u.checked {
		analyzers = slices.Concat(analyzers, r.Checks)
	}
	for _, a := range analyzers {
		visit(a)
	}
	return results
}

func (r *Run) newPass(u *unit, a *analysis.Analyzer, files []*ast.File, info *types.Info) *analysis.Pass {
	pass := &analysis.Pass{
		Analyzer: a, Fset: r.fset, Files: files, Pkg: u.types, TypesInfo: info, ReadFile: u.parsedSource,
		Report:            func(analysis.Diagnostic) {},
		ExportPackageFact: func(fact analysis.Fact) { u.facts[reflect.TypeOf(fact)] = fact },
		ImportPackageFact: func(pkg *types.Package, into analysis.Fact) bool {
			owner, ok := r.byPkg.Load(pkg)
			if !ok {
				return false
			}
			fact, ok := owner.(*unit).facts[reflect.TypeOf(into)]
			if ok {
				reflect.ValueOf(into).Elem().Set(reflect.ValueOf(fact).Elem())
			}
			return ok
		},
	}
	if u.Module != nil {
		pass.Module = &analysis.Module{Path: u.Module.Path, Version: u.Module.Version, GoVersion: u.Module.GoVersion}
	}
	return pass
}
