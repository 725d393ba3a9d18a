package typemismatch

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

const dropped = ", if the error is returned, and a panic in acceptance tests"

// checkWrite reports whether it has found an error or a warning.
func checkWrite(pass *rule.Pass, callback *provider.Callback, w *provider.Write) bool {
	a := w.Attribute
	if w.GoType == nil || !w.Exact || w.Null == provider.Yes || w.Value.Zero && acceptsEmpty(a, w.GoType) || accepts(a, w.GoType) {
		return false
	}
	f := rule.Finding{Site: w.Site, Attribute: a, Related: []rule.Related{rule.Declared(a, "")}}
	f.Kin = fmt.Sprintf("%s takes %s, not %s", a.Named().Name, wanted(a), w.GoType.Name) // a line that was copied from resource to resource
	panics := a.Type == provider.Set && w.GoType.Kind != provider.GoSlice && w.GoType.Kind != provider.GoPointer
	set := setOf(callback, w)
	if f.Severity = refusal(callback, set, a.Top(), w.Step); panics && callback.Proves(w.Step) {
		f.Severity = rule.Error
	}
	if a.Path == "id" && len(callback.IDWrites) > 0 && set != nil && set.Unchecked {
		f.Severity = rule.Audit // SetId has stored it
	}
	if callback.TakesAnAnswer(w.Step) || callback.Resource.Kind == provider.Managed && callback.TakesAPart(w.Step) {
		f.Severity = min(f.Severity, rule.Warning)
	}
	if needsOptionalObject(w) || set != nil && set.Unchecked && isForgotten(callback, w) {
		f.Severity = rule.Audit
	}
	// Code that chooses between types may know which one this attribute gets.
	if slices.ContainsFunc(callback.WritesOf(a), func(other *provider.Write) bool {
		isOtherArm := other.Site.Function() == w.Site.Function() && other.Site.Caller == w.Site.Caller && w.LastTest().AsksType
		return (other.Site == w.Site || isOtherArm) && (other.GoType == nil && other.Null != provider.Yes || other.GoType != nil && other.GoType.Name != w.GoType.Name)
	}) {
		f.Severity = rule.Audit
	}
	outcome := "fails and stores nothing"
	f.Terraform = "an error such as \"unconvertible type\"" + dropped
	if a.Type == provider.List && w.GoType.Kind != provider.GoSlice && w.GoType.Kind != provider.GoPointer {
		f.Terraform = "an error such as \"source data must be an array or slice\"" + dropped
	}
	if panics {
		outcome, f.Terraform = "panics", "Plugin did not respond, after a panic"
	}
	f.Message = fmt.Sprintf("%s takes %s but is given %s, so Set %s; convert the value", a.Describe(), wanted(a), w.GoType.Name, outcome)
	pass.Report(f)
	return f.Severity != rule.Audit
}

// refusal judges a Set that fails at the step. If nothing looks at its error, all depends on what the attribute then lacks.
func refusal(callback *provider.Callback, set *provider.Access, a *provider.Attribute, s provider.Step) rule.Severity {
	loses := provider.Yes
	if set != nil && set.Unchecked {
		loses = callback.LosesWithout(a, s)
	}
	switch {
	case loses == provider.No || !callback.Proves(s):
		return rule.Audit
	case loses == provider.Unknown:
		return rule.Warning
	}
	return rule.Error
}

// isForgotten reports whether the id was cleared on the way to the write, so that the state is thrown away.
func isForgotten(callback *provider.Callback, w *provider.Write) bool {
	return slices.ContainsFunc(callback.IDWrites, func(id *provider.IDWrite) bool {
		return id.Empty == provider.Yes && id.Site.Function() == w.Site.Function() && id.LastTest() == w.LastTest()
	})
}

// setOf returns the call of Set that makes the write, or nil.
func setOf(callback *provider.Callback, w *provider.Write) *provider.Access {
	for _, access := range slices.Backward(callback.Accesses) {
		if access.Index < w.Index && access.Method == "Set" && access.Input.Attribute == w.Attribute.Top() {
			return access
		}
	}
	return nil
}

// needsOptionalObject reports whether the write fills a computed block from a part of the response that may never be sent.
func needsOptionalObject(w *provider.Write) bool {
	top, last := w.Attribute.Top(), w.LastTest()
	return top != w.Attribute.Named() && top.Configurable() == provider.No &&
		last.Kind == provider.IsNull && !last.Truth && last.Value.Remote() && last.Value.Field != "" && last.Value.Field != w.Value.Field
}

// accepts follows the SDK's field_writer_map.go, which decodes with mapstructure.
func accepts(a *provider.Attribute, t *provider.GoType) bool {
	for t != nil && t.Kind == provider.GoPointer {
		t = t.Elem
	}
	if t == nil || t.Kind == provider.GoInterface || t.Kind == provider.GoOther {
		return true
	}
	switch a.Type {
	case provider.String:
		return t.Kind == provider.GoString
	case provider.Bool:
		return t.Kind == provider.GoBool
	case provider.Int, provider.Float:
		return t.Kind == provider.GoInt || t.Kind == provider.GoFloat || t.Name == "json.Number"
	case provider.List, provider.Set:
		return t.Kind == provider.GoSet && a.Type == provider.Set || t.Kind == provider.GoSlice && accepts(a.Elem, t.Elem)
	case provider.Map:
		return isKeyedByText(t) && accepts(a.Elem, t.Elem)
	case provider.Object:
		return t.Kind == provider.GoMap || t.Kind == provider.GoStruct
	}
	return true
}

// acceptsEmpty is accepts for a collection without elements. The SDK looks at each element, and never at their static type.
func acceptsEmpty(a *provider.Attribute, t *provider.GoType) bool {
	return !a.Type.IsPrimitive() && t.Kind == provider.GoSlice || a.Type == provider.Map && isKeyedByText(t)
}

func isKeyedByText(t *provider.GoType) bool {
	return t.Kind == provider.GoMap && (t.Key.Kind == provider.GoString || t.Key.Kind == provider.GoInterface)
}

func wanted(a *provider.Attribute) string {
	switch a.Type {
	case provider.List, provider.Set:
		return "[]" + wanted(a.Elem)
	case provider.Map:
		return "map[string]" + wanted(a.Elem)
	}
	return cmp.Or(a.Type.HeldAs(), "any")
}
