// Package missingid reports a Create or Update that can succeed without an id.
package missingid

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"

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
		len(create.IDs()) > 0 && (passesErrorOn && end.LastTest().Site == nil || failsLocally(end.LastTest()) || hasNoSource(end.LastTest())):
		f.Severity = rule.Audit
	case end.LastTest().Kind == provider.NotFound && end.LastTest().Truth:
		f.Severity = rule.Warning
	case !setForAnotherResponse(create, end):
	case aboutResponse(end.LastTest().Condition) && !passesErrorOn:
		f.Severity = rule.Warning // the code looks for this answer, but the API may never give it
	default:
		f.Severity = rule.Audit
	}
	return f
}

// failsLocally reports whether the test finds an error of a parser or the like, which takes an input that may never come.
func failsLocally(t provider.Test) bool {
	return t.Kind == provider.Succeeded && !t.Truth && len(t.Value.Through) > 0
}

// hasNoSource reports whether the test is of something that cannot be traced, such as what comes through a channel.
func hasNoSource(t provider.Test) bool {
	return t.Site != nil && t.Input.Attribute == nil && len(t.Value.Inputs) == 0 && !t.Value.Remote() && !t.Value.FromID && t.Kind != provider.IsNewResource
}

func aboutResponse(c *provider.Condition) bool {
	return c.Value.Remote() && c.Kind != provider.Succeeded && c.Kind != provider.HasError
}

// setForAnotherResponse reports whether only what the API answers stands between this return and a SetId.
func setForAnotherResponse(create *provider.Callback, end *provider.Return) bool {
	reaching := provider.Reaching(end.Step)
	allElseEqual := func(c *provider.Condition) provider.Flag {
		if aboutResponse(c) {
			return provider.Unknown
		}
		return reaching(c)
	}
	return end.DependsOn(aboutResponse) && slices.ContainsFunc(create.IDWrites, func(id *provider.IDWrite) bool {
		return id.Empty != provider.Yes && id.Guard.Allows(allElseEqual)
	})
}

func clearedID(pass *rule.Pass, callback *provider.Callback, end *provider.Return) (rule.Finding, bool) {
	r, id := callback.Resource, end.ID
	f := rule.Finding{Site: id.Site, Terraform: absent}
	cause := id.Cause()
	// The code may clear the id first, and then return all errors but some.
	if cause == provider.AnyError {
		if later := end.Cause(); later == provider.NotFoundError || later == provider.SomeError {
			cause = later
		}
	}
	if cause == provider.NotFoundError && !pass.Audit { // most resources end here, and the rest is costly
		return f, false
	}
	inRead := slices.ContainsFunc(r.Callbacks, func(read *provider.Callback) bool {
		return read.Phase == provider.Read && slices.ContainsFunc(read.IDWrites, func(other *provider.IDWrite) bool { return other.Site.SameCode(id.Site) })
	})
	const cure = "clear the id only on not-found, and only if !d.IsNewResource()"
	// Whether an id fails to parse, or an unknown function says no, cannot be told from here.
	unsure := func(c *provider.Condition) bool {
		return !c.Value.Remote() && (c.Value.Opaque || len(c.Value.Through) > 0)
	}
	switch {
	case cause == provider.NoCause && id.DependsOn(unsure), cause != provider.MissInListing && !callback.Proves(id.Step), !inRead && setsAgain(callback, id):
		f.Severity, f.Message = rule.Audit, fmt.Sprintf("%s can clear the id and then return success; return an error instead", callback.Phase)
	case !inRead && callback.Phase == provider.Create && cause == provider.NoCause:
		f.Severity, f.Message = rule.Error, "Create clears the id and then returns success, so Terraform loses the object; return an error instead"
	case !inRead && cause == provider.NoCause:
		f.Severity, f.Message = rule.Error, "Update clears the id and then returns success, which Terraform refuses; return an error instead"
	case !inRead && cause == provider.AnyError:
		f.Severity, f.Message = rule.Error, fmt.Sprintf("%s clears the id after a failed call and then returns success; return the error instead", callback.Phase)
	case callback.Phase != provider.Create || !inRead && cause != provider.NotFoundError || r.Callback(provider.Read) == nil:
		return f, false // Create says the same of the same Read
	case cause == provider.AnyError:
		f.Severity, f.Message = rule.Warning, "Read clears the id on any error, so a timeout or a refusal loses an object that exists, even one that Create has just made; "+cure
	case cause == provider.MissInListing && searchForPart(r, id) != nil:
		f.Related = []rule.Related{{Site: searchForPart(r, id), Message: "it is looked for here"}}
		f.Severity = rule.Warning
		f.Message = "the Read that Create calls looks in a listing for a changed form of the name, and clears the id on a miss, which loses the new object; search for what Create sent"
	case waitsBefore(r, callback, id):
		return f, false
	case cause == provider.MissInListing:
		f.Severity = rule.Audit
		f.Message = "the Read that Create calls clears the id when a listing lacks the object, so a listing that lags or spells it differently loses the new object; return an error if d.IsNewResource()"
	default:
		f.Severity = rule.Audit
		f.Message = "the Read that Create calls clears the id on not-found, so an API that lags loses the new object; return an error if d.IsNewResource()"
	}
	return f, true
}

// setsAgain reports whether the callback can go on to set another id, as one does that deletes and creates anew.
func setsAgain(callback *provider.Callback, cleared *provider.IDWrite) bool {
	return slices.ContainsFunc(callback.IDWrites, func(id *provider.IDWrite) bool {
		return id.Index > cleared.Index && id.Empty != provider.Yes && id.Guard.Allows(provider.Reaching(cleared.Step))
	})
}

// waitsBefore reports whether Create waits or retries before it reads. A retry that every request goes through does not count.
func waitsBefore(r *provider.Resource, create *provider.Callback, id *provider.IDWrite) bool {
	remove := r.Callback(provider.Delete)
	return slices.ContainsFunc(create.Calls, func(call *provider.Call) bool {
		same := func(other *provider.Call) bool { return other.Site.SameCode(call.Site) }
		everywhere := remove != nil && slices.ContainsFunc(remove.Calls, same) && slices.ContainsFunc(r.Callback(provider.Read).Calls, same)
		return call.Waits && call.Index < id.Index && !everywhere
	})
}

// searchForPart returns where the elements are compared with a part of an attribute's value, or nil.
func searchForPart(r *provider.Resource, id *provider.IDWrite) *provider.Site {
	cuts := func(name string) bool { return strings.HasPrefix(name, "strings.Split") || name == "strings.Cut" }
	for _, t := range id.Guard.Tests() {
		takesIDApart := func(inRead *provider.Condition) bool {
			return inRead.Value.FromID && inRead.Site != nil && t.Site != nil && inRead.Site.SameCode(t.Site)
		}
		if t.Value.FromElement && len(t.Value.Inputs) == 1 && len(t.Value.Through) == 1 && cuts(t.Value.Through[0]) && !slices.ContainsFunc(r.Callback(provider.Read).Conditions(), takesIDApart) {
			return t.Site
		}
	}
	return nil
}
