package driver

import (
	"context"
	"go/types"
	"slices"

	"golang.org/x/tools/go/analysis"

	"github.com/tfprovidervet/tfprovidervet/internal/facts"
)

// analyse checks a package in full, runs the analyzers on it, and hands on their results.
func (r *Run) analyse(ctx context.Context, u *unit) (k knowledge) {
	k.flawed = true // until the end is reached
	inherited := u.inherit()
	r.workers <- struct{}{}
	defer func() { <-r.workers }()
	defer u.survive(&u.problem)
	if ctx.Err() != nil {
		return k
	}
	var pkg checked
	if pkg, u.problem = r.checkFully(u); u.problem != nil || len(pkg.files) == 0 {
		return k
	}

	unseen := r.dropUsesOfC(u, pkg)
	results, errs := runAnalyzers(r.analyzersOf(u), u.requested, analysis.Pass{
		Fset: r.fset, Files: pkg.files, Pkg: pkg.types, TypesInfo: pkg.info, ReadFile: pkg.parsedSource, Module: u.analysisModule(),
		Report:            func(analysis.Diagnostic) {},
		ExportPackageFact: func(fact analysis.Fact) { k.Known = fact.(*facts.Known) },
		ImportPackageFact: func(imported *types.Package, into analysis.Fact) bool {
			if imported.Path() == cgoPackage {
				return false
			}
			known := r.units[u.Imports[imported.Path()]].knowledge().Known
			if known != nil {
				*into.(*facts.Known) = *known
			}
			return known != nil
		},
	})
	u.problem = u.newProblem("was analysed only in part", append(unseen, errs...)...)
	if u.problem != nil && pkg.flawed && u.lacks != nil {
		// The type checker passes in silence over what an import's own missing import leaves without a type.
		u.problem = u.lackProblem()
	}
	if k.flawed = u.problem != nil || pkg.flawed || inherited.flawed; !k.flawed {
		r.store(u, k, results)
	}
	r.visit(u, results)
	return k
}

func (u *unit) analysisModule() *analysis.Module {
	if u.Module == nil {
		return nil
	}
	return &analysis.Module{Path: u.Module.Path, Version: u.Module.Version, GoVersion: u.Module.GoVersion}
}

// runAnalyzers runs analyzers and what they require, or on a dependency only those with facts.
// It offers what this project's analyzers use of [analysis.Pass]: they have one kind of fact, and report through their results.
func runAnalyzers(analyzers []*analysis.Analyzer, requested bool, shared analysis.Pass) (results Results, errs []error) {
	results = Results{}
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
		if !requested && len(a.FactTypes) == 0 || slices.ContainsFunc(a.Requires, failed) {
			return
		}
		pass := shared
		pass.Analyzer, pass.ResultOf = a, results
		result, err := a.Run(&pass)
		if err != nil {
			errs = append(errs, err)
		}
		if err == nil || result != nil { // a rule that fails on one resource still has its findings in the others
			results[a] = result
		}
	}
	for _, a := range analyzers {
		visit(a)
	}
	return results, errs
}
