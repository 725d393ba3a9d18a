// Package slip decides whether a name that the schema lacks can be corrected without a person looking at it.
package slip

import (
	"go/token"
	"slices"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/internal/spelling"
	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/fix"
)

// Fix returns the correction of an access's missing name, or nil if there is any doubt.
func Fix(pkg *provider.Package, callback *provider.Callback, access *provider.Access) fix.Fix {
	missing := access.Missing
	name, how := spelling.Meant(missing.Name, missing.In.Names())
	meant := missing.In.Field(name)
	switch {
	case meant == nil || meant.Conditional || isTaken(callback, access, meant, how):
		return nil
	case callback.Phase == provider.Compare:
		return nil // another key in a hash function gives the elements in the state another identity
	case how == spelling.Plural && len(meant.Children()) > 0 && access.Kind != provider.TestsChange:
		return nil // the code behind it may be written for a block of another shape
	case isExported(callback.Resource, missing.Written) || slices.ContainsFunc(pkg.Resources, func(r *provider.Resource) bool { return mayNeed(r, missing) }):
		return nil
	}
	return fix.Respell{Site: missing.Written, Wrong: missing.Name, Meant: meant, CheckType: how == spelling.Plural && callback.Resource.SDK == provider.PluginSDK}
}

// isTaken reports whether the code does the same with the attribute under its right name. The wrong
// one is then likely to be an attribute that is gone, and storing its value would overwrite the right one.
func isTaken(callback *provider.Callback, wrong *provider.Access, meant *provider.Attribute, how spelling.Slip) bool {
	if wrong.Kind == provider.Sets {
		return slices.ContainsFunc(callback.WritesOf(meant), func(w *provider.Write) bool {
			byReadAfterImport := callback.Phase == provider.Import && w.Index > wrong.Index && w.Site.Func != wrong.Site.Func
			return !w.Keeps() && !w.Value.Zero && !byReadAfterImport
		})
	}
	return how != spelling.Rearranged && TriesBoth(callback, wrong, meant)
}

// TriesBoth reports whether the function that uses the wrong name uses the right one in the same way.
func TriesBoth(callback *provider.Callback, wrong *provider.Access, meant *provider.Attribute) bool {
	return slices.ContainsFunc(callback.Accesses, func(other *provider.Access) bool {
		return other.Input.Attribute == meant && other.Kind == wrong.Kind && other.Method == wrong.Method && other.Site.Func == wrong.Site.Func
	})
}

// isExported reports whether the way to a site leads through a helper that resources of other packages may call.
func isExported(r *provider.Resource, site *provider.Site) bool {
	for ; site != nil && site.Caller != nil; site = site.Caller {
		isCallback := slices.ContainsFunc(r.Callbacks, func(c *provider.Callback) bool { return c.Site != nil && c.Site.Func == site.Func })
		isHidden := slices.ContainsFunc(strings.Split(site.Func, "."), func(name string) bool { return !token.IsExported(name) })
		if site.Package == r.Site.Package && !isCallback && !isHidden && site.Func != r.Site.Func {
			return true
		}
	}
	return false
}

// mayNeed reports whether a resource may have the name, and runs the function in which it is written.
func mayNeed(r *provider.Resource, missing *provider.Missing) bool {
	mayHave := r.Schema.Open != nil
	for a := range r.Schema.All() {
		mayHave = mayHave || a.Name == missing.Name
	}
	runs := func(site *provider.Site) bool {
		for ; site != nil; site = site.Caller {
			if site.SameCode(missing.Written) || site.Func != "" && site.Func == missing.Written.Func && site.Package == missing.Written.Package {
				return true
			}
		}
		return false
	}
	return mayHave && slices.ContainsFunc(r.Callbacks, func(c *provider.Callback) bool {
		return runs(c.Site) || slices.ContainsFunc(c.Accesses, func(a *provider.Access) bool { return runs(a.Site) }) ||
			slices.ContainsFunc(c.Writes, func(w *provider.Write) bool { return runs(w.Site) })
	})
}
