// Package remedy decides, on the model, whether a mechanical cure is the right one. Each function returns nil if there is any doubt.
package remedy

import (
	"slices"

	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/fix"
)

// SkipCheck keeps a failure from happening when an input is null or unknown.
func SkipCheck(callback *provider.Callback, failure *provider.Failure, in provider.Input, when provider.ConditionKind) fix.Fix {
	a := in.Attribute
	aboutOthers := func(c *provider.Condition) bool {
		return slices.ContainsFunc(c.Value.Inputs, func(other provider.Input) bool { return !a.Within(other.Attribute) }) && c.Kind != provider.HasError
	}
	switch {
	case isValidatorOf(callback, in):
		return skipValidator(callback, failure.Site, when)
	case callback.Phase != provider.Validate && callback.Phase != provider.Plan, a.IsRoot(), a.IsElement():
		return nil // only these are run again once the value is known
	case a.Computed != provider.No && in.Source != provider.Config:
		return nil // it is unknown when it is left out too, and the check would be lost for good
	case when == provider.IsNull && failure.DependsOn(aboutOthers):
		return nil // another attribute may be what makes it required
	}
	return fix.SkipCheck{Site: failure.Site, Attribute: a, When: when}
}

// GuardUse keeps an input from a use that fails when it is null or unknown.
func GuardUse(callback *provider.Callback, use *provider.Use, when provider.ConditionKind) fix.Fix {
	switch {
	case use.Input.Attribute.IsRoot():
		return skipDestroy(callback, use)
	case isValidatorOf(callback, use.Input):
		return skipValidator(callback, use.Site, when)
	case when == provider.IsUnknown:
		return fix.SkipUnknown{Site: use.Site, LeftOut: callback.Phase == provider.Create || callback.Phase == provider.Update}
	}
	return nil
}

func isValidatorOf(callback *provider.Callback, in provider.Input) bool {
	return callback.Resource.SDK == provider.Framework && callback.Phase == provider.Validate && callback.Subject == in.Attribute
}

func skipValidator(callback *provider.Callback, fault *provider.Site, when provider.ConditionKind) fix.Fix {
	readsOthers := callback.ReadGap != nil || slices.ContainsFunc(callback.Accesses, func(access *provider.Access) bool {
		return !access.Input.Attribute.Within(callback.Subject)
	})
	if when == provider.IsNull && (readsOthers || fault.Func != callback.Site.Func) {
		return nil // it may be there to demand the attribute in some cases, or wrap others that do
	}
	return fix.SkipValidator{Validator: callback.Site, When: when}
}

// skipDestroy leaves alone a ModifyPlan that has its own ideas about a destroy, which an early
// return would cut off, and one that only passes the request on, perhaps for other resources too.
func skipDestroy(callback *provider.Callback, use *provider.Use) fix.Fix {
	asks := slices.ContainsFunc(callback.Conditions(), func(c *provider.Condition) bool {
		return c.Kind == provider.IsNull && c.Input.Attribute == use.Input.Attribute && c.Input.Source != provider.State
	})
	if callback.Resource.SDK != provider.Framework || callback.Phase != provider.Plan || callback.Subject != nil || use.Input.Source == provider.State ||
		asks || use.Site.Func != callback.Site.Func {
		return nil
	}
	return fix.SkipDestroy{ModifyPlan: callback.Site}
}
