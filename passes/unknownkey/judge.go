package unknownkey

import (
	"fmt"
	"slices"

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
	case f.inheritsImport(pass), f.isNeverResolved(), f.setsWhatIsThere(), f.mayStartAtRoot():
		f.severity = rule.Audit
	case !forOthers && f.looksMisspelt() && !f.readsInVain():
	case missing.Uncertain, f.isHarmless(forOthers), f.isLeftover(pass), !f.callback.Proves(f.Step):
		f.severity = rule.Audit
	case forOthers && (missing.Optional || f.callback.Selects(f.Step) || f.decidedByResponse() || f.isFallback()):
		f.severity = rule.Audit // it may happen only for the callers that declare it
	case f.callback.Selects(f.Step):
		f.severity = min(f.severity, rule.Warning)
	}
	switch {
	case f.severity != rule.Error || r.SDK != provider.PluginSDK:
	case !f.looksMisspelt() && (f.needsExtras() || f.callback.TakesAnAnswer(f.Step)):
		f.severity = rule.Audit // the API may never answer so
	case missing.Optional || f.decidedByResponse() && (missing.In.IsRoot() || missing.In.Configurable() == provider.No) || f.needsExtras() || f.callback.TakesAnAnswer(f.Step),
		r.Kind == provider.Managed && f.callback.TakesAPart(f.Step):
		f.severity = rule.Warning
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

// failingPhase blames Read for a Set that it shares with other callbacks, whose own response may never lead there.
func (f *fault) failingPhase() provider.Phase {
	read := f.callback.Resource.Callback(provider.Read)
	if read != nil && f.recursIn(read, func(other *provider.Access) bool { return other.Returned && other.Site.SameCode(f.Site) }) {
		return provider.Read
	}
	return f.callback.Phase
}

// needsExtras reports whether Set fails only if the API fills an inner block that no configuration asks for.
func (f *fault) needsExtras() bool {
	block := f.Missing.In.Named()
	return f.Kind == provider.Sets && !block.IsRoot() && block != block.Top() && block.Configurable() == provider.No
}

// recursIn reports whether a callback has a use of the same key that matches.
func (f *fault) recursIn(callback *provider.Callback, match func(*provider.Access) bool) bool {
	return slices.ContainsFunc(callback.Accesses, func(other *provider.Access) bool {
		return other.Missing != nil && other.Missing.In == f.Missing.In && other.Missing.Name == f.Missing.Name && match(other)
	})
}

// isOwnID recognises the id that the Plugin SDK keeps outside the schema.
func (f *fault) isOwnID() bool {
	return f.callback.Resource.SDK == provider.PluginSDK && f.Missing.Path() == "id"
}

func (f *fault) lacksIndex() bool {
	elem := f.Missing.In.Elem
	return elem != nil && elem.Field(f.Missing.Name) != nil
}

// decidedByResponse reports whether the last test before the access is about what the API sent.
func (f *fault) decidedByResponse() bool {
	last := f.LastTest()
	return last.AsksOfResponse() && len(last.Value.Inputs) == 0 && last.Kind != provider.NotFound
}
