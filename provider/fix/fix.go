// Package fix lists the mechanical cures that a rule can name on a finding.
//
// A rule names a fix when the model shows that it is the right cure. Whether the code has a
// shape in which it can be made safely is decided later, on the syntax; if not, the finding has no fix.
package fix

import "github.com/tfprovidervet/tfprovidervet/provider"

// A Fix is one of the types of this package.
type Fix interface{ isFix() }

// Respell replaces a wrong name in the string literal or the struct tag at Site.
type Respell struct {
	Site  *provider.Site
	Wrong string
	Meant *provider.Attribute
	// CheckType asks that the code be seen to treat the value as one of the attribute's type.
	CheckType bool
}

func (Respell) isFix() {}
