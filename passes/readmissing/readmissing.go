// Package readmissing reports an attribute that is sent, is in the response, and is never read back.
package readmissing

import (
	_ "embed"
	"fmt"

	"github.com/tfprovidervet/tfprovidervet/passes/internal/slip"
	"github.com/tfprovidervet/tfprovidervet/passes/internal/words"
	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

//go:embed doc.md
var doc string

// Rule is the readmissing rule.
var Rule = &rule.Rule{Name: "readmissing", Summary: "an attribute that is sent, is in the response, and is never read back", Doc: doc, Check: check}

func check(pass *rule.Pass, r *provider.Resource) {
	create, read := r.Callback(provider.Create), r.Callback(provider.Read)
	if r.Kind != provider.Managed || create == nil || read == nil {
		return
	}
	for a := range r.Schema.All() {
		checkMixUp(pass, read, a)
		if r.SDK == provider.PluginSDK && read.WriteGap == nil {
			checkBlock(pass, r, a)
		}
	}
	if importer := r.Callback(provider.Import); importer == nil || !importer.Succeeds() {
		return
	}
	var warnings []rule.Finding
	for _, a := range r.Schema.Fields {
		if a.Configurable() != provider.Yes || a.Sensitive != provider.No || a.WriteOnly != provider.No || a.Normalised != provider.No || looksSecret(a) || a.Name == "id" ||
			create.Sends(a) == nil || r.Refreshes(a) != provider.No || len(read.WritesOf(a)) > 1 || isKnownAfterImport(r, a) || slip.Hides(read, a) {
			continue
		}
		f := rule.Finding{Site: a.Site, Attribute: a, Terraform: "a change, or a replacement, in the first plan after an import"}
		because := ""
		if w, field := responseField(read, a); w != nil {
			f.Severity, because = rule.Warning, ", though the response has "+field
			f.Related = []rule.Related{{Site: w.Site, Message: "Read takes another field from that response here"}}
			// A response often shares its type with the request, and so has fields that it never fills.
			if !a.Type.IsPrimitive() || steersRequest(a) || isBookkeeping(a) || a.Deprecated || isRestored(read, a) || isStoredElsewhere(read, a, w, field) ||
				read.Asks(a, provider.IsNull, provider.IsEmpty) || isLeftover(pass.Package, r, a) || !isProperty(r, a) || isRemarkedOn(pass.Package.CommentsAround(w.Site), a, field) {
				f.Severity = rule.Audit
			}
		}
		outcome := "an import leaves it empty and drift goes unseen"
		if a.ForcesReplacement == provider.Yes {
			outcome = "the first plan after an import replaces the resource"
		}
		f.Message = fmt.Sprintf("Create sends %q and Read never sets it%s, so %s; set it in Read", a.Path, because, outcome)
		if f.Severity == rule.Warning {
			warnings = append(warnings, f)
		} else {
			pass.Report(f)
		}
	}
	for _, f := range warnings {
		if len(warnings) >= manyAttributes {
			f.Kin = r.Site.String()
		}
		pass.Report(f)
	}
}

// manyAttributes is the number of missing attributes from which the fault is one partial Read, and not a slip for each.
const manyAttributes = 3

// isKnownAfterImport holds for what the importer sets, and for what Read itself needs in order to find the object.
func isKnownAfterImport(r *provider.Resource, a *provider.Attribute) bool {
	importer := r.Callback(provider.Import)
	return importer.WriteGap != nil || len(importer.WritesOf(a)) > 0 || r.Callback(provider.Read).Sends(a) != nil
}

// responseField finds the struct that Read takes other top-level attributes from, and a field of the attribute's name in it.
func responseField(read *provider.Callback, a *provider.Attribute) (*provider.Write, string) {
	for _, w := range read.Writes {
		if w.Attribute.Parent != a.Parent || w.Value.Siblings == nil || !words.Same(w.Value.Field, w.Attribute.Name) {
			continue
		}
		for field := range w.Value.Siblings {
			if words.Same(field, a.Name) {
				return w, field
			}
		}
	}
	return nil, ""
}
