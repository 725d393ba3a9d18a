package nilblock

import (
	"regexp"
	"slices"

	"github.com/tfprovidervet/tfprovidervet/provider"
)

var (
	namesEmptyString = regexp.MustCompile(`(?i)empty strings?|(^|[^"\w])""([^"\w]|$)`)
	forbids          = regexp.MustCompile(`(?i)\b(no|not|non|never|cannot|invalid)\b|n't`)
)

// expectsEmptyString reports whether the schema offers "" as an element of a list. In most lists it means nothing.
func expectsEmptyString(elem *provider.Attribute) bool {
	if len(elem.Validators) > 0 {
		return slices.Contains(elem.Choices(), "")
	}
	text := elem.Parent.Description
	return namesEmptyString.MatchString(text) && !forbids.MatchString(text)
}
