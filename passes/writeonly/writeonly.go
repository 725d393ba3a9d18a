// Package writeonly reports a write-only attribute that is read where it is always empty.
package writeonly

import (
	_ "embed"
	"fmt"
	"slices"

	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

//go:embed doc.md
var doc string

// Rule is the writeonly rule.
var Rule = &rule.Rule{Name: "writeonly", Summary: "a write-only attribute that is read where it is always empty", Doc: doc, Check: check}

func check(pass *rule.Pass, r *provider.Resource) {
	for callback := range r.In(provider.Create, provider.Update) {
		for a := range r.Schema.All() {
			if a.WriteOnly != provider.Yes || r.Kind != provider.Managed || callback.ReadGap != nil {
				continue
			}
			reads := callback.ReadsOf(a)
			fromConfig := func(access *provider.Access) bool {
				return access.Input.Attribute != nil && access.Input.Source == provider.Config && !access.Input.Attribute.IsRoot() && a.Within(access.Input.Attribute)
			}
			i := slices.IndexFunc(reads, func(read *provider.Access) bool {
				return read.Kind == provider.Reads && read.Method != "" && read.Input.Attribute == a
			})
			if i < 0 || slices.ContainsFunc(callback.Accesses, fromConfig) {
				continue
			}
			cure := [...]string{provider.PluginSDK: "GetRawConfig", provider.Framework: "req.Config"}[r.SDK]
			pass.Report(rule.Finding{
				Severity: rule.Error, Site: reads[i].Site, Attribute: a, Related: []rule.Related{rule.Declared(a, "as write-only")},
				Message:   fmt.Sprintf("the write-only %q is always empty in the %s, where %s reads it; take it from %s", a.Path, reads[i].Input.Source, callback.Phase, cure),
				Terraform: "no message; the value is never sent",
			})
		}
	}
}
