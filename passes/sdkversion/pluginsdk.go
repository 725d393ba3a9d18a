package sdkversion

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

func eachAccess(r *provider.Resource, phase provider.Phase, visit func(*provider.Access)) {
	for callback := range r.In(phase) {
		for _, access := range callback.Accesses {
			visit(access)
		}
	}
}

func emptyPrefix(r *provider.Resource, meet func(rule.Finding)) {
	eachAccess(r, provider.Plan, func(access *provider.Access) {
		if access.Kind == provider.Scans && access.Key == "" {
			meet(rule.Finding{
				Severity: rule.Error, Site: access.Site, Terraform: "Provider produced inconsistent final plan, or a change that takes a second apply",
				Message: `GetChangedKeysPrefix("") finds no keys, so whatever depends on it is never planned`,
			})
		}
	})
}

func partialPrefix(r *provider.Resource, meet func(rule.Finding)) {
	eachAccess(r, provider.Plan, func(access *provider.Access) {
		if access.Kind == provider.Scans && access.Key != "" && (access.Missing != nil || strings.HasSuffix(access.Key, ".")) {
			meet(rule.Finding{
				Severity: rule.Error, Site: access.Site, Key: access.Key, Terraform: "no message; the plan is made as if nothing had changed",
				Message: fmt.Sprintf("GetChangedKeysPrefix(%q) finds no keys, since a prefix matches whole parts of an address only; give it an attribute's address", access.Key),
			})
		}
	})
}

func editDropsNeighbours(r *provider.Resource, meet func(rule.Finding)) {
	eachAccess(r, provider.Plan, func(access *provider.Access) {
		a := access.Input.Attribute
		if access.Kind != provider.Plans || access.Method == "ForceNew" || a == nil || a.Computed != provider.Yes || a.Path != access.Key {
			return
		}
		for _, other := range r.Schema.Fields {
			if other != a && strings.HasPrefix(other.Name, a.Name) && other.Configurable() == provider.Yes {
				meet(rule.Finding{
					Severity: rule.Warning, Site: access.Site, Attribute: a, Terraform: "a change to " + other.Name + " that is missing from the plan",
					Message: fmt.Sprintf("%s(%q) also drops the planned change to %q, whose name starts the same", access.Method, access.Key, other.Name),
					Related: []rule.Related{rule.Declared(other, "")},
				})
			}
		}
	})
}

func nestedSetAlwaysChanges(r *provider.Resource, meet func(rule.Finding)) {
	eachAccess(r, provider.Update, func(access *provider.Access) {
		a := access.Input.Attribute
		if access.Kind == provider.TestsChange && a != nil && a.Type == provider.List &&
			slices.ContainsFunc(slices.Collect(a.All()), func(inner *provider.Attribute) bool { return inner.Type == provider.Set }) {
			meet(rule.Finding{
				Severity: rule.Audit, Site: access.Site, Attribute: a, Terraform: "no message; Update does work that is not needed",
				Message: fmt.Sprintf("%s(%q) can be true without a change, since the block holds a set", access.Method, access.Key),
			})
		}
	})
}

func unconfiguredDataSource(r *provider.Resource, meet func(rule.Finding)) {
	has := func(flag func(*provider.Attribute) bool) bool { return slices.ContainsFunc(r.Schema.Fields, flag) }
	if r.Kind == provider.DataSource && r.Schema.Open == nil && has(func(a *provider.Attribute) bool { return a.Optional == provider.Yes }) &&
		!has(func(a *provider.Attribute) bool {
			return a.Required != provider.No || a.OneOfGroup || a.HasDefault != provider.No
		}) {
		meet(rule.Finding{
			Severity: rule.Warning, Site: r.Site, Terraform: "Plugin did not respond, after a panic",
			Message: "a data source whose arguments are all optional can panic when none is given",
		})
	}
}

// firstRawUse returns Configure's first use of a whole raw value that is not guarded against its being null.
func firstRawUse(r *provider.Resource) *provider.Use {
	for callback := range r.In(provider.Configure) {
		for _, use := range callback.Uses {
			if use.Kind == provider.Inspects && use.Input.Attribute.IsRoot() && use.Input.Source != provider.State && use.Guard.Allows(provider.Null(use.Input)) {
				return use
			}
		}
	}
	return nil
}

func rawProviderConfig(r *provider.Resource, meet func(rule.Finding)) {
	if use := firstRawUse(r); use != nil {
		meet(rule.Finding{
			Severity: rule.Error, Site: use.Site, Terraform: "Plugin did not respond, after a panic in cty",
			Message: fmt.Sprintf("GetRawConfig is null while the provider is configured, and %s then panics", use.Operation),
		})
	}
}

func identityErrors(r *provider.Resource, meet func(rule.Finding)) {
	if r.Identity != nil {
		meet(rule.Finding{
			Severity: rule.Warning, Site: r.Identity, Terraform: "Missing Resource Identity, or Unexpected Identity Change",
			Message: "a resource with an identity gets false errors about it, such as after a failed apply",
		})
	}
}

func identityDiffs(r *provider.Resource, meet func(rule.Finding)) {
	if r.Identity != nil {
		meet(rule.Finding{
			Severity: rule.Audit, Site: r.Identity, Terraform: "an update in the plan although nothing has changed",
			Message: "a resource with an identity can get spurious diffs",
		})
	}
}
