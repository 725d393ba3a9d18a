package perpetualdiff

import (
	"slices"

	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

func suppressedInSet(a *provider.Attribute) bool {
	set := a.Owner()
	return a.Suppressed == provider.Yes && a.Type == provider.String && a.Configurable() == provider.Yes && set != nil && set.Type == provider.Set &&
		set.CustomHash == provider.No && set.IsNormalised() == provider.No
}

// isOnlyReported recognises a set that is Optional in name alone: the API fills it in, and is never sent it.
func isOnlyReported(r *provider.Resource, a *provider.Attribute) bool {
	create := r.Callback(provider.Create)
	return a.Owner().Computed == provider.Yes && create != nil && create.Sends(a) == nil && create.Handles(a) == provider.No
}

// isFirstInSet reports whether a is the first child of a configured set that matches. The others share its cure.
func isFirstInSet(a *provider.Attribute, match func(*provider.Attribute) bool) bool {
	set := a.Owner()
	if set == nil || a.Implicit || set.Type != provider.Set || set.Configurable() != provider.Yes || set.HasOwnModifier() {
		return false
	}
	first := slices.IndexFunc(set.Children(), match)
	return first >= 0 && set.Children()[first] == a
}

// defaultInSet needs a Computed sibling that is no set. Terraform then proposes the prior element, which the framework
// does not find in the configuration. Where a set differs it proposes the configured element, and the defaults land well.
func defaultInSet(r *provider.Resource, a *provider.Attribute) bool {
	return isFirstInSet(a, func(child *provider.Attribute) bool {
		return child.HasDefault == provider.Yes && child.Optional == provider.Yes && len(child.Choices()) != 1 &&
			slices.ContainsFunc(a.Owner().Children(), func(other *provider.Attribute) bool {
				return other != child && other.Computed == provider.Yes && other.Type != provider.Set && !isDemanded(r, other)
			})
	})
}

// isDemanded recognises a Computed child that validation does not let go unconfigured.
func isDemanded(r *provider.Resource, a *provider.Attribute) bool {
	return slices.Contains(a.Owner().Relatives, a.Path) || r.MustBeConfigured(a)
}

// weighDefault allows for ModifyPlan, and for an outer set: Terraform proposes no prior element there unless all that is in it matches.
// Even so it takes a mix of children that the API may not accept.
func weighDefault(r *provider.Resource, a *provider.Attribute) rule.Severity {
	if a.Owner().Parent.InSet() || r.MayPlan(a) {
		return rule.Audit
	}
	return rule.Warning
}

// computedSetInSet finds a set that the provider fills in, and for which nothing plans the prior value.
func computedSetInSet(r *provider.Resource, a *provider.Attribute) bool {
	return isFirstInSet(a, func(child *provider.Attribute) bool {
		if child.Type != provider.Set || child.Computed != provider.Yes || child.HasDefault != provider.No || len(child.Modifiers) > 0 || r.MayPlan(child) {
			return false
		}
		for _, w := range r.Writes(provider.Create, provider.Read) {
			if w.Attribute == child && w.Null == provider.No && w.Exact && w.Guard.Allows(provider.Unset(child)) && !w.Value.From(child) {
				return true
			}
		}
		return false
	})
}
