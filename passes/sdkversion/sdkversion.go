// Package sdkversion reports code that relies on something broken in the SDK version that the module uses.
package sdkversion

import (
	_ "embed"
	"fmt"

	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

//go:embed doc.md
var doc string

// Rule is the sdkversion rule.
var Rule = &rule.Rule{Name: "sdkversion", Summary: "code that relies on something broken in the SDK version that the module uses", Doc: doc, Check: check}

// A fault is a bug in some versions of an SDK, and the way to find the code that meets it.
type fault struct {
	sdk         provider.SDK
	from, fixed provider.Version
	find        func(r *provider.Resource, meet func(rule.Finding))
}

// never is the fixed version of a change that is here to stay.
const never = "v999.0.0"

func check(pass *rule.Pass, r *provider.Resource) {
	for _, fault := range faults {
		if r.SDK != fault.sdk || !r.Version.Between(fault.from, fault.fixed) {
			continue
		}
		fault.find(r, func(f rule.Finding) {
			library := [...]string{provider.PluginSDK: "the Plugin SDK", provider.Framework: "the Plugin Framework"}[r.SDK]
			if f.Message = fmt.Sprintf("with %s %s, %s", library, r.Version, f.Message); fault.fixed != never {
				f.Message += fmt.Sprintf("; upgrade to %s or later", fault.fixed)
			}
			pass.Report(f)
		})
	}
}

// faults come from the changelogs of the two libraries.
var faults = []fault{
	{provider.PluginSDK, "v0.0.0", "v2.9.0", editDropsNeighbours},
	{provider.PluginSDK, "v0.0.0", "v2.9.0", nestedSetAlwaysChanges},
	{provider.PluginSDK, "v2.8.0", "v2.9.0", unconfiguredDataSource},
	{provider.PluginSDK, "v2.9.0", "v2.10.1", emptyPrefix},
	{provider.PluginSDK, "v2.9.0", never, partialPrefix},
	{provider.PluginSDK, "v2.8.0", "v2.30.0", rawProviderConfig},
	{provider.PluginSDK, "v2.37.0", "v2.38.2", identityErrors},
	{provider.PluginSDK, "v2.38.2", "v2.41.0", identityDiffs},
	{provider.Framework, "v0.0.0", "v1.1.0", absentBlockIsEmpty},
	{provider.Framework, "v1.1.0", "v1.1.1", singleBlockPanics},
	{provider.Framework, "v0.0.0", "v1.3.4", floatRounding},
	{provider.Framework, "v0.0.0", "v1.9.0", modifierFillsNullElement},
	{provider.Framework, "v0.0.0", "v1.11.0", embeddedModel},
	{provider.Framework, "v1.3.0", "v1.14.0", semanticEqualityInSet},
	{provider.Framework, "v1.14.0", "v1.14.1", writeOnlyDiff},
}
