package unknownkey

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/internal/spelling"
	"github.com/tfprovidervet/tfprovidervet/passes/internal/slip"
	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

// manyResources is the number of resources lacking one key from which their provider may be adding it to all.
const manyResources = 3

// judge fills in what follows from the fault. It returns false for a helper's harmless probe.
func (f *fault) judge(pass *rule.Pass) bool {
	r, missing := f.callback.Resource, f.Missing
	uses := rule.Shared(pass, usesIn)
	foreign := missing.Written.Package != pass.Package.Path
	// A helper may ask for what only some of its callers declare. The callers of another package's helper are out of sight.
	forOthers := uses.declared[use{missing.Written.Position, missing.Name}] || foreign && !f.misspellsForHelper(pass)
	if forOthers && (r.SDK == provider.PluginSDK || f.Method == "GetAttribute" && !f.Returned) && f.Kind != provider.Sets && !missing.Asserted {
		return false
	}
	f.severity, f.outcome, f.terraform = f.consequence()
	switch {
	case !r.IsRegistered && missing.In.IsRoot() && f.meant == nil && missing.Name != "id" && (foreign || len(uses.lacking[missing.Name]) >= manyResources):
		f.severity = rule.Audit // the provider's own package may add it to every resource
	case f.inheritsImport(pass):
		f.severity = rule.Audit // it may not be meant to have an import at all
	case !forOthers && f.looksMisspelt() && !f.readsInVain():
	case missing.Uncertain || !f.callback.Proves(f.Step), f.isHarmless(forOthers):
		f.severity = rule.Audit
	case forOthers && (missing.Optional || f.callback.Selects(f.Step) || f.decidedByResponse() || f.isFallback()):
		f.severity = rule.Audit // it may happen only for the callers that declare it
	case f.callback.Selects(f.Step):
		f.severity = min(f.severity, rule.Warning)
	}
	if r.SDK == provider.PluginSDK && (missing.Optional || missing.In.IsRoot() && f.decidedByResponse() || f.needsExtras() || f.callback.TakesAnAnswer(f.Step)) {
		f.severity = min(f.severity, rule.Warning)
	}
	return true
}

func (f *fault) consequence() (severity rule.Severity, outcome, terraform string) {
	const invalidAddress = "Invalid address to set"
	const dropped = "no message, but a panic in acceptance tests: " + invalidAddress
	switch framework := f.callback.Resource.SDK == provider.Framework; {
	case framework && f.Kind == provider.Sets:
		return rule.Error, "writing it fails", "State Write Error"
	case framework && f.Method == "GetAttribute" && f.Returned:
		return rule.Error, "reading it fails", "State Read Error, or its twin for the plan or the configuration"
	case framework && f.Kind == provider.Mentions && f.Method != "GetAttribute":
		return rule.Error, f.Method + " fails", "Invalid Path Expression for Schema"
	case f.Missing.Asserted:
		return rule.Error, "using its value panics", "Plugin did not respond, after a panic"
	case f.Kind == provider.Sets && !f.Missing.In.IsRoot():
		return rule.Error, fmt.Sprintf("setting %q fails", f.Missing.In.Top().Name), invalidAddress + ", if the error is returned, and a panic in acceptance tests"
	case f.Kind == provider.Sets && f.Returned:
		return rule.Error, fmt.Sprintf("Set fails, and %s with it", f.failingPhase()), invalidAddress
	case f.Kind == provider.Sets && slip.InLetters(f.Missing, f.meant) && f.neglects() && f.callback.LosesWithout(f.meant, f.Step) == provider.Yes:
		return rule.Error, "Set fails and stores nothing", dropped
	case f.Kind == provider.Sets:
		return rule.Warning, "Set fails and stores nothing", dropped
	case f.Kind == provider.TestsChange:
		return rule.Warning, f.Method + " is never true for it", "an update that reports success and changes nothing"
	}
	return rule.Warning, "it always reads as unset", "no message; the value is never used"
}

// inheritsImport reports whether the key is in an importer that is written for other resources, which have it.
func (f *fault) inheritsImport(pass *rule.Pass) bool {
	return f.callback.Phase == provider.Import && slices.ContainsFunc(pass.Package.Resources, func(other *provider.Resource) bool {
		importer := other.Callback(provider.Import)
		return importer != nil && importer.Site.SameCode(f.callback.Site) && other.Schema.Field(f.Missing.Name) != nil
	})
}

// failingPhase blames Read for a Set that it shares with other callbacks, whose own response may never lead there.
func (f *fault) failingPhase() provider.Phase {
	read := f.callback.Resource.Callback(provider.Read)
	if read != nil && f.recursIn(read, func(other *provider.Access) bool { return other.Returned && other.Site.SameCode(f.Site) }) {
		return provider.Read
	}
	return f.callback.Phase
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
		return f.isOwnID() || missing.In.IsRoot() && (forOthers || f.callback.Resource.Version.Before("v2.0.0"))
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
	sends := f.callback.Phase == provider.Create || f.callback.Phase == provider.Update
	return sends && f.meant.Configurable() == provider.No || f.Method != "Get" && slip.TriesBoth(f.callback, f.Access, f.meant)
}

