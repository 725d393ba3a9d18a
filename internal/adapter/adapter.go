// Package adapter holds what the adapters below it share while they build the model of one package:
// which package a resource belongs to, and the isolation of each piece of work.
package adapter

import (
	"errors"
	"fmt"
	"hash/fnv"
	"path"
	"slices"
	"strconv"

	"github.com/tfprovidervet/tfprovidervet/internal/eval"
	"github.com/tfprovidervet/tfprovidervet/internal/fault"
	"github.com/tfprovidervet/tfprovidervet/internal/flow"
	"github.com/tfprovidervet/tfprovidervet/internal/ir"
	"github.com/tfprovidervet/tfprovidervet/provider"
)

// A Builder builds the model of one package.
type Builder struct {
	M     *eval.Machine
	Code  *ir.Package
	Model *provider.Package
	// Versions are those of the SDKs, by the import path of a package in them.
	Versions map[string]provider.Version
	// Claimed holds the identities of the resources that imported packages hold.
	Claimed map[string]bool
	// Claims receives those of the resources that this package holds.
	Claims []string
}

// Task runs f apart from all other work. A panic in it costs only what f would have added to the model.
func (b *Builder) Task(site *provider.Site, f func()) {
	defer func() {
		if cause := recover(); cause != nil {
			b.Model.Failures = append(b.Model.Failures, &provider.Gap{Site: site, Reason: fault.Describe(cause)})
		}
	}()
	b.M.Task(f)
}

// Follow adds a callback to a resource. Run sets the machine's domain and makes the call.
func (b *Builder) Follow(r *provider.Resource, callback *provider.Callback, run func(*flow.Recorder)) {
	if callback.Resource = r; callback.Site == nil {
		callback.Site = r.Site
	}
	recorder := flow.NewRecorder(b.M, b.Code.Path, callback)
	err := errors.New("its analysis failed")
	b.Task(callback.Site, func() { err = b.M.Serve(func() { run(recorder) }) })
	if err != nil {
		gap := &provider.Gap{Site: callback.Site, Reason: err.Error()}
		*callback = provider.Callback{Resource: r, Phase: callback.Phase, Site: callback.Site, Subject: callback.Subject, ReadGap: gap, WriteGap: gap}
	}
	recorder.Finish()
	r.Callbacks = append(r.Callbacks, callback)
}

// Identities returns the names by which packages can know the object made at site: one for the
// allocation alone, and one more for each call that led to it. The last is the name in this package.
func Identities(site eval.Site) []string {
	var ids []string
	hash := fnv.New64a()
	for ; site.Frame != nil; site = site.Frame.Caller {
		at := site.Position()
		_, _ = fmt.Fprintf(hash, "%s/%s:%d:%d ", site.Frame.Func.Pkg, path.Base(at.Filename), at.Line, at.Column) // cannot fail
		ids = append(ids, strconv.FormatUint(hash.Sum64(), 36))
	}
	return ids
}

// NamedIdentity is the identity of whatever is registered under a name.
func NamedIdentity(kind provider.Kind, name string) string { return string(kind) + " " + name }

// Place decides where a resource with the given identities is judged. It reports whether that is here,
// and otherwise adds it to the registered resources if it has a name.
func (b *Builder) Place(r *provider.Resource, ids []string) (here bool) {
	r.ID = ids[len(ids)-1]
	if name := NamedIdentity(r.Kind, r.Name); r.Name != "" {
		if r.Kind == provider.Settings { // the two halves of a muxed provider have one name
			name += fmt.Sprint(" ", r.SDK)
		}
		ids = append(slices.Clip(ids), name)
	}
	if i := slices.IndexFunc(ids, func(id string) bool { return b.Claimed[id] }); i >= 0 {
		if r.ID = ids[i]; r.IsRegistered {
			b.Model.Registered = append(b.Model.Registered, r)
		}
		return false
	}
	if b.Claims = append(b.Claims, r.ID); r.Name != "" {
		b.Claims = append(b.Claims, ids[len(ids)-1])
	}
	b.Model.Resources = append(b.Model.Resources, r)
	return true
}

// IsClaimed reports whether an imported package holds a resource with one of the identities.
func (b *Builder) IsClaimed(ids []string) bool {
	return slices.ContainsFunc(ids, func(id string) bool { return b.Claimed[id] })
}

// FuncSite returns the declaration of the function that v is, or nil.
func FuncSite(v eval.Value) *provider.Site {
	for _, leaf := range eval.Leaves(v) {
		if fn, ok := leaf.(*eval.Closure); ok && fn.Body != nil {
			site := flow.FuncSite(fn.Body)
			site.Closure = flow.NewSites().Site(fn.Made)
			return site
		}
	}
	return nil
}
