package slip

import (
	"slices"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/provider"
)

// Nearest returns the attribute whose name is most like the missing one, or nil if none is close.
func Nearest(missing *provider.Missing) *provider.Attribute {
	return missing.Nearest()
}

// InLetters reports whether two names have as many words, so that one is a misspelling and not a relative of the other.
func InLetters(missing *provider.Missing, meant *provider.Attribute) bool {
	return meant != nil && strings.Count(meant.Name, "_") == strings.Count(missing.Name, "_")
}

// Hides reports whether the callback tries to reach the attribute, or a part of it, under a wrong name.
// What follows from that is unknownkey's to report.
func Hides(callback *provider.Callback, a *provider.Attribute) bool {
	return slices.ContainsFunc(callback.Accesses, func(access *provider.Access) bool {
		missing := access.Missing
		return missing != nil && missing.Written.Package == callback.Resource.Site.Package && (missing.In == a && a.Elem != nil || missing.Nearest() == a)
	})
}
