package unknownkey

import (
	"slices"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/passes/internal/slip"
	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

// inheritsImport reports whether the key is in an importer that is written for other resources, which have it.
// This one may not be meant to have an import at all.
func (f *fault) inheritsImport(pass *rule.Pass) bool {
	return f.callback.Phase == provider.Import && slices.ContainsFunc(pass.Package.Resources, func(other *provider.Resource) bool {
		importer := other.Callback(provider.Import)
		return importer != nil && importer.Site.SameCode(f.callback.Site) && other.Schema.Field(f.Missing.Name) != nil
	})
}

// isHarmless recognises the uses of an undeclared key that lose nothing.
func (f *fault) isHarmless(forOthers bool) bool {
	missing := f.Missing
	switch {
	case missing.Asserted || f.Returned || f.lacksIndex():
		return false
	case f.callback.Resource.SDK == provider.Framework:
		// A lookup among an object's attributes, or a helper's quiet GetAttribute, is a probe.
		return f.Kind == provider.Reads && f.Method == "" || f.Method == "GetAttribute" && f.Site.Func != f.callback.Site.Func
	case f.Kind == provider.Sets && f.Key == "":
		// After a failed call it is a vain attempt to clear the state.
		return !f.Guard.Allows(provider.NothingFails)
	case f.Kind == provider.Sets:
		// SetId has stored the id, a schema that shares a helper need not have all that it offers, and before v2 not even tests panic.
		return f.isOwnID() || f.storesNothingNew() || missing.In.IsRoot() && (forOthers || f.callback.Resource.Version.Before("v2.0.0"))
	case f.Kind == provider.TestsChange || f.Kind == provider.Mentions:
		return !f.missesNested()
	}
	// A read that can cope with nothing being there is only dead code, unless a value is lost by it.
	return f.callback.Phase == provider.Compare || !f.onlyUpdateReads() || f.isDeclaredAbove() || f.readsInVain() || !f.standsForAnother()
}

// readsInVain reports whether correcting a read would gain nothing: no configuration sets the attribute
// of a similar name, or the function probes for that one too, as a fallback for an old spelling does.
func (f *fault) readsInVain() bool {
	if f.Kind != provider.Reads || f.Missing.Asserted || f.meant == nil {
		return false
	}
	sends := f.callback.Phase == provider.Create || f.callback.Phase == provider.Update || f.callback.Resource.Kind == provider.DataSource
	return sends && f.meant.Configurable() == provider.No || f.Method != "Get" && slip.TriesBoth(f.callback, f.Access, f.meant)
}

// isDeclaredAbove reports whether the key that a block lacks is one of the resource's own, so that a helper may serve both.
func (f *fault) isDeclaredAbove() bool {
	return f.callback.Resource.Schema.Field(f.Missing.Name) != nil
}

// onlyUpdateReads reports whether creating does without the key, and so has the value from somewhere else.
// A Create that reconciles as Update does may pass through the functions for updating, which do not count.
func (f *fault) onlyUpdateReads() bool {
	create := f.callback.Resource.Callback(provider.Create)
	return f.callback.Phase == provider.Update && create != nil && !f.recursIn(create, func(other *provider.Access) bool {
		return other.Kind == provider.Reads && !strings.HasSuffix(other.Site.Func, ".Update")
	})
}

// standsForAnother reports whether Update passes over an attribute beside the key that Create reads and that can change in place.
// The keys of a block are looked for in one function and its helpers, since Update may also run the code that creates an element.
func (f *fault) standsForAnother() bool {
	create := f.callback.Resource.Callback(provider.Create)
	isNearby := func(read *provider.Access) bool {
		site := read.Site
		for site != nil && site.Func != f.Site.Func {
			site = site.Caller
		}
		return site != nil || f.Missing.In.IsRoot()
	}
	passedOver, undeclared := 0, map[string]bool{}
	for _, a := range f.Missing.In.Fields {
		if a.Configurable() == provider.Yes && a.ForcesReplacement == provider.No && len(create.ReadsOf(a)) > 0 && !slices.ContainsFunc(f.callback.ReadsOf(a), isNearby) {
			passedOver++
		}
	}
	for _, other := range f.callback.Accesses {
		if other.Kind == provider.Reads && other.Missing != nil && other.Missing.In == f.Missing.In && other.Site.Func == f.Site.Func &&
			(other.Missing.Name == f.Missing.Name || other.Missing.Nearest() == nil) { // a near miss is a slip of its own
			undeclared[other.Missing.Name] = true
		}
	}
	return passedOver >= len(undeclared) // with more, the function is written for a richer schema
}

// missesNested reports whether a change is looked for under a nested attribute's bare name, and not under its block's.
func (f *fault) missesNested() bool {
	for a := range f.Missing.In.All() {
		if a.Name == f.Missing.Name && !f.callback.Asks(a.Top(), provider.IsUnchanged) {
			return true
		}
	}
	return false
}

// isFallback reports whether the key is used only while some string is empty, which the callers that lack the key may never leave so.
func (f *fault) isFallback() bool {
	filled := func(c *provider.Condition) provider.Flag {
		if a := c.Input.Attribute; c.Kind == provider.IsEmpty && a != nil && a.Type == provider.String {
			return provider.No
		}
		return provider.Unknown
	}
	return !f.Guard.Allows(filled)
}

// isLeftover recognises a Set whose error is dropped, and that was copied from a resource which has the attribute.
func (f *fault) isLeftover(pass *rule.Pass) bool {
	return f.Kind == provider.Sets && f.Unchecked && f.Missing.In.IsRoot() && f.meant == nil && rule.Shared(pass, usesIn).offered[f.Missing.Name]
}

// isNeverResolved recognises the paths of an AtLeastOneOf on what cannot be null, where it is satisfied at once.
func (f *fault) isNeverResolved() bool {
	own := f.callback.Subject
	return f.Method == "AtLeastOneOf" && own != nil && (own.IsElement() || own.Required == provider.Yes)
}

// storesNothingNew recognises a Set of the object's own id, or of the time.
func (f *fault) storesNothingNew() bool {
	given := f.Missing.Given
	return given != nil && !given.Remote() && len(given.Inputs) == 0 && (given.FromID && len(given.Through) == 0 || slices.Contains(given.Through, "time.Now"))
}

// mayStartAtRoot recognises a relative path that fits the root, where PathMatches starts unless the validator merges it with its own.
func (f *fault) mayStartAtRoot() bool {
	return f.Method == "PathMatches" && f.isDeclaredAbove()
}

// setsWhatIsThere recognises a Set whose error is dropped, of the value that the attribute which it misspells has already.
func (f *fault) setsWhatIsThere() bool {
	return f.Unchecked && f.meant != nil && f.Missing.Given != nil && f.Missing.Given.Input.Attribute == f.meant
}
