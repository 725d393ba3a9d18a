// Package zerovalue reports a false or a 0 that GetOk keeps from being sent.
package zerovalue

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/passes/internal/words"
	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

//go:embed doc.md
var doc string

// Rule is the zerovalue rule.
var Rule = &rule.Rule{Name: "zerovalue", Summary: "a false or a 0 that GetOk keeps from being sent", Doc: doc, Check: check}

func check(pass *rule.Pass, r *provider.Resource) {
	if r.SDK != provider.PluginSDK || r.Kind != provider.Managed {
		return
	}
	reported := map[*provider.Attribute]bool{}
	for callback := range r.In(provider.Create, provider.Update) {
		for _, access := range callback.Accesses {
			a := access.Input.Attribute
			if access.Method != "GetOk" || a == nil || reported[a] || a.Type != provider.Bool && !a.Type.IsNumber() || a.Configurable() != provider.Yes {
				continue
			}
			severity, when, ok := matters(callback, a)
			if !ok || !dropsZero(callback, access.Input) || isAskedAgain(callback, access) {
				continue
			}
			switch {
			case when == "" && (replacesWhole(r, access) || isNeverRead(r, a) || words.SaysFixed(a.Description)):
				severity = rule.Audit
			case isNeverRead(r, a) || mayBeAbsent(r, a):
				severity = min(severity, rule.Warning)
			}
			reported[a] = true
			zero := "0"
			if a.Type == provider.Bool {
				zero = "false"
			}
			pass.Report(rule.Finding{
				Severity: severity, Site: access.Site, Attribute: a, Related: []rule.Related{rule.Declared(a, "")},
				Message:   fmt.Sprintf("GetOk takes a %s in %q for unset, so %s never sends it%s; use Get, or ask GetRawConfig whether it is set", zero, a.Path, callback.Phase, when),
				Terraform: "an apply that reports success, and the same change in the next plan",
			})
		}
	}
}

// matters says whether leaving a zero out of the request differs from sending it.
func matters(callback *provider.Callback, a *provider.Attribute) (severity rule.Severity, when string, ok bool) {
	zeroIsValid := takesZero(a)
	severity = rule.Error
	if zeroIsValid == provider.Unknown {
		severity = rule.Audit
	}
	switch {
	case zeroIsValid == provider.No:
		return 0, "", false
	case a.Default != nil && !a.Default.Zero:
		return severity, ", although its default is " + a.Default.Text, true
	}
	return min(severity, rule.Warning), "", callback.Phase == provider.Update && a.ChangesInPlace()
}

func takesZero(a *provider.Attribute) provider.Flag {
	switch limit := a.Validator("IntAtLeast", "IntBetween", "FloatAtLeast", "FloatBetween", "IntInSlice"); {
	case a.Type == provider.Bool:
		return provider.Yes
	case limit != nil && len(limit.Args) > 0:
		return provider.FlagOf(slices.Contains(limit.Args, "0") || strings.HasPrefix(limit.Args[0], "-"))
	case len(a.Validators) == 0:
		return provider.Unknown
	}
	return provider.No
}

// dropsZero reports whether the requests can leave the value out, and do so whenever it is zero.
func dropsZero(callback *provider.Callback, in provider.Input) bool {
	zero := func(c *provider.Condition) provider.Flag {
		if c.Input == in && c.Kind == provider.IsEmpty {
			return provider.Yes
		}
		return provider.Unknown
	}
	// Another read of it may deal with the zero in its own way.
	onlyGetOk := !slices.ContainsFunc(callback.ReadsOf(in.Attribute), func(read *provider.Access) bool {
		return read.Method != "GetOk" && read.Kind == provider.Reads && read.Guard.Allows(zero)
	})
	return mayOmit(callback, in) != nil && onlyGetOk && !callback.SendsIn(zero, in)
}

// mayOmit returns the first call whose request can leave the value out, or nil.
func mayOmit(callback *provider.Callback, in provider.Input) *provider.Call {
	for _, call := range callback.Calls {
		if slices.ContainsFunc(call.Sent, func(sent provider.Sent) bool { return sent.Input == in && sent.Optional }) {
			return call
		}
	}
	return nil
}

// isAskedAgain reports whether another GetOk lies between this one and the request, and so is the one to change.
func isAskedAgain(callback *provider.Callback, access *provider.Access) bool {
	request := mayOmit(callback, access.Input)
	return slices.ContainsFunc(callback.Accesses, func(later *provider.Access) bool {
		return later.Method == "GetOk" && later.Input == access.Input && access.Index < later.Index && later.Index < request.Index
	})
}

// replacesWhole reports whether Update builds its request as Create does, for another call. Such a call is likely to
// replace the whole object, which resets what is left out, unless the server is known to have a default of its own.
func replacesWhole(r *provider.Resource, access *provider.Access) bool {
	a, create, update := access.Input.Attribute, r.Callback(provider.Create), r.Callback(provider.Update)
	if create == nil || a.Computed != provider.No || create.Sends(a) == nil || update.Sends(a) == nil {
		return false
	}
	sharesCode := slices.ContainsFunc(create.ReadsOf(a), func(read *provider.Access) bool { return read.Site.SameCode(access.Site) })
	return sharesCode && !create.Sends(a).Site.SameCode(update.Sends(a).Site) && !strings.Contains(update.Sends(a).Name, "Patch")
}

// isNeverRead holds for what Read leaves alone, which is likely to steer one request and to be no part of the object.
func isNeverRead(r *provider.Resource, a *provider.Attribute) bool {
	read := r.Callback(provider.Read)
	return read != nil && len(read.Writes) > 0 && r.Refreshes(a) == provider.No
}

// mayBeAbsent reports whether Read expects responses without the value, so that the server may have no default for it.
func mayBeAbsent(r *provider.Resource, a *provider.Attribute) bool {
	read := r.Callback(provider.Read)
	return read != nil && slices.ContainsFunc(read.WritesOf(a), func(w *provider.Write) bool {
		t := w.LastTest()
		return t.Kind == provider.IsNull && w.Value.Field != "" && t.Value.Field == w.Value.Field
	})
}
