package driver

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"

	"golang.org/x/tools/go/packages"

	"github.com/tfprovidervet/tfprovidervet/internal/cache"
	"github.com/tfprovidervet/tfprovidervet/internal/facts"
	"github.com/tfprovidervet/tfprovidervet/internal/fault"
	"github.com/tfprovidervet/tfprovidervet/internal/sdkpath"
)

// A unit is one package. Each kind of work on it is done when it is first needed, and so often never.
type unit struct {
	*packages.Package
	imports   []*unit // sorted by path
	requested bool
	checked   bool // the checks run on it
	role      sdkpath.Role
	lacks     *unit // a package that it needs, directly or not, and that cannot be loaded

	key  cache.Key   // of its files and all that it imports
	sums []cache.Key // of each file

	// outline is what its importers are type-checked against.
	outline func() checked
	// analyse checks and analyses it in full.
	analyse func() knowledge
	// knowledge is its fact, from the cache if that has it.
	knowledge func() knowledge

	visited                 bool
	problem, outlineProblem *Problem
}

// knowledge is what a package tells its importers. Known is nil if that is nothing.
type knowledge struct {
	*facts.Known
	flawed bool // it rests on a package that has a problem
}

// newUnit expects the units of the imports to be there.
func (r *Run) newUnit(ctx context.Context, pkg *packages.Package) *unit {
	u := &unit{Package: pkg}
	var roles []sdkpath.Import
	for _, path := range slices.Sorted(maps.Keys(pkg.Imports)) {
		imported := r.units[pkg.Imports[path]]
		u.imports, roles = append(u.imports, imported), append(roles, sdkpath.Import{Path: imported.PkgPath, Role: imported.role})
		if u.lacks == nil {
			u.lacks = imported.lacks
		}
	}
	if len(pkg.GoFiles) == 0 && len(pkg.Errors) > 0 {
		u.lacks = u
	}
	if len(pkg.GoFiles) > 0 && !sdkpath.IsStandard(pkg.PkgPath) && r.modelled(pkg) {
		u.role = sdkpath.RoleOf(pkg.PkgPath, pkg.Module != nil && pkg.Module.Version == "", roles)
	}
	u.outline = sync.OnceValue(func() checked { return r.checkOutline(u) })
	u.analyse = sync.OnceValue(func() knowledge { return r.analyse(ctx, u) })
	u.knowledge = sync.OnceValue(func() knowledge { return r.knowledgeOf(u) })
	return u
}

func (r *Run) knowledgeOf(u *unit) knowledge {
	if u.role == sdkpath.Ignored {
		return knowledge{}
	}
	own := new(facts.Package)
	if u.role == sdkpath.Library {
		own = facts.OfLibrary(u.PkgPath, u.GoFiles[0], u.module().Version)
	} else if r.Cache == nil || !r.Cache.Get(u.factsKey(), own) {
		return u.analyse()
	}
	k := u.inherit()
	k.Add(own)
	return k
}

// inherit merges what the imports know.
func (u *unit) inherit() knowledge {
	k := knowledge{Known: &facts.Known{Role: u.role}}
	// Even an ignored package asks for these, and it must not wait for them while it holds a worker.
	inParallel(u.imports, func(imported *unit) { imported.knowledge() })
	if u.role == sdkpath.Ignored {
		return k
	}
	for _, imported := range u.imports {
		theirs := imported.knowledge()
		if k.flawed = k.flawed || theirs.flawed; theirs.Known != nil {
			k.Add(theirs.Packages...)
		}
	}
	return k
}

func (u *unit) module() *packages.Module {
	if u.Module == nil {
		return new(packages.Module)
	}
	return u.Module
}

func (u *unit) loadError() error { return errors.New(oneLine(u.Errors[0].Msg)) }

func (u *unit) lackProblem() *Problem {
	return &Problem{Package: u.ID, Errors: []error{u.lacks.loadError()}, Lacks: u.lacks.ID}
}

// newProblem returns nil if there are no errors.
func (u *unit) newProblem(what string, errs ...error) *Problem {
	if len(errs) == 0 {
		return nil
	}
	return &Problem{Package: u.ID, What: what, Errors: errs}
}

// survive must be deferred. It turns a panic into a problem of this one package.
func (u *unit) survive(problem **Problem) {
	if cause := recover(); cause != nil {
		*problem = u.newProblem("was not analysed because of a fault in tfprovidervet", errors.New(fault.Describe(cause)))
	}
}
