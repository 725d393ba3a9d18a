package provider

import (
	"slices"
)

// isImportOnly reports whether Create does nothing but refuse.
func (r *Resource) isImportOnly() bool {
	create := r.Callback(Create)
	return create != nil && len(create.Returns) > 0 && !create.Succeeds()
}

// Constrains reports whether validation may demand the attribute although the schema lets it be left out.
func (r *Resource) Constrains(a *Attribute) bool {
	notFollowed := func(e *Extension) bool { return !e.Builtin && e.Callback == nil }
	if len(a.Relatives) > 0 || slices.ContainsFunc(a.Validators, notFollowed) || a.Validator("IsRequired") != nil {
		return true
	}
	for callback := range r.In(Validate) {
		demands := func(failure *Failure) bool {
			return failure.Guard.Allows(Unset(a)) && !failure.Guard.Allows(Filled(a))
		}
		named := func(access *Access) bool {
			return access.Input.Attribute == a && (access.Whole || access.Kind == Mentions && access.Method != "GetAttribute")
		}
		if callback.ReadGap != nil && callback.Subject == nil || slices.ContainsFunc(callback.Accesses, named) ||
			callback.Asks(a, IsNull, IsEmpty) && slices.ContainsFunc(callback.Failures, demands) {
			return true
		}
	}
	return false
}

// IsMandatoryBlock recognises a single block with a Required attribute, which the framework demands even where the block is left out.
func (a *Attribute) IsMandatoryBlock() bool {
	return a.Block && a.Type == Object && slices.ContainsFunc(a.Fields, func(child *Attribute) bool { return child.Required == Yes || child.IsMandatoryBlock() })
}

// isNeededOnce reports whether validation demands exactly one element.
func (a *Attribute) isNeededOnce() bool {
	return a.MaxItems == 1 && (a.Required == Yes || a.Validator("IsRequired") != nil)
}

// IsDemandedByCreate reports whether Create cannot succeed without the attribute, although the schema lets it be left out.
func (r *Resource) IsDemandedByCreate(a *Attribute) bool {
	create := r.Callback(Create)
	if create == nil || !create.Succeeds() {
		return false
	}
	return create.BreaksOn(a, "null") != nil ||
		!create.SucceedsIn(Unset(a))
}

// MustBeConfigured reports whether validation or Create refuses to go without a Computed attribute, which makes it Required in all but name.
func (r *Resource) MustBeConfigured(a *Attribute) bool {
	for callback := range r.In(Validate, Create) {
		if a.Optional == Yes && (callback.Subject == nil || callback.Subject == a) && callback.Succeeds() && !callback.SucceedsIn(LeftOut(a)) {
			return true
		}
	}
	return false
}
