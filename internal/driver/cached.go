package driver

import (
	"crypto/sha256"
	"go/build"
	"reflect"

	"golang.org/x/sync/errgroup"

	"github.com/tfprovidervet/tfprovidervet/internal/cache"
)

// hash gives each unit its key. The imports of a unit come before it. Build tags and the
// version of Go are covered by the files that the go command lists, the standard library's among them.
func (r *Run) hash(units []*unit) {
	var group errgroup.Group
	group.SetLimit(cap(r.workers))
	for _, u := range units {
		group.Go(func() error {
			for _, name := range u.GoFiles {
				source, _ := r.readFile(name) // if the file matters, parsing it says what is wrong
				u.sums = append(u.sums, sha256.Sum256(source))
			}
			return nil
		})
	}
	_ = group.Wait() // nothing fails
	for _, u := range units {
		var imports []cache.Key
		for _, imported := range u.imports {
			imports = append(imports, imported.key)
		}
		u.key = cache.KeyOf(build.Default.GOARCH, u.ID, u.module().Version, u.module().GoVersion, u.role, u.Errors, u.GoFiles, u.sums, imports)
	}
}

func (u *unit) factsKey() cache.Key { return cache.KeyOf("facts", u.key) }

func (r *Run) resultsKey(u *unit) cache.Key {
	return cache.KeyOf("results", u.key, u.checked, r.Settings)
}

// visitCached hands on the unit's results if the cache has them.
func (r *Run) visitCached(u *unit) bool {
	if r.Cache == nil || r.Settings == "" {
		return false
	}
	results := Results{}
	var targets []any
	for _, a := range r.analyzersOf(u) {
		if a.ResultType != nil {
			results[a] = reflect.New(a.ResultType).Interface()
			targets = append(targets, results[a])
		}
	}
	if !r.Cache.Get(r.resultsKey(u), targets...) {
		return false
	}
	for a, target := range results {
		results[a] = reflect.ValueOf(target).Elem().Interface()
	}
	r.visit(u, results)
	return true
}

// store keeps the outcome of an analysis that met no problem.
func (r *Run) store(u *unit, k knowledge, results Results) {
	if r.Cache == nil || r.edited.Load() {
		return
	}
	if u.role.Followed() && k.Known != nil {
		r.Cache.Put(u.factsKey(), k.Package(u.PkgPath))
	}
	if u.requested && r.Settings != "" {
		var values []any
		for _, a := range r.analyzersOf(u) {
			if a.ResultType != nil {
				values = append(values, results[a])
			}
		}
		r.Cache.Put(r.resultsKey(u), values...)
	}
}
