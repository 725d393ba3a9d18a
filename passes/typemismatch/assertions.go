package typemismatch

import (
	"fmt"
	"go/token"
	"slices"

	"github.com/tfprovidervet/tfprovidervet/passes/internal/remedy"
	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

func fits(use *provider.Use) bool {
	held := use.Input.Attribute.Type.HeldAs()
	return held == "" || held == use.Asserted.Name
}

func checkAssertion(pass *rule.Pass, callback *provider.Callback, use *provider.Use) {
	a := use.Input.Attribute
	// A type switch, or a helper that serves attributes of several types, asks in order to find out.
	if use.CommaOk && (rule.Shared(pass, fittingSites)[use.Site.Position] || fitsLater(callback, use) || slices.ContainsFunc(callback.Uses, func(other *provider.Use) bool {
		return other.Kind == provider.Asserts && other.Input == use.Input && other.Site.Caller == use.Site.Caller &&
			other.Site.Func == use.Site.Func && other.Asserted.Name != use.Asserted.Name
	})) {
		return
	}
	f := rule.Finding{Severity: rule.Error, Site: use.Site, Attribute: a, Related: []rule.Related{rule.Declared(a, "")}}
	f.Kin = fmt.Sprint(a.Named().Name, " ", use.Asserted.Name, a.Type) // a line that was copied
	if servesOthers(callback, use) {
		f.Kin = fmt.Sprint(use.Site, use.Asserted.Name, a.Type)
	}
	// Code that walks values by a name it has computed may never come here with this one.
	if last := use.LastTest(); last.Kind == provider.Equals && last.Input.Attribute == nil || !callback.Proves(use.Step) || isOtherArm(callback, use) {
		f.Severity = rule.Audit
	}
	outcome := "panics"
	f.Terraform = "Plugin did not respond, after a panic: interface conversion"
	if use.CommaOk {
		f.Severity = min(f.Severity, rule.Warning) // the API may do as well without the value
		outcome, f.Terraform = "never holds", "no message; the value is never used"
		if isInRead(callback.Resource, use) && isReadRightly(callback.Resource, a) {
			f.Severity = rule.Audit // it may be looking for the form of an older state
		}
	}
	f.Message = fmt.Sprintf("%s comes as %s, so the assertion to %s %s; assert %s", a.Describe(), a.Type.HeldAs(), use.Asserted.Name, outcome, a.Type.HeldAs())
	f.Fix = remedy.Reassert(pass.Package, use)
	pass.Report(f)
}

// fitsLater reports whether the value goes on to an assertion that fits, in any function, without being fetched again.
func fitsLater(callback *provider.Callback, use *provider.Use) bool {
	next := slices.IndexFunc(callback.Uses, func(other *provider.Use) bool {
		return other.Kind == provider.Asserts && other.Input == use.Input && other.Index > use.Index && fits(other)
	})
	return next >= 0 && !slices.ContainsFunc(callback.Accesses, func(access *provider.Access) bool {
		return access.Kind == provider.Reads && use.Index < access.Index && access.Index < callback.Uses[next].Index && use.Input.Attribute.Within(access.Input.Attribute)
	})
}

// servesOthers reports whether the assertion is made of several attributes, as in a loop over keys.
func servesOthers(callback *provider.Callback, use *provider.Use) bool {
	return slices.ContainsFunc(callback.Uses, func(other *provider.Use) bool {
		return other.Site.SameCode(use.Site) && other.Input.Attribute != use.Input.Attribute
	})
}

// reportConverted reports an assertion on a value that the provider has made of an attribute, and given another type.
func reportConverted(pass *rule.Pass, callback *provider.Callback, use *provider.Use) {
	a := use.Input.Attribute
	f := rule.Finding{
		Severity: rule.Error, Site: use.Site, Attribute: a, Kin: use.Site.String() + use.Operation, Terraform: "Plugin did not respond, after a panic: interface conversion",
		Message: fmt.Sprintf("the value made from %s has the type %s here, so the assertion to %s panics; pass the type that is asserted", a.Describe(), use.Operation, use.Asserted.Name),
	}
	if use.Tolerated || !callback.Proves(use.Step) {
		f.Severity = rule.Audit
	}
	pass.Report(f)
}

func isInRead(r *provider.Resource, use *provider.Use) bool {
	read := r.Callback(provider.Read)
	return read != nil && slices.ContainsFunc(read.Uses, func(other *provider.Use) bool { return other.Site.SameCode(use.Site) })
}

func isReadRightly(r *provider.Resource, a *provider.Attribute) bool {
	return slices.ContainsFunc(r.Callbacks, func(callback *provider.Callback) bool {
		return slices.ContainsFunc(callback.Uses, func(use *provider.Use) bool {
			return use.Kind == provider.Asserts && use.Input.Attribute == a && fits(use)
		})
	})
}

// isOtherArm reports whether the function chooses between this assertion and one that fits.
func isOtherArm(callback *provider.Callback, use *provider.Use) bool {
	return slices.ContainsFunc(callback.Uses, func(other *provider.Use) bool {
		if other.Kind != provider.Asserts || other.Input != use.Input || other.Site.Func != use.Site.Func || !fits(other) {
			return false
		}
		mine, its := use.LastTest(), other.LastTest()
		return mine.Condition == its.Condition && mine.Truth != its.Truth
	})
}

func fittingSites(pkg *provider.Package) map[token.Position]bool {
	sites := map[token.Position]bool{}
	for _, r := range pkg.Resources {
		for _, callback := range r.Callbacks {
			for _, use := range callback.Uses {
				if use.Kind == provider.Asserts && use.CommaOk && fits(use) {
					sites[use.Site.Position] = true
				}
			}
		}
	}
	return sites
}
