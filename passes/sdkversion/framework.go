package sdkversion

import (
	"fmt"
	"slices"

	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

// eachAttribute reports the attributes that match. Message has a verb for the attribute's path.
func eachAttribute(r *provider.Resource, meet func(rule.Finding), template rule.Finding, match func(*provider.Attribute) bool) {
	for a := range r.Schema.All() {
		if match(a) {
			f := template
			f.Site, f.Attribute, f.Message = a.Site, a, fmt.Sprintf(template.Message, a.Path)
			meet(f)
		}
	}
}

func isIn(a *provider.Attribute, collections ...provider.Type) bool {
	return a.Owner() != nil && slices.Contains(collections, a.Owner().Type)
}

func absentBlockIsEmpty(r *provider.Resource, meet func(rule.Finding)) {
	eachAttribute(r, meet, rule.Finding{
		Severity: rule.Warning, Terraform: "no message; the code takes the block to be there",
		Message: "the block %q is empty rather than null when it is left out, and the code tests it for null alone",
	}, func(a *provider.Attribute) bool {
		asks := func(kind provider.ConditionKind) bool {
			return slices.ContainsFunc(r.Callbacks, func(c *provider.Callback) bool { return c.Asks(a, kind) })
		}
		return a.Block && a.Type != provider.Object && asks(provider.IsNull) && !asks(provider.IsEmpty)
	})
}

func singleBlockPanics(r *provider.Resource, meet func(rule.Finding)) {
	eachAttribute(r, meet, rule.Finding{
		Severity: rule.Error, Terraform: "Plugin did not respond, after a panic in tftypes.NewValue",
		Message: "the single nested block %q makes the provider panic when it is left out",
	}, func(a *provider.Attribute) bool { return a.Block && a.Type == provider.Object })
}

func floatRounding(r *provider.Resource, meet func(rule.Finding)) {
	create := r.Callback(provider.Create)
	eachAttribute(r, meet, rule.Finding{
		Severity: rule.Audit, Terraform: "Provider produced inconsistent result after apply",
		Message: "a value of %q with many digits does not survive being read back",
	}, func(a *provider.Attribute) bool {
		return a.Type == provider.Float && a.Configurable() == provider.Yes && create != nil &&
			slices.ContainsFunc(create.WritesOf(a), func(w *provider.Write) bool { return w.Value.Remote() })
	})
}

func modifierFillsNullElement(r *provider.Resource, meet func(rule.Finding)) {
	eachAttribute(r, meet, rule.Finding{
		Severity: rule.Audit, Terraform: "Provider produced invalid plan",
		Message: "the plan modifier of %q turns a null or unknown element into a known one",
	}, func(a *provider.Attribute) bool {
		return len(a.Modifiers) > 0 && isIn(a, provider.List, provider.Set, provider.Map) && !a.Owner().Block && a.Owner().Configurable() == provider.Yes
	})
}

func semanticEqualityInSet(r *provider.Resource, meet func(rule.Finding)) {
	eachAttribute(r, meet, rule.Finding{
		Severity: rule.Warning, Terraform: "Provider produced inconsistent result after apply, or a diff that never goes away",
		Message: "semantic equality inside the set %q works only while its elements keep their order",
	}, func(a *provider.Attribute) bool {
		normalised := func(inner *provider.Attribute) bool { return inner.Normalised == provider.Yes }
		return r.Kind == provider.Managed && a.Type == provider.Set && a.Configurable() == provider.Yes &&
			(normalised(a.Elem) || slices.ContainsFunc(a.Children(), normalised))
	})
}

func writeOnlyDiff(r *provider.Resource, meet func(rule.Finding)) {
	plannedUnknown := slices.ContainsFunc(r.Schema.Fields, func(a *provider.Attribute) bool {
		return a.Computed == provider.Yes && a.HasDefault == provider.No && len(a.Modifiers) == 0
	})
	eachAttribute(r, meet, rule.Finding{
		Severity: rule.Error, Terraform: "Computed attributes that are (known after apply) in every plan",
		Message: "configuring the write-only %q gives a diff that never goes away",
	}, func(a *provider.Attribute) bool { return a.WriteOnly == provider.Yes && plannedUnknown })
}

func embeddedModel(r *provider.Resource, meet func(rule.Finding)) {
	for _, callback := range r.Callbacks {
		for _, b := range callback.Bindings {
			if b.Embeds != nil {
				meet(rule.Finding{
					Severity: rule.Error, Site: b.Embeds, Attribute: b.Attribute, Terraform: "Value Conversion Error",
					Message: "a model such as " + b.GoType.Name + " cannot embed a struct",
				})
			}
		}
	}
}
