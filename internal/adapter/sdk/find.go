// Package sdk builds the model of resources written with the Plugin SDK: v2, v1 and terraform/helper/schema.
package sdk

import (
	"cmp"
	"go/token"
	"slices"

	"github.com/tfprovidervet/tfprovidervet/internal/adapter"
	"github.com/tfprovidervet/tfprovidervet/internal/eval"
	"github.com/tfprovidervet/tfprovidervet/internal/flow"
	"github.com/tfprovidervet/tfprovidervet/internal/ir"
	"github.com/tfprovidervet/tfprovidervet/internal/sdkpath"
	"github.com/tfprovidervet/tfprovidervet/provider"
)

// A finder looks for the resources of one package. It starts from whatever says most about
// them, a provider, and goes on to the functions that this left unexplained.
type finder struct {
	*adapter.Builder
	// explained holds the functions that helped to make a resource found earlier, and
	// whether that resource was registered. seen holds the identities of those resources.
	explained map[*ir.Func]bool
	seen      map[string]bool
}

// Build adds the package's resources to its model. The package must have been initialised.
func Build(b *adapter.Builder) {
	f := &finder{Builder: b, explained: map[*ir.Func]bool{}, seen: map[string]bool{}}
	f.findTyped()
	roots := f.roots()
	providers := slices.IndexFunc(roots, func(r root) bool { return r.yields != yieldsProvider })
	if providers < 0 {
		providers = len(roots)
	}
	for _, root := range roots[:providers] {
		f.evaluate(root)
	}
	b.Task(&provider.Site{Package: b.Code.Path}, func() { f.add(scan(b.M, b.M.Globals()), false) })
	for _, root := range roots[providers:] {
		f.evaluate(root)
	}
}

// A root is a function that is called to see which resources it returns.
type root struct {
	fn     *ir.Func
	yields yield
}

type yield uint8

const (
	yieldsProvider yield = iota
	yieldsSeveral
	yieldsOne
	yieldsNothing
)

func isSchemaType(t *ir.Type, name string) bool {
	return t != nil && t.Name == name && sdkpath.IsSchema(t.Pkg)
}

func (f *finder) yieldOf(t *ir.Type, depth int) yield {
	switch {
	case t == nil || depth > 3:
		return yieldsNothing
	case isSchemaType(t.Deref(), "Provider"), t.Name == "ResourceProvider" && sdkpath.IsSDK(t.Pkg):
		return yieldsProvider
	case isSchemaType(t.Deref(), "Resource"):
		return yieldsOne
	case t.Kind != ir.Struct && t.Kind != ir.Pointer:
		if f.yieldOf(t.Elem, depth+1) == yieldsOne {
			return yieldsSeveral
		}
		return yieldsNothing
	}
	fields, _ := f.M.Program.Fields(t.Deref())
	if slices.ContainsFunc(fields, func(field ir.StructField) bool { return isSchemaType(field.Type.Deref(), "Resource") }) {
		return yieldsOne
	}
	return yieldsNothing
}

func (f *finder) roots() []root {
	var roots []root
	for _, fn := range f.Code.Funcs {
		if len(fn.Results) == 0 || fn.Generic || fn.Blocks == nil {
			continue
		}
		yields := f.yieldOf(fn.Results[0], 0)
		if yields == yieldsProvider || yields != yieldsNothing && !fn.Literal && !slices.ContainsFunc(fn.Params, shapesResource) {
			roots = append(roots, root{fn, yields})
		}
	}
	if len(roots) == 0 {
		return nil
	}
	prior := f.priorSchemas()
	roots = slices.DeleteFunc(roots, func(r root) bool { return prior[r.fn.Ref] && !token.IsExported(r.fn.Name) })
	// A function that has fewer parameters, or is exported, tends to be the caller.
	rank := func(r root) int {
		if token.IsExported(r.fn.Name) {
			return 2 * len(r.fn.Params)
		}
		return 2*len(r.fn.Params) + 1
	}
	slices.SortStableFunc(roots, func(a, b root) int { return cmp.Or(cmp.Compare(a.yields, b.yields), cmp.Compare(rank(a), rank(b))) })
	return roots
}

// shapesResource reports whether a parameter of this type is likely to decide what a constructor
// builds. Such a constructor is evaluated where it is called.
func shapesResource(t *ir.Type) bool {
	return t.Kind != ir.Pointer && t.Kind != ir.Struct && t.Kind != ir.Interface || sdkpath.IsSchema(t.Deref().Pkg)
}

// priorSchemas returns the functions whose result describes an old version of a state: f in f().CoreConfigSchema().
func (f *finder) priorSchemas() map[ir.Ref]bool {
	prior := map[ir.Ref]bool{}
	for _, fn := range f.Code.Funcs {
		for i := range fn.Instrs {
			if callee := fn.Callee(&fn.Instrs[i]); callee != nil && callee.Name == "CoreConfigSchema" {
				if constructor := fn.Callee(fn.Definition(fn.Args(&fn.Instrs[i])[1])); constructor != nil {
					prior[*constructor] = true
				}
			}
		}
	}
	return prior
}

func (f *finder) evaluate(root root) {
	if registered, explained := f.explained[root.fn]; registered || explained && !token.IsExported(root.fn.Name) {
		return
	}
	f.Task(flow.FuncSite(root.fn), func() {
		f.M.Domain = newDomain(flow.NewRecorder(f.M, f.Code.Path, new(provider.Callback)))
		if result := f.M.CallBlind(f.M.Detached(root.fn)); f.M.Alive() {
			f.add(scan(f.M, []eval.Value{result}), root.yields == yieldsOne && len(root.fn.Params) > 0)
		}
	})
}

// add puts what one root has made into the model. Blind says that its arguments were not known.
func (f *finder) add(all []found, blind bool) {
	var seen []string
	for _, found := range all {
		site := f.M.Object(found.object).Site
		ids := adapter.Identities(site)
		own := flow.NewSites().Site(site).In(f.Code.Path)
		name := adapter.NamedIdentity(found.kind, found.name)
		if len(ids) == 0 || found.registered && found.name != "" && f.seen[name] || !found.registered && (own == nil || f.seen[ids[len(ids)-1]] || f.IsClaimed(ids)) {
			continue
		}
		f.Task(own, func() {
			r, callbacks := f.read(found, site)
			if r == nil || blind && r.Schema.Open != nil {
				return
			}
			if f.Place(r, ids) {
				f.follow(r, callbacks)
			}
			switch {
			case found.registered:
				seen = append(append(seen, ids...), name)
			case found.name != "": // its constructor, called alone, would give the same resource again
				seen = append(seen, ids...)
			default:
				seen = append(seen, ids[len(ids)-1])
			}
			for at := site; at.Frame != nil; at = at.Frame.Caller {
				f.explained[at.Frame.Func] = f.explained[at.Frame.Func] || found.registered
			}
		})
	}
	for _, id := range seen {
		f.seen[id] = true
	}
}
