package driver

import (
	"cmp"
	"context"
	"fmt"
	"go/token"
	"go/types"
	"reflect"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/packages"

	"github.com/tfprovidervet/tfprovidervet/internal/eval"
	"github.com/tfprovidervet/tfprovidervet/internal/sdkpath"
)

// A Run analyses the packages of a request.
type Run struct {
	Request
	// Analyzers work on the provider model. They never see test files.
	Analyzers []*analysis.Analyzer
	// Checks are analyzers without facts. They get all of types.Info and the comments, and with Tests the test files too.
	Checks []*analysis.Analyzer
	Tests  bool
	// Visit receives the results for each requested package that could be analysed. Calls do not overlap.
	// Those of the checks come in a call of their own if the package has tests.
	Visit func(results map[*analysis.Analyzer]any)
	// Progress, if set, is told how many packages are done. Calls do not overlap.
	Progress func(done, total int)

	fset  *token.FileSet
	units map[*packages.Package]*unit
	byPkg sync.Map // *types.Package to *unit

	mu   sync.Mutex
	done int
}

// A Problem is a package that could not be analysed, or not all of it.
type Problem struct {
	Package string
	// What completes "package P ...". It is empty if the errors speak for themselves.
	What   string
	Errors []error
	// Lacks is the dependency whose absence is the cause, if that is so. Errors then says why it is absent.
	Lacks string
}

// A unit is one package on its way through the run.
type unit struct {
	*packages.Package
	requested bool
	checked   bool // the checks run on it
	role      sdkpath.Role
	ready     chan struct{}

	sources map[string][]byte // of a requested package, while it is analysed
	types   *types.Package
	facts   map[reflect.Type]analysis.Fact
	problem *Problem
	lacks   *unit // a package that it needs, directly or not, and that cannot be loaded
}

// Do returns an error if nothing could be analysed, and otherwise the packages that were left out.
func (r *Run) Do(ctx context.Context) ([]Problem, error) {
	roots, err := list(ctx, r.Request, r.Tests && len(r.Checks) > 0)
	if err != nil {
		return nil, err
	}
	r.fset, r.units = token.NewFileSet(), map[*packages.Package]*unit{}
	var order []*unit
	for pkg := range packages.Postorder(roots) {
		u := &unit{Package: pkg, role: r.roleOf(pkg), ready: make(chan struct{}), facts: map[reflect.Type]analysis.Fact{}}
		r.units[pkg], order = u, append(order, u)
	}
	r.assign(roots)

	workers := make(chan struct{}, runtime.GOMAXPROCS(0))
	var group sync.WaitGroup
	for _, u := range order {
		group.Go(func() {
			defer close(u.ready)
			for _, imported := range u.Imports {
				<-r.units[imported].ready
			}
			workers <- struct{}{}
			defer func() { <-workers }()
			if ctx.Err() == nil {
				r.process(u)
			}
		})
	}
	group.Wait()

	var problems []Problem
	failed := map[string]bool{}
	for _, u := range order {
		failed[u.ID] = u.problem != nil
	}
	for _, u := range order {
		if u.problem != nil && !failed[u.ForTest] { // a package's errors come again with its tests
			problems = append(problems, *u.problem)
		}
	}
	slices.SortFunc(problems, func(a, b Problem) int { return cmp.Compare(a.Package, b.Package) })
	return problems, ctx.Err()
}

func (r *Run) roleOf(pkg *packages.Package) sdkpath.Role {
	if eval.IsStandard(pkg.PkgPath) || !r.modelled(pkg) {
		return sdkpath.Ignored
	}
	var imports []sdkpath.Import
	for _, imported := range pkg.Imports {
		imports = append(imports, sdkpath.Import{Path: imported.PkgPath, Role: r.units[imported].role})
	}
	return sdkpath.RoleOf(pkg.PkgPath, pkg.Module != nil && pkg.Module.Version == "", imports)
}

func (r *Run) process(u *unit) {
	var results map[*analysis.Analyzer]any
	defer func() {
		if cause := recover(); cause != nil {
			u.fail("was not analysed because of a fault in tfprovidervet", fmt.Errorf("%v", cause))
		}
		r.mu.Lock()
		defer r.mu.Unlock()
		if r.done++; r.Progress != nil {
			r.Progress(r.done, len(r.units))
		}
		if results != nil && u.requested {
			r.Visit(results)
		}
	}()
	u.sources = map[string][]byte{}
	defer clear(u.sources)
	files, info := r.typeCheck(u)
	if u.problem == nil && len(files) > 0 && (u.requested || u.role != sdkpath.Ignored) {
		results = r.analyse(u, files, info)
	}
}

func (u *unit) fail(what string, errs ...error) {
	if u.problem == nil {
		u.problem = &Problem{Package: u.ID, What: what}
	}
	u.problem.Errors = append(u.problem.Errors, errs...)
}
