package missingid

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

func clearedID(pass *rule.Pass, callback *provider.Callback, end *provider.Return) (rule.Finding, bool) {
	r, id := callback.Resource, end.ID
	f := rule.Finding{Site: id.Site, Terraform: absent}
	cause := id.Cause()
	// The code may clear the id first, and then return all errors but some.
	if cause == provider.AnyError {
		if later := end.Cause(); later == provider.NotFoundError || later == provider.SomeError {
			cause = later
		} else if returnsOthers(callback, id) {
			cause = provider.SomeError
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
	case !inRead && cause == provider.NoCause && forgets(r):
		return f, false // no plan gets as far as Update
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

// returnsOthers reports whether the function can also return the failure that it clears the id for, and so tells errors apart somehow.
func returnsOthers(callback *provider.Callback, id *provider.IDWrite) bool {
	failed := slices.DeleteFunc(slices.Collect(id.Guard.Direct()), func(t provider.Test) bool { return t.Kind != provider.Succeeded || t.Truth })
	return len(failed) > 0 && slices.ContainsFunc(callback.Returns, func(end *provider.Return) bool {
		return end.Fails == provider.Yes && end.ID != id && !end.Guard.Allows(provider.Supposing(failed[0].Condition, true))
	})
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

// forgets recognises a resource that is meant to be created anew in every apply: its Read always clears the id.
func forgets(r *provider.Resource) bool {
	read := r.Callback(provider.Read)
	return read != nil && len(read.Returns) > 0 && !slices.ContainsFunc(read.Returns, func(end *provider.Return) bool { return !end.Removes() })
}
