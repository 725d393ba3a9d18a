// Package unknownkey reports a key or a path that the schema does not have.
package unknownkey

import (
	_ "embed"
	"fmt"
	"go/token"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/passes/internal/words"
	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

//go:embed doc.md
var doc string

// Rule is the unknownkey rule.
var Rule = &rule.Rule{Name: "unknownkey", Summary: "a key or a path that the schema does not have", Doc: doc, Check: check}

func check(pass *rule.Pass, r *provider.Resource) {
	for _, callback := range r.Callbacks {
		for _, access := range callback.Accesses {
			// Plan edits are diffkey's, and prefixes are sdkversion's.
			if access.Missing != nil && access.Kind != provider.Plans && access.Kind != provider.Scans {
				judge(pass, r, access)
			}
		}
	}
}

func judge(pass *rule.Pass, r *provider.Resource, access *provider.Access) {
	missing := access.Missing
	uses := rule.Shared(pass, usesIn)
	suggestion := words.Suggest(missing.Name, missing.In.Names(), "")
	foreign := missing.Written.Package != pass.Package.Path
	// A helper may ask for what only some of its callers declare. The callers of another package's helper are out of sight.
	harmless := r.SDK == provider.PluginSDK && access.Kind != provider.Sets && !missing.Asserted
	if harmless && (uses.declared[use{missing.Written.Position, missing.Name}] || foreign && suggestion == "") {
		return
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
	pass.Report(f)
}

const manyResources = 3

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
		return rule.Error, "Set fails and stores nothing", "Invalid address to set, if the error is returned, and a panic in acceptance tests"
	case access.Kind == provider.Sets:
		return rule.Error, fmt.Sprintf("setting %q fails", access.Missing.In.Top().Name), "Invalid address to set, if the error is returned, and a panic in acceptance tests"
	case access.Kind == provider.TestsChange:
		return rule.Warning, access.Method + " is never true for it", "an update that reports success and changes nothing"
	}
	return rule.Warning, "it always reads as unset", "no message; the value is never used"
}

// A use is a name at the place where it is written.
type use struct {
	token.Position
	name string
}

type packageUses struct {
	declared map[use]bool                           // some resource has the name that is written there
	lacking  map[string]map[*provider.Resource]bool // the resources that use a top-level name and lack it
}

func usesIn(pkg *provider.Package) *packageUses {
	uses := &packageUses{map[use]bool{}, map[string]map[*provider.Resource]bool{}}
	each := func(visit func(*provider.Resource, *provider.Access)) {
		for _, r := range pkg.Resources {
			for _, callback := range r.Callbacks {
				for _, access := range callback.Accesses {
					visit(r, access)
				}
			}
		}
	}
	each(func(r *provider.Resource, access *provider.Access) {
		if missing := access.Missing; missing != nil {
			if uses.lacking[missing.Name] == nil {
				uses.lacking[missing.Name] = map[*provider.Resource]bool{}
			}
			uses.lacking[missing.Name][r] = true
		}
	})
	each(func(_ *provider.Resource, access *provider.Access) {
		for name := range strings.SplitSeq(access.Key, ".") {
			if access.Missing == nil && uses.lacking[name] != nil {
				for site := access.Site; site != nil; site = site.Caller {
					uses.declared[use{site.Position, name}] = true
				}
			}
		}
	})
	return uses
}
