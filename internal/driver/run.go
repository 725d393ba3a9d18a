package driver

import (
	"cmp"
	"context"
	"go/token"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/packages"

	"github.com/tfprovidervet/tfprovidervet/internal/cache"
)

// Results holds the result of each of a run's analyzers for one package.
type Results = map[*analysis.Analyzer]any

// A Run analyses the packages of a request.
type Run struct {
	Request
	// Analyzers work on the provider model. They never see test files.
	Analyzers []*analysis.Analyzer
	// Checks are analyzers without facts. They get all of types.Info and the comments, and with Tests the test files too.
	Checks []*analysis.Analyzer
	Tests  bool
	// Cache, if set, keeps facts. It keeps results too if Settings is not empty, which must then spell out
	// all that they depend on besides the source; and they must be plain data, with no unexported fields.
	Cache    *cache.Cache
	Settings string
	// Visit receives the results for each requested package that could be analysed. Calls do not overlap.
	// Those of the checks come in a call of their own if the package has tests.
	Visit func(Results)
	// Progress, if set, is told how many packages are done. Calls do not overlap.
	Progress func(done, total int)
	// Scope is set by Do.
	Scope Scope

	fset    *token.FileSet
	units   map[*packages.Package]*unit
	workers chan struct{} // bounds the packages whose syntax is in memory
	readers chan struct{} // bounds the open files
	edited  atomic.Bool   // a file changed during the run, so that the keys no longer hold
	visits  sync.Mutex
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

// Do returns an error if nothing could be analysed, and otherwise the packages that were left out.
func (r *Run) Do(ctx context.Context) ([]Problem, error) {
	roots, err := list(ctx, r.Request, r.Tests && len(r.Checks) > 0)
	if err != nil {
		return nil, err
	}
	r.Scope = scopeOf(r.Request, roots)
	r.fset, r.units, r.workers = token.NewFileSet(), map[*packages.Package]*unit{}, make(chan struct{}, runtime.GOMAXPROCS(0))
	r.readers = make(chan struct{}, cap(r.workers))
	var all []*unit
	for pkg := range packages.Postorder(roots) {
		r.units[pkg] = r.newUnit(ctx, pkg)
		all = append(all, r.units[pkg])
	}
	r.assign(roots)
	if r.Cache != nil {
		r.hash(all)
	}

	requested, done := slices.DeleteFunc(slices.Clone(all), func(u *unit) bool { return !u.requested }), 0
	inParallel(requested, func(u *unit) {
		if !r.visitCached(u) {
			u.analyse()
		}
		r.visits.Lock()
		defer r.visits.Unlock()
		if done++; r.Progress != nil {
			r.Progress(done, len(requested))
		}
	})
	return problemsOf(all), ctx.Err()
}

// visit hands on a package's results once. They come twice if the cache has them but has lost its facts.
func (r *Run) visit(u *unit, results Results) {
	r.visits.Lock()
	defer r.visits.Unlock()
	if u.requested && !u.visited {
		u.visited = true
		r.Visit(results)
	}
}

func problemsOf(units []*unit) []Problem {
	failed := map[string]bool{}
	for _, u := range units {
		u.problem = cmp.Or(u.problem, u.outlineProblem)
		failed[u.ID] = u.problem != nil
	}
	var problems []Problem
	for _, u := range units {
		if u.problem != nil && !failed[u.ForTest] { // a package's errors come again with its tests
			problems = append(problems, *u.problem)
		}
	}
	slices.SortFunc(problems, func(a, b Problem) int { return cmp.Compare(a.Package, b.Package) })
	return problems
}

func inParallel[T any](items []T, do func(T)) {
	var group sync.WaitGroup
	for _, item := range items {
		group.Go(func() { do(item) })
	}
	group.Wait()
}
