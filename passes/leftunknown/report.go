package leftunknown

import (
	"fmt"
	"slices"

	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

// report returns false for an audit finding, so that a surer one can follow.
func report(pass *rule.Pass, callback *provider.Callback, w *provider.Write, a *provider.Attribute, end *provider.Return) bool {
	f := rule.Finding{
		Severity: rule.Error, Site: w.Save.Site, Attribute: a, Related: []rule.Related{rule.Declared(a, "as Computed")},
		Terraform: "Provider returned invalid result object after apply: the provider still indicated an unknown value for " + a.Path + ".",
	}
	how, cure := "never gives it a value", "set it before saving, to null if there is nothing"
	if callback.Phase == provider.Update {
		cure = "add UseStateForUnknown if it never changes, and otherwise set it before saving"
	}
	switch other := setter(callback, w); {
	case end.Fails == provider.Yes, other != nil && other.Save != w.Save && !end.Guard.Allows(provider.NothingFails):
		f.Severity, how, cure = rule.Warning, "can fail before it saves again", "save only the id at first, with SetAttribute"
		if callback.Phase != provider.Create || !isBarePlan(callback, w.Save) {
			f.Severity = rule.Audit // the apply fails anyway, and Terraform keeps what is known
		}
		f.Attribute = callback.Resource.Schema // one fault, however many attributes it leaves unknown
		f.Related = append(f.Related, rule.Related{Site: end.Site, Message: "it can fail here"})
	case other != nil:
		f.Related = append(f.Related, rule.Related{Site: other.Site, Message: "it is set here, on other paths"})
		f.Severity, how, cure = rule.Warning, "gives it a value on some paths only", "set it to null on the others"
		f.Kin = "some paths to " + w.Save.Site.String()
		if other.Save != w.Save || !isLikely(callback, w, a, other) || isSharedWithCreate(callback, a, other) {
			f.Severity = rule.Audit
		}
	case !w.Guard.Allows(leftOut(a).And(provider.NothingFails).And(provider.CompleteResponse)):
		f.Severity = rule.Audit
	default:
		f.Kin = "no path to " + w.Save.Site.String()
		if isSentEmpty(callback, a) {
			f.Severity = rule.Audit // the API may refuse that first
		} else if callback.IsRareAbsence(provider.Input{Attribute: a, Source: provider.Planned}, "unknown") {
			f.Severity = rule.Warning
		}
	}
	f.Message = fmt.Sprintf("%q is unknown in the plan that %s saves, and %s %s; %s", a.Path, callback.Phase, callback.Phase, how, cure)
	pass.Report(f)
	return f.Severity != rule.Audit
}

// isSentEmpty reports whether Create sends a pointer to "" for a string that is left out, as generated clients do for what the API demands.
func isSentEmpty(callback *provider.Callback, a *provider.Attribute) bool {
	planned := provider.Input{Attribute: a, Source: provider.Planned}
	return callback.Phase == provider.Create && a.Type == provider.String && a.Optional == provider.Yes && callback.SendsIn(leftOut(a), planned) &&
		slices.ContainsFunc(callback.Uses, func(use *provider.Use) bool {
			return use.Kind == provider.PointsTo && use.Input == planned && callback.Absence(use) == "unknown"
		})
}

// isBarePlan reports whether a save gives no Computed attribute a value, so that nothing tells which object was made.
func isBarePlan(callback *provider.Callback, save *provider.Save) bool {
	return !slices.ContainsFunc(callback.Writes, func(w *provider.Write) bool {
		return w.Save == save && w.Attribute.Computed == provider.Yes && !w.Keeps() && !w.Itemised && w.Unknown != provider.Yes
	})
}

// isSharedWithCreate reports whether Update sets the attribute by the same line as Create, which then has the finding.
func isSharedWithCreate(callback *provider.Callback, a *provider.Attribute, set *provider.Write) bool {
	create := callback.Resource.Callback(provider.Create)
	if create == nil || create == callback {
		return false
	}
	writes := create.WritesOf(a)
	return slices.ContainsFunc(writes, (*provider.Write).Keeps) && slices.ContainsFunc(writes, func(w *provider.Write) bool {
		return w.Site.SameCode(set.Site)
	})
}

// setter returns a write that gives the attribute a value on another path, if possible on one to the same save.
func setter(callback *provider.Callback, w *provider.Write) (found *provider.Write) {
	for _, other := range callback.WritesOf(w.Attribute) {
		if other != w && (!other.Keeps() || other.Value.Input.Source == provider.State) && other.Unknown != provider.Yes && (found == nil || other.Save == w.Save && found.Save != w.Save) {
			found = other
		}
	}
	return found
}

// isLikely reports whether the path that leaves the attribute unknown is taken with a valid configuration, whatever the API answers.
func isLikely(callback *provider.Callback, w *provider.Write, a *provider.Attribute, set *provider.Write) bool {
	// Code that searches a listing, or sweeps up unknowns, has paths that only seem to be open.
	sweeps := func(other *provider.Write) bool {
		return other.Null == provider.Yes && other.LastTest().Kind == provider.IsUnknown && other.LastTest().Input.Attribute == a
	}
	inElement := a.Owner() != nil && a.Owner().Type.IsCollection()
	if set.Value.FromElement || inElement || slices.ContainsFunc(callback.WritesOf(a), sweeps) {
		return false
	}
	ordinary := func(c *provider.Condition) provider.Flag {
		switch other := c.Input.Attribute; {
		case other != nil && other != a && (c.Kind == provider.IsNull || c.Kind == provider.IsUnknown) && c.Input.Source != provider.State &&
			(slices.Contains(a.Relatives, other.Path) || slices.Contains(other.Relatives, a.Path)):
			return provider.No // it takes the place of the one that is left out
		case c.Kind == provider.Equals && len(c.Value.Inputs) > 0 && !c.Value.From(a) && a.Optional == provider.Yes:
			return provider.No // the API may demand it for that kind of object
		}
		return provider.Unknown
	}
	return callback.Occurs(w.Step, leftOut(a).And(provider.NothingFails).And(ordinary), a) && callback.Proves(w.Step) && !w.DependsOn((*provider.Condition).AsksOfResponse)
}
