package provider

import (
	"slices"
)

// An Extension is a validator or a plan modifier.
type Extension struct {
	// Name is that of the function or the type, such as "UseStateForUnknown". It is empty if it is not known.
	Name string
	// Builtin says that it comes from HashiCorp's libraries.
	Builtin bool
	// Args are the constants that it was made with.
	Args []string
	// Callback is what the provider's own extension does, if that was followed.
	Callback *Callback
	// Accepts lists the only strings that such a validator takes, if there are just a few.
	Accepts []string
}

// Modifier returns the first of HashiCorp's plan modifiers on a that has one of the names, or nil.
func (a *Attribute) Modifier(names ...string) *Extension { return builtin(a.Modifiers, names) }

// Validator returns the first of HashiCorp's validators on a that has one of the names, or nil.
func (a *Attribute) Validator(names ...string) *Extension { return builtin(a.Validators, names) }

// HasOwnModifier reports whether a has a plan modifier that is the provider's own, or is not known.
func (a *Attribute) HasOwnModifier() bool { return slices.ContainsFunc(a.Modifiers, isOwn) }

// HasOwnValidator reports whether a has a validator that is the provider's own, or is not known.
func (a *Attribute) HasOwnValidator() bool { return slices.ContainsFunc(a.Validators, isOwn) }

func isOwn(e *Extension) bool { return !e.Builtin }

func builtin(extensions []*Extension, names []string) *Extension {
	for _, e := range extensions {
		if e.Builtin && slices.Contains(names, e.Name) {
			return e
		}
	}
	return nil
}
