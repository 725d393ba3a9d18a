// Package missingid reports a Create or Update that can succeed without an id.
package missingid

import (
	_ "embed"
	"slices"

	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

//go:embed doc.md
var doc string

// Rule is the missingid rule.
var Rule = &rule.Rule{Name: "missingid", Summary: "a Create or Update that can succeed without an id", Doc: doc, Check: check}

const absent = "Provider produced inconsistent result after apply: Root object was present, but now absent."

func check(pass *rule.Pass, r *provider.Resource) {
	if r.SDK != provider.PluginSDK || r.Kind != provider.Managed {
		return
	}
	for callback := range r.In(provider.Create, provider.Update) {
		var unset, cleared []rule.Finding
		judged := map[*provider.IDWrite]bool{}
		for _, end := range callback.Returns {
			switch {
			case end.Fails != provider.No || !end.Exact:
			case end.ID == nil && callback.Phase == provider.Create && callback.WriteGap == nil:
				unset = append(unset, neverSet(pass, callback, end))
			case end.ID != nil && end.ID.Empty == provider.Yes && !judged[end.ID]:
				judged[end.ID] = true
				if f, ok := clearedID(pass, callback, end); ok {
					cleared = append(cleared, f)
				}
			}
		}
		for _, findings := range [][]rule.Finding{unset, cleared} {
			if len(findings) > 0 {
				pass.Report(slices.MaxFunc(findings, func(a, b rule.Finding) int { return int(a.Severity) - int(b.Severity) }))
			}
		}
	}
}

// neverSet judges a success without any SetId. The way there may rest on something that cannot
// happen: a response that is nil, a list without elements, or a value that is none of the expected ones.
func neverSet(pass *rule.Pass, create *provider.Callback, end *provider.Return) rule.Finding {
	f := rule.Finding{
		Severity: rule.Error, Site: end.Site, Terraform: absent,
		Message: "Create can return success here without having called SetId, so Terraform loses the object; set the id before this return, or return an error",
	}
	// A decorator's return says nothing, and many resources share it.
	isDirect := func(call *provider.Call) bool { return call.Site.Caller == nil }
	if create.Site.Closure != nil && len(create.Calls) > 0 && !slices.ContainsFunc(create.Calls, isDirect) {
		f.Site = create.Calls[0].Site
		f.Message = "Create can return success after this call without having called SetId, so Terraform loses the object; set the id, or return an error"
	} else if create.Resource.Site.Package != end.Site.Package && end.Site.Package != pass.Package.Path {
		f.Site = create.Resource.Site
	}
	// In "return refuse(id)", a helper that is not followed may never return nil.
	passesErrorOn := slices.ContainsFunc(create.Returns, func(other *provider.Return) bool {
		return other.Fails == provider.Yes && other.Site == end.Site && other.LastTest().Condition == end.LastTest().Condition
	})
	switch {
	case !end.Likely() || !create.Proves(end.Step),
		len(create.IDs()) > 0 && (passesErrorOn && end.LastTest().Site == nil || failsLocally(end.LastTest()) || end.LastTest().HasNoSource()):
		f.Severity = rule.Audit
	case end.LastTest().Kind == provider.NotFound && end.LastTest().Truth:
		f.Severity = rule.Warning
	case setForAnotherResponse(create, end):
		f.Severity = rule.Audit // the API may never give that answer
	case usesIDFirst(create, end):
		f.Severity = rule.Warning
	}
	return f
}

// usesIDFirst reports whether the way to the return passes by a SetId and then makes a call, which may fail for want of the id.
func usesIDFirst(create *provider.Callback, end *provider.Return) bool {
	return len(create.IDWrites) > 0 && slices.ContainsFunc(create.Calls, func(call *provider.Call) bool {
		return call.Index > create.IDWrites[0].Index && call.Guard.Allows(provider.Reaching(end.Step))
	})
}

// failsLocally reports whether the test finds an error of a parser or the like, which takes an input that may never come.
func failsLocally(t provider.Test) bool {
	return t.Kind == provider.Succeeded && !t.Truth && len(t.Value.Through) > 0
}

// setForAnotherResponse reports whether only what the API answers stands between this return and a SetId.
func setForAnotherResponse(create *provider.Callback, end *provider.Return) bool {
	reaching := provider.Reaching(end.Step)
	allElseEqual := func(c *provider.Condition) provider.Flag {
		if c.AsksOfResponse() {
			return provider.Unknown
		}
		return reaching(c)
	}
	return end.DependsOn((*provider.Condition).AsksOfResponse) && slices.ContainsFunc(create.IDWrites, func(id *provider.IDWrite) bool {
		return id.Empty != provider.Yes && id.Guard.Allows(allElseEqual)
	})
}