// isDeclaredAbove reports whether the key that a block lacks is one of the resource's own, so that a helper may serve both.
func (f *fault) isDeclaredAbove() bool {
	return f.callback.Resource.Schema.Field(f.Missing.Name) != nil
}

// needsExtras reports whether Set fails only if the API fills an inner block that no configuration asks for.
func (f *fault) needsExtras() bool {
	block := f.Missing.In.Named()
	return f.Kind == provider.Sets && !block.IsRoot() && block != block.Top() && block.Configurable() == provider.No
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

// recursIn reports whether a callback has a use of the same key that matches.
func (f *fault) recursIn(callback *provider.Callback, match func(*provider.Access) bool) bool {
	return slices.ContainsFunc(callback.Accesses, func(other *provider.Access) bool {
		return other.Missing != nil && other.Missing.In == f.Missing.In && other.Missing.Name == f.Missing.Name && match(other)
	})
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

func (f *fault) looksMisspelt() bool { return slip.InLetters(f.Missing, f.meant) || f.neglects() }

// onlyEndsAlike reports whether one name is the other with a word in front, as in id and zone_id, and nothing else links
// them. It would be a link that only the configuration gives the attribute a value, and the callback passes it over.
func (f *fault) onlyEndsAlike() bool {
	if f.meant == nil {
		return false
	}
	name, meant := f.Missing.Name, f.meant.Name
	endsAlike := strings.HasSuffix(name, "_"+meant) || strings.HasSuffix(meant, "_"+name)
	isNoKey := f.callback.Phase == provider.Import && f.meant.Required == provider.No // an import passes nearly everything over
	return endsAlike && (meant == "id" || isNoKey || f.meant.Computed != provider.No || !f.neglects())
}

// setsBoth reports whether the attribute of a similar name gets its own value beside this Set, and so is another thing.
func (f *fault) setsBoth() bool {
	return f.Kind == provider.Sets && f.meant != nil && slices.ContainsFunc(f.callback.WritesOf(f.meant), func(w *provider.Write) bool {
		return w.Site.Func == f.Site.Func && !w.Keeps() && !w.Value.Zero && w.Guard.Allows(provider.Reaching(f.Step))
	})
}

// nextNearest returns another attribute of a similar name, or nil.
func (f *fault) nextNearest() *provider.Attribute {
	others := slices.DeleteFunc(slices.Clone(f.Missing.In.Names()), func(name string) bool { return name == f.meant.Name })
	return f.Missing.In.Field(spelling.Nearest(f.Missing.Name, others))
}

// isOwnID recognises the id that the Plugin SDK keeps outside the schema.
func (f *fault) isOwnID() bool {
	return f.callback.Resource.SDK == provider.PluginSDK && f.Missing.Path() == "id"
}

func (f *fault) lacksIndex() bool {
	elem := f.Missing.In.Elem
	return elem != nil && elem.Field(f.Missing.Name) != nil
}

// neglects reports whether the callback never does with the attribute of a similar name what it tries to do here.
func (f *fault) neglects() bool {
	if f.meant == nil || f.Kind == provider.Sets {
		return f.meant != nil && !slices.ContainsFunc(f.callback.WritesOf(f.meant), func(w *provider.Write) bool { return !w.Keeps() })
	}
	if phase := f.callback.Phase; f.callback.Resource.Kind == provider.Managed && (phase == provider.Read || phase == provider.Delete) {
		return false // these need few of the attributes
	}
	return !slices.ContainsFunc(f.callback.Accesses, func(other *provider.Access) bool { return other.Kind == f.Kind && other.Input.Attribute == f.meant })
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

// decidedByResponse reports whether the last test before the access is about what the API sent.
func (f *fault) decidedByResponse() bool {
	last := f.LastTest()
	return last.Value.Remote() && len(last.Value.Inputs) == 0 && last.Kind != provider.Succeeded && last.Kind != provider.HasError && last.Kind != provider.NotFound
}

// misspellsForHelper reports whether a key in another package's helper looks like a slip for an attribute that
// is left to that helper. A name with a word more or less is taken for another caller's attribute.
func (f *fault) misspellsForHelper(pass *rule.Pass) bool {
	if !slip.InLetters(f.Missing, f.meant) || f.meant.Configurable() == provider.No {
		return false
	}
	return !slices.ContainsFunc(f.callback.Resource.Callbacks, func(callback *provider.Callback) bool {
		return slices.ContainsFunc(callback.Accesses, func(access *provider.Access) bool {
			return access.Kind == provider.Reads && access.Input.Attribute == f.meant && access.Site.Package == pass.Package.Path
		})
	})
}
