package nullcheck

import (
	"fmt"

	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

// emptinessForNull finds a plan modifier that acts on an empty configuration value, which an unknown one looks like too.
func emptinessForNull(pass *rule.Pass, callback *provider.Callback) {
	a := callback.Subject
	config := provider.Input{Attribute: a, Source: provider.Config}
	if callback.Asks(a, provider.IsNull, provider.IsUnknown) {
		return
	}
	for _, w := range callback.WritesOf(a) {
		if w.Value.Input != (provider.Input{Attribute: a, Source: provider.Planned}) && w.DependsOn(func(c *provider.Condition) bool {
			return c.Kind == provider.IsEmpty && c.Input == config
		}) && w.Guard.Allows(provider.NotYetKnown(config)) {
			pass.Report(rule.Finding{
				Severity: rule.Warning, Site: w.Site, Attribute: a,
				Message:   fmt.Sprintf("the plan modifier of %q tests whether the configured value is empty, which also holds when it is unknown or set to nothing; test req.ConfigValue.IsNull()", a.Path),
				Terraform: "Provider produced invalid plan",
			})
			return
		}
	}
}
