package modelmismatch

import (
	"fmt"
	"slices"

	"github.com/tfprovidervet/tfprovidervet/passes/internal/words"
	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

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
		f.Severity = min(f.Severity, severityOfWay(callback, w))
		pass.Report(f)
	case w.Declared != nil:
		if difference := differ(a, w.Declared); difference != "" && !callback.ComesWithError(w.Step) {
			f.Message = fmt.Sprintf("%s is given a value whose type is not the schema's: %s; make the two agree", a.Describe(), difference)
			f.Related = append(f.Related, rule.Related{Site: w.Declared.Site, Message: "the value is made here"})
			if last := w.LastTest(); w.Null == provider.Yes && (!w.Likely() || last.Kind == provider.Equals) && last.Value.Remote() && !a.MustStayNull() {
				f.Severity = rule.Audit // the API may never answer so
			}
			f.Severity = min(f.Severity, severityOfWay(callback, w))
			pass.Report(f)
		}
	}
}

// severityOfWay limits the severity for a write that takes an answer which the source does not give.
func severityOfWay(callback *provider.Callback, w *provider.Write) rule.Severity {
	fits := func(other *provider.Write) bool {
		return other.Save == w.Save && other.Null != provider.Yes && !other.Keeps() && !other.Untyped &&
			(other.Declared == nil || differ(w.Attribute, other.Declared) == "")
	}
	byType := callback.PassesBy(w.Step, func(c *provider.Condition) bool { return c.AsksType })
	switch {
	case byType && slices.ContainsFunc(callback.WritesOf(w.Attribute), fits):
		return rule.Audit // the data is likely to have the type that leads to the right value
	case byType || !callback.Proves(w.Step) || callback.TakesAnAnswer(w.Step):
		return rule.Warning
	}
	return rule.Error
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
