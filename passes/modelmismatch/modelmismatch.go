// Package modelmismatch reports a Go model that disagrees with the schema.
package modelmismatch

import (
	"cmp"
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

//go:embed doc.md
var doc string

// Rule is the modelmismatch rule.
var Rule = &rule.Rule{Name: "modelmismatch", Summary: "a Go model that disagrees with the schema", Doc: doc, Check: check, ComesFirst: true}

const conversionError = "Value Conversion Error"

func check(pass *rule.Pass, r *provider.Resource) {
	if r.SDK != provider.Framework {
		return
	}
	for _, callback := range r.Callbacks {
		for _, b := range callback.Bindings {
			switch {
			case callback.Phase == provider.Import && b.Attribute.IsRoot() && b.GoType != nil && b.GoType.Kind == provider.GoString:
				pass.Report(rule.Finding{
					Severity: rule.Error, Site: b.Site, Terraform: "Resource Import Passthrough Missing Attribute Path",
					Message: "the import id is saved at the empty path, so every import fails; name the attribute that takes it, or remove ImportState",
				})
			case callback.Phase == provider.Import && b.Field == nil && b.GoType != nil && b.GoType.Kind == provider.GoString && !b.Holds():
				f := wrongType(b)
				f.Message = fmt.Sprintf("the import saves a string in %s, which is of type %s, so every import fails; parse the id, and save it with SetAttribute", b.Attribute.Describe(), b.Attribute.Type)
				pass.Report(f)
			case b.GoType != nil && !b.Holds():
				report(pass, callback, b, wrongType(b))
			default:
				for _, f := range compareFields(pass.Package, r, b) {
					report(pass, callback, b, f)
				}
			}
		}
		checkAbsences(pass, callback)
		for _, w := range callback.Writes {
			checkWrite(pass, callback, w)
		}
	}
}

// report puts a disagreement into the setting of its conversion.
func report(pass *rule.Pass, callback *provider.Callback, b *provider.Binding, f rule.Finding) {
	if isNeverConverted(callback.Resource, b) || failsOnlyWhenSaved(callback, b) {
		return
	}
	if b.Unchecked && !b.Saving && !b.Attribute.IsRoot() {
		f.Severity = rule.Audit // code that drops the error of a decoding gets by without it, or fills the target by hand
	} else if awaitsElements(b) {
		f.Severity = min(f.Severity, rule.Warning)
	}
	// The model of an earlier version is right as it is. The fault is to save it.
	if callback.Phase == provider.Upgrade && b.Saving && isOutdated(callback.Resource, b) {
		fault, _, _ := strings.Cut(f.Message, "; ")
		f.Related = []rule.Related{{Site: f.Site, Message: "the model is declared here"}}
		f.Site, f.Kin, f.Fix = b.Site, b.Site.String(), nil
		f.Message = fault + "; an upgrader has to save a model of the current schema"
	}
	pass.Report(f)
}

// isOutdated reports whether the call saves a model that only upgraders use.
func isOutdated(r *provider.Resource, b *provider.Binding) bool {
	for callback := range r.In(provider.Create, provider.Read, provider.Update) {
		if slices.ContainsFunc(callback.Bindings, func(other *provider.Binding) bool {
			return other.GoType != nil && b.GoType != nil && other.GoType.Name == b.GoType.Name && other.Attribute == b.Attribute
		}) {
			return false
		}
	}
	return b.GoType != nil && b.Attribute.Within(r.Schema)
}

// awaitsElements reports whether the Go type is met only once the API fills a Computed collection inside each element of another.
// Many a listing leaves those empty.
func awaitsElements(b *provider.Binding) bool {
	for outer := range b.Attribute.Lineage() {
		isInside := outer != b.Attribute && outer.Type.IsCollection()
		if isInside && outer.Computed == provider.Yes && outer.Configurable() == provider.No && outer.Owner() != nil && outer.Owner().Type.IsCollection() {
			return true
		}
	}
	return false
}

// isNeverConverted reports whether the Go type is behind a nil that nothing fills, where the framework does not look.
func isNeverConverted(r *provider.Resource, b *provider.Binding) bool {
	for outer := range b.Attribute.Lineage() {
		isBehind := outer != b.Attribute || b.GoType != nil && b.GoType.Kind == provider.GoStruct
		if isBehind && !outer.IsRoot() && outer.Configurable() == provider.No && staysNull(r, outer) {
			return true
		}
	}
	return false
}

// failsOnlyWhenSaved reports whether the callback decodes a null where only the provider sets values, and saves the same Go type later.
func failsOnlyWhenSaved(callback *provider.Callback, b *provider.Binding) bool {
	return !b.Saving && b.GoType != nil && !b.Attribute.IsRoot() && b.Attribute != b.Attribute.Top() && b.Attribute.Top().Configurable() == provider.No &&
		slices.ContainsFunc(callback.Bindings, func(other *provider.Binding) bool {
			return other.Saving && other.Attribute == b.Attribute && other.GoType != nil && other.GoType.Name == b.GoType.Name
		})
}

// staysNull reports whether the attribute is saved, and only ever as null.
func staysNull(r *provider.Resource, a *provider.Attribute) (saved bool) {
	fills := func(w *provider.Write) bool {
		return w.Null != provider.Yes && !w.Keeps() && w.Guard.Allows(provider.Unset(a))
	}
	for _, callback := range r.Callbacks {
		writes := callback.WritesOf(a)
		if callback.WriteGap != nil || slices.ContainsFunc(writes, fills) {
			return false
		}
		saved = saved || len(writes) > 0
	}
	return saved
}

func wrongType(b *provider.Binding) rule.Finding {
	a, is := b.Attribute, " is of type"
	if a.IsElement() && a.Parent.IsRoot() {
		is = " is given as"
	}
	return rule.Finding{
		Severity: rule.Error, Site: cmp.Or(b.Field, b.Site), Attribute: a, Terraform: conversionError,
		Message: fmt.Sprintf("%s %s, which %s cannot hold; make the two agree", a.Describe()+is, a.Type, b.GoType.Name),
		Related: []rule.Related{rule.Declared(a, ""), {Site: b.Site, Message: "it is converted here"}},
	}
}
