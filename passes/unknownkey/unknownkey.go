// Package unknownkey reports a key or a path that the schema does not have.
package unknownkey

import (
	_ "embed"
	"fmt"
	"go/token"
	"slices"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/internal/spelling"
	"github.com/tfprovidervet/tfprovidervet/passes/internal/slip"
	"github.com/tfprovidervet/tfprovidervet/passes/internal/words"
	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

//go:embed doc.md
var doc string

// Rule is the unknownkey rule.
var Rule = &rule.Rule{Name: "unknownkey", Summary: "a key or a path that the schema does not have", Doc: doc, Check: check}

func check(pass *rule.Pass, r *provider.Resource) {
	var places []token.Position
	found := map[token.Position][]rule.Finding{}
	for _, callback := range r.Callbacks {
		for _, access := range callback.Accesses {
			// Plan edits are diffkey's, and prefixes are sdkversion's.
			if access.Missing == nil || access.Kind == provider.Plans || access.Kind == provider.Scans {
				continue
			}
			f, ok := judge(pass, r, access)
			at := access.Site.Position
			if !ok || slices.ContainsFunc(found[at], func(known rule.Finding) bool { return known.Key == f.Key && known.Severity >= f.Severity }) {
				continue
			}
			if f.Severity != rule.Audit {
				f.Fix = slip.Fix(pass.Package, callback, access)
			}
			if found[at] = append(found[at], f); len(found[at]) == 1 {
				places = append(places, at)
			}
		}
	}
	for _, at := range places {
		findings := found[at]
		// A loop over a map that is of another shape altogether is one fault.
		if len(findings) > maxAtOnePlace && findings[0].Terraform == invalidAddress {
			findings[0].Message += fmt.Sprintf(" (%d more keys here are missing too)", len(findings)-1)
			findings = findings[:1]
		}
		for _, f := range findings {
			pass.Report(f)
		}
	}
}

const maxAtOnePlace = 4

func judge(pass *rule.Pass, r *provider.Resource, access *provider.Access) (rule.Finding, bool) {
	missing := access.Missing
	uses := rule.Shared(pass, usesIn)
	suggestion := words.Suggest(missing.Name, missing.In.Names(), "")
	foreign := missing.Written.Package != pass.Package.Path
	// A helper may ask for what only some of its callers declare. The callers of another package's helper are out of sight.
	forOthers := uses.declared[use{missing.Written.Position, missing.Name}] || foreign && !misspells(pass, r, missing)
	if forOthers && r.SDK == provider.PluginSDK && access.Kind != provider.Sets && !missing.Asserted {
		return rule.Finding{}, false
	}
	f := rule.Finding{Site: missing.Written, Key: missing.Path(), Attribute: missing.In, Related: []rule.Related{rule.Declared(missing.In, "")}}
	var outcome string
	f.Severity, outcome, f.Terraform = consequence(r, access)
	if missing.Written.Position != access.Site.Position {
		f.Related = append(f.Related, rule.Related{Site: access.Site, Message: "it is used here"})
	}
	if !r.IsRegistered && missing.In.IsRoot() && suggestion == "" && (foreign || len(uses.lacking[missing.Name]) >= manyResources) {
		f.Severity = rule.Audit // the provider's own package may add it to every resource
	}
	if forOthers && (missing.Optional || missing.Asserted && decidedOutOfSight(access) || r.SDK == provider.Framework && decidedByCaller(access)) {
		f.Severity = rule.Audit // it may happen only for the callers that declare it
	}
	switch {
	case missing.In.Elem != nil && missing.In.Elem.Field(missing.Name) != nil:
		suggestion = fmt.Sprintf("an index must come after %q", missing.In.Name)
	case suggestion == "":
		suggestion = "declare it, or remove this use"
	}
	where := "the schema"
	if !missing.In.IsRoot() {
		where = fmt.Sprintf("%q", missing.In.Path)
	}
	key := fmt.Sprintf("%q", missing.Name)
	if access.Key != missing.Name {
		key += fmt.Sprintf(" (in %q)", access.Key)
	}
	f.Message = fmt.Sprintf("%s has no %s, so %s; %s", where, key, outcome, suggestion)
	return f, true
}

const (
	manyResources  = 3
	invalidAddress = "Invalid address to set, if the error is returned, and a panic in acceptance tests"
)

// decidedOutOfSight reports whether the last test before the access is about neither an attribute nor an error.
func decidedOutOfSight(access *provider.Access) bool {
	last := access.LastTest()
	return (last.Value.Opaque || last.Value.Remote()) && len(last.Value.Inputs) == 0 && last.Kind != provider.Succeeded && last.Kind != provider.HasError
}

// decidedByCaller reports whether the access depends on an open question about something that is no attribute.
func decidedByCaller(access *provider.Access) bool {
	return access.DependsOn(func(c *provider.Condition) bool { return c.Kind == provider.OtherCondition && len(c.Value.Inputs) == 0 })
}

func consequence(r *provider.Resource, access *provider.Access) (severity rule.Severity, outcome, terraform string) {
	switch framework := r.SDK == provider.Framework; {
	case framework && access.Kind == provider.Sets:
		return rule.Error, "writing it fails", "State Write Error"
	case framework && access.Method == "GetAttribute":
		return rule.Error, "reading it fails", "State Read Error, or its twin for the plan or the configuration"
	case framework && access.Kind == provider.Mentions:
		return rule.Error, access.Method + " fails", "Invalid Path Expression for Schema"
	case access.Missing.Asserted:
		return rule.Error, "using its value panics", "Plugin did not respond, after a panic"
	case access.Kind == provider.Sets && access.Missing.In.IsRoot():
		return rule.Error, "Set fails and stores nothing", invalidAddress
	case access.Kind == provider.Sets:
		return rule.Error, fmt.Sprintf("setting %q fails", access.Missing.In.Top().Name), invalidAddress
	case access.Kind == provider.TestsChange:
		return rule.Warning, access.Method + " is never true for it", "an update that reports success and changes nothing"
	}
	return rule.Warning, "it always reads as unset", "no message; the value is never used"
}

// misspells reports whether a key in another package's helper looks like a slip for an attribute that
// is left to that helper. A name with a word more or less is taken for another caller's attribute.
func misspells(pass *rule.Pass, r *provider.Resource, missing *provider.Missing) bool {
	nearest := spelling.Nearest(missing.Name, missing.In.Names())
	meant := missing.In.Innermost().Field(nearest)
	if meant == nil || strings.Count(nearest, "_") != strings.Count(missing.Name, "_") || meant.Configurable() == provider.No {
		return false
	}
	return !slices.ContainsFunc(r.Callbacks, func(callback *provider.Callback) bool {
		return slices.ContainsFunc(callback.Accesses, func(access *provider.Access) bool {
			return access.Kind == provider.Reads && access.Input.Attribute == meant && access.Site.Package == pass.Package.Path
		})
	})
}
