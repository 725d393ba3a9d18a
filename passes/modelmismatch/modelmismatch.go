// Package modelmismatch reports a Go model that disagrees with the schema.
package modelmismatch

import (
	"cmp"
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

// Rule is the modelmismatch rule.
var Rule = &rule.Rule{Name: "modelmismatch", Summary: "a Go model that disagrees with the schema", Doc: doc, Check: check}

const conversionError = "Value Conversion Error"

func check(pass *rule.Pass, r *provider.Resource) {
	if r.SDK != provider.Framework {
		return
	}
	for _, callback := range r.Callbacks {
		for _, b := range callback.Bindings {
			switch {
			case isNeverConverted(r, b):
			case callback.Phase == provider.Import && b.Attribute.IsRoot() && b.GoType != nil && b.GoType.Kind == provider.GoString:
				pass.Report(rule.Finding{
					Severity: rule.Error, Site: b.Site, Terraform: "Resource Import Passthrough Missing Attribute Path",
					Message: "the import id is saved at the empty path, so every import fails; name the attribute that takes it, or remove ImportState",
				})
			case b.GoType != nil && !holds(b):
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
	if awaitsElements(b) {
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

// holds follows the framework's internal/reflect package in which Go types go with which attribute types.
func holds(b *provider.Binding) bool {
	a, t := b.Attribute, b.GoType
	if a.Type == provider.UnknownType || a.Type == provider.Dynamic {
		return true
	}
	switch t.Kind {
	case provider.GoFrameworkValue:
		return t.Holds == provider.UnknownType || t.Holds == a.Type || a.CustomType != provider.No || b.Saving && t.Holds.IsNumber() && a.Type.IsNumber()
	case provider.GoPointer: // to one of the framework's values
		return false
	case provider.GoString:
		return a.Type == provider.String
	case provider.GoBool:
		return a.Type == provider.Bool
	case provider.GoInt, provider.GoFloat:
		return a.Type.IsNumber()
	case provider.GoSlice:
		return a.Type == provider.List || a.Type == provider.Set
	case provider.GoMap:
		return a.Type == provider.Map || a.Type == provider.Object
	case provider.GoStruct:
		return a.Type == provider.Object
	}
	return true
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

func checkWrite(pass *rule.Pass, callback *provider.Callback, w *provider.Write) {
	a := w.Attribute
	f := rule.Finding{Severity: rule.Error, Site: w.Site, Attribute: a, Terraform: conversionError, Related: []rule.Related{rule.Declared(a, "")}}
	switch {
	case w.Save == nil || !w.Exact || a.Type == provider.Dynamic:
	case w.Untyped && callback.ComesWithError(w.Step):
	case w.Untyped:
		// That another path sets it may mean that the API always sends it.
		if slices.ContainsFunc(callback.WritesOf(a), func(other *provider.Write) bool { return other.Save == w.Save && !other.Untyped }) {
			f.Severity = rule.Warning
			if !whenLeftOut(w) {
				f.Severity = rule.Audit
			}
		}
		f.Kin = "untyped at " + w.Site.String()
		f.Message = fmt.Sprintf("%s can be saved as a zero %s value, which has no type; start it as a null of the right type", a.Describe(), a.Type)
		pass.Report(f)
	case w.Declared != nil:
		if difference := differ(a, w.Declared); difference != "" && !callback.ComesWithError(w.Step) {
			f.Message = fmt.Sprintf("%s is given a value whose type is not the schema's: %s; make the two agree", a.Describe(), difference)
			f.Related = append(f.Related, rule.Related{Site: w.Declared.Site, Message: "the value is made here"})
			if last := w.LastTest(); w.Null == provider.Yes && (!w.Likely() || last.Kind == provider.Equals) && last.Value.Remote() && !a.MustStayNull() {
				f.Severity = rule.Warning // the API may never answer so
			}
			pass.Report(f)
		}
	}
}

// whenLeftOut reports whether the write is what a configuration gets that leaves the attribute out.
func whenLeftOut(w *provider.Write) bool {
	a, last := w.Attribute, w.LastTest()
	return a.Optional == provider.Yes && last.Truth && (last.Kind == provider.IsNull || last.Kind == provider.IsEmpty) &&
		(last.Input.Attribute == a || a.MustStayNull() && last.Value.Remote() && words.Same(last.Value.Field, a.Name))
}

// differ describes the first difference between an attribute and a type that the code spells out, or returns "".
// The framework compares their Terraform types, in which all numbers are alike.
func differ(a, declared *provider.Attribute) string {
	switch {
	case a.Type == provider.UnknownType || declared.Type == provider.UnknownType, a.Type.IsNumber() && declared.Type.IsNumber():
		return ""
	case a.Type != declared.Type && a.CustomType != provider.No: // the custom type decides, whatever kind of attribute has it
		return ""
	case a.Type != declared.Type:
		return fmt.Sprintf("%s is %s in the schema and %s in the value", a.Describe(), a.Type, declared.Type)
	case a.Elem != nil && declared.Elem != nil:
		return differ(a.Elem, declared.Elem)
	}
	for _, field := range declared.Fields {
		if own := a.Field(field.Name); own != nil {
			if difference := differ(own, field); difference != "" {
				return difference
			}
		} else if a.Open == nil && !field.Conditional {
			return fmt.Sprintf("the value has %q, and the schema does not", field.Name)
		}
	}
	for _, own := range a.Fields {
		if declared.Open == nil && !own.Conditional && declared.Field(own.Name) == nil {
			return fmt.Sprintf("the value lacks %q", own.Name)
		}
	}
	return ""
}
