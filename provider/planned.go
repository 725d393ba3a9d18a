package provider

import (
	"slices"
)

// plannedUnknown tells whether the plan leaves an attribute that is not configured to be decided by the provider.
func (c *Callback) plannedUnknown(a *Attribute) Flag {
	if a.Computed != Yes || a.Implicit {
		return a.Computed.And(Unknown)
	}
	if owner := a.Owner(); owner != nil && owner.Configurable() != Yes {
		return Unknown
	}
	if a.HasDefault != No {
		return a.HasDefault.Not()
	}
	for outer := range a.Lineage() {
		if outer.HasOwnModifier() || c.Phase == Update && (outer.KeepsState() || c.Resource.SDK == PluginSDK) {
			return Unknown
		}
		if c.Phase == Update && outer.Modifier("RequiresReplace") != nil {
			return No // an unknown differs from the prior value, so the resource is replaced instead
		}
	}
	if c.Phase != Plan && c.Resource.MayPlan(a) {
		return Unknown
	}
	return Yes
}

// KeepsState reports whether a modifier plans the attribute's prior value in place of an unknown.
func (a *Attribute) KeepsState() bool {
	return a.Modifier("UseStateForUnknown", "UseNonNullStateForUnknown") != nil
}

// MayPlan reports whether the resource's CustomizeDiff or ModifyPlan may set the planned value of an attribute.
func (r *Resource) MayPlan(a *Attribute) bool {
	plan := r.Callback(Plan)
	if plan == nil {
		return false
	}
	return plan.WriteGap != nil ||
		slices.ContainsFunc(plan.PlanEdits, func(edit *PlanEdit) bool {
			return edit.Method != "ForceNew" && edit.Input.Attribute != nil && a.Within(edit.Input.Attribute)
		}) ||
		slices.ContainsFunc(plan.Writes, func(w *Write) bool {
			madeAnew := w.Attribute == a && w.Declared != nil
			if w.Value.Input == (Input{w.Attribute, Planned}) || w.Itemised && !madeAnew || w.Order != nil && w.Order.Kind == InputOrder && w.Value.From(w.Attribute) {
				return false
			}
			return w.Attribute == a || a.Within(w.Attribute) && (w.Null != No || w.Unknown != No)
		})
}
