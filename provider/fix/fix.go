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

// Deliver returns the diagnostic that is made at Site, or adds it to the response.
type Deliver struct{ Site *provider.Site }

// ReturnAfter leaves the function after the error that is reported at Site, and so keeps it from reaching Use.
type ReturnAfter struct{ Site, Use *provider.Site }

// SkipValidator makes an attribute's validator return at once. When is [provider.IsNull] or [provider.IsUnknown].
type SkipValidator struct {
	Validator *provider.Site
	When      provider.ConditionKind
}

// SkipCheck keeps the error at Site from being made. When is [provider.IsNull] or [provider.IsUnknown], of the attribute.
type SkipCheck struct {
	Site      *provider.Site
	Attribute *provider.Attribute
	When      provider.ConditionKind
}

// SkipUnknown widens the test for null that guards the method call at Site, so that it covers an unknown too.
type SkipUnknown struct {
	Site *provider.Site
	// LeftOut says that the value is unknown only where the configuration lacks it, so that it may pass for a null.
	LeftOut bool
}

// SkipDestroy makes ModifyPlan return before it reads the plan or the configuration of a destroy.
type SkipDestroy struct{ ModifyPlan *provider.Site }

// AllowEmptyBlock keeps the assertion at Site from panicking on the nil that stands for an empty block.
type AllowEmptyBlock struct{ Site *provider.Site }

// KeepNonNullState replaces UseStateForUnknown on the attribute that is declared at Site.
type KeepNonNullState struct{ Site *provider.Site }

// SaveToResponse makes the call at Site save into the response instead of the request.
type SaveToResponse struct{ Site *provider.Site }

// Reassert makes the assertion at Site take the value as what the Plugin SDK holds, and convert it to what the code wants.
type Reassert struct {
	Site *provider.Site
	Held provider.Type
}

func (SaveToResponse) isFix()   {}
func (Reassert) isFix()         {}
func (Respell) isFix()          {}
func (Deliver) isFix()          {}
func (ReturnAfter) isFix()      {}
func (SkipValidator) isFix()    {}
func (SkipCheck) isFix()        {}
func (SkipUnknown) isFix()      {}
func (SkipDestroy) isFix()      {}
func (AllowEmptyBlock) isFix()  {}
func (KeepNonNullState) isFix() {}
