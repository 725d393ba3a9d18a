// Package typemismatch reports a Go value of a type that the attribute never has, or cannot take.
package typemismatch

import (
	_ "embed"
	"fmt"
	"strconv"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

//go:embed doc.md
var doc string

// Rule is the typemismatch rule.
var Rule = &rule.Rule{Name: "typemismatch", Summary: "a Go value of a type that the attribute never has, or cannot take", Doc: doc, Check: check}

func check(pass *rule.Pass, r *provider.Resource) {
	if r.SDK != provider.PluginSDK {
		return
	}
	for a := range r.Schema.All() {
		checkDefault(pass, a)
	}
	for _, callback := range r.Callbacks {
		for _, use := range callback.Uses {
			if use.Kind == provider.Asserts && !fits(use) {
				checkAssertion(pass, callback, use)
			} else if use.Kind == provider.Misasserts {
				reportConverted(pass, callback, use)
			}
		}
		// The entries of one map share a cure.
		reported := map[*provider.Attribute]bool{}
		for _, w := range callback.Writes {
			if a := w.Attribute; !reported[a] && checkWrite(pass, callback, w) {
				reported[a] = a.IsElement()
			}
		}
		for _, access := range callback.Accesses {
			if access.Kind == provider.Sets && access.Method == "Set" && access.Input.Attribute != nil && strings.Contains(access.Key, ".") {
				a := access.Input.Attribute
				pass.Report(rule.Finding{
					Severity: refusal(callback, access, a, access.Step), Site: access.Site, Attribute: a, Kin: a.Top().Site.String(), Terraform: "can only set full " + a.Top().Type.String() + dropped,
					Message: fmt.Sprintf("Set(%q) fails and stores nothing, since only top-level attributes can be set; set %q as a whole", access.Key, a.Top().Name),
				})
			}
		}
	}
}

// checkDefault reports what the SDK's weak decoding cannot turn into the attribute's type.
func checkDefault(pass *rule.Pass, a *provider.Attribute) {
	if a.Default == nil || a.DefaultType.Kind != provider.GoString || a.Default.Text == "" {
		return
	}
	var err error
	switch a.Type {
	case provider.Bool:
		_, err = strconv.ParseBool(a.Default.Text)
	case provider.Int:
		_, err = strconv.ParseInt(a.Default.Text, 0, 64)
	case provider.Float:
		_, err = strconv.ParseFloat(a.Default.Text, 64)
	}
	if err != nil {
		pass.Report(rule.Finding{
			Severity: rule.Error, Site: a.Site, Attribute: a, Terraform: "Plugin did not respond, after a panic: Error reading level config",
			Message: fmt.Sprintf("the Default %q of %q is no %s, so planning without the attribute panics; give it a default of its own type", a.Default.Text, a.Path, wanted(a)),
		})
	}
}
