package updateignored

import (
	"fmt"
	"slices"

	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

// checkAddress reports an attribute that says which object is meant, and of which Update knows only the new value.
// Such an Update misses the old object, or changes another one.
func checkAddress(pass *rule.Pass, r *provider.Resource) {
	read, update, remove := r.Callback(provider.Read), r.Callback(provider.Update), r.Callback(provider.Delete)
	if r.SDK != provider.Framework || read == nil || remove == nil || update.ReadGap != nil {
		return
	}
	address := slices.DeleteFunc(slices.Clone(r.Schema.Fields), func(a *provider.Attribute) bool {
		return !a.Type.IsPrimitive() || a.Sensitive == provider.Yes || read.Sends(a) == nil || remove.Sends(a) == nil
	})
	// Unless another part of the address forces a replacement, the resource may be meant to follow an object that it does not own.
	severity := rule.Audit
	if slices.ContainsFunc(address, func(a *provider.Attribute) bool { return a.ForcesReplacement == provider.Yes }) {
		severity = rule.Warning
	}
	for _, a := range address {
		if a.Required != provider.Yes || !a.ChangesInPlace() || len(a.Choices()) == 1 || r.MayReplace(a) || isCheckedInPlan(r, a) ||
			update.Sends(a) == nil || looksAtPrior(update, a) {
			continue
		}
		pass.Report(rule.Finding{
			Severity: severity, Site: a.Site, Attribute: a, Kin: r.ID + " address", Terraform: "the API's not-found error, or an old object that is left behind",
			Message: fmt.Sprintf("%q tells Read and Delete which object is meant, but it changes in place and Update sends only its new value; add RequiresReplace", a.Path),
			Related: []rule.Related{takenBy(update, a), takenBy(remove, a)},
		})
	}
}

// looksAtPrior reports whether Update may have a way to the old object: it tests or sends the prior value.
func looksAtPrior(update *provider.Callback, a *provider.Attribute) bool {
	prior := provider.Input{Attribute: a, Source: provider.State}
	tests := func(c *provider.Condition) bool { return slices.Contains(c.Value.Inputs, prior) }
	return update.Asks(a, provider.IsUnchanged) || slices.ContainsFunc(update.Conditions(), tests) ||
		update.SendsPrior(a) || update.SendsPrior(update.Resource.Schema)
}

// sendsOnlyPrior reports whether Update finds the object by the old value, and does nothing with the new one that it reads.
func sendsOnlyPrior(update *provider.Callback, a *provider.Attribute) bool {
	asks := func(c *provider.Condition) bool { return c.Value.From(a) }
	return update.Resource.SDK == provider.Framework && a.Type.IsPrimitive() && update.ReadGap == nil &&
		update.Sends(a) == nil && update.SendsPrior(a) && !slices.ContainsFunc(update.Conditions(), asks)
}
