// Package typemismatch reports a Go value of a type that the attribute never has, or cannot take.
package typemismatch

import (
	"cmp"
	_ "embed"
	"fmt"
	"go/token"
	"slices"
	"strconv"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/passes/internal/remedy"
	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

//go:embed doc.md
var doc string

// Rule is the typemismatch rule.
var Rule = &rule.Rule{Name: "typemismatch", Summary: "a Go value of a type that the attribute never has, or cannot take", Doc: doc, Check: check}

func check(pass *rule.Pass, r *provider.Resource) {
	if r.SDK != provider.PluginSDK {
		return
	}
	for a := range r.Schema.All() {
		checkDefault(pass, a)
	}
	for _, callback := range r.Callbacks {
		for _, use := range callback.Uses {
			if use.Kind == provider.Asserts && !fits(use) {
				checkAssertion(pass, callback, use)
			} else if use.Kind == provider.Misasserts {
				reportConverted(pass, callback, use)
			}
		}
		// The entries of one map share a cure.
		reported := map[*provider.Attribute]bool{}
		for _, w := range callback.Writes {
			if a := w.Attribute; !reported[a] && checkWrite(pass, callback, w) {
				reported[a] = a.IsElement()
			}
		}
		for _, access := range callback.Accesses {
			if access.Kind == provider.Sets && access.Method == "Set" && access.Input.Attribute != nil && strings.Contains(access.Key, ".") {
				a := access.Input.Attribute
				pass.Report(rule.Finding{
					Severity: refusal(callback, access, a, access.Step), Site: access.Site, Attribute: a, Kin: a.Top().Site.String(), Terraform: "can only set full " + a.Top().Type.String() + dropped,
					Message: fmt.Sprintf("Set(%q) fails and stores nothing, since only top-level attributes can be set; set %q as a whole", access.Key, a.Top().Name),
				})
			}
		}
	}
}

const dropped = ", if the error is returned, and a panic in acceptance tests"

func fits(use *provider.Use) bool {
	held := use.Input.Attribute.Type.HeldAs()
	return held == "" || held == use.Asserted.Name
}

func checkAssertion(pass *rule.Pass, callback *provider.Callback, use *provider.Use) {
	a := use.Input.Attribute
	// A type switch, or a helper that serves attributes of several types, asks in order to find out.
	if use.CommaOk && (rule.Shared(pass, fittingSites)[use.Site.Position] || slices.ContainsFunc(callback.Uses, func(other *provider.Use) bool {
		return other.Kind == provider.Asserts && other.Input == use.Input && other.Site.Caller == use.Site.Caller &&
			other.Site.Func == use.Site.Func && other.Asserted.Name != use.Asserted.Name
	})) {
		return
	}
	f := rule.Finding{Severity: rule.Error, Site: use.Site, Attribute: a, Related: []rule.Related{rule.Declared(a, "")}}
	f.Kin = fmt.Sprint(a.Named().Name, " ", use.Asserted.Name, a.Type) // a line that was copied
	if servesOthers(callback, use) {
		f.Kin = fmt.Sprint(use.Site, use.Asserted.Name, a.Type)
	}
	// Code that walks values by a name it has computed may never come here with this one.
	if last := use.LastTest(); last.Kind == provider.Equals && last.Input.Attribute == nil || !callback.Proves(use.Step) || isOtherArm(callback, use) {
		f.Severity = rule.Audit
	}
	outcome := "panics"
	f.Terraform = "Plugin did not respond, after a panic: interface conversion"
	if use.CommaOk {
		outcome, f.Terraform = "never holds", "no message; the value is never used"
		if isInRead(callback.Resource, use) && isReadRightly(callback.Resource, a) {
			f.Severity = rule.Audit // it may be looking for the form of an older state
		}
	}
	f.Message = fmt.Sprintf("%s comes as %s, so the assertion to %s %s; assert %s", a.Describe(), a.Type.HeldAs(), use.Asserted.Name, outcome, a.Type.HeldAs())
	f.Fix = remedy.Reassert(pass.Package, use)
	pass.Report(f)
}

// servesOthers reports whether the assertion is made of several attributes, as in a loop over keys.
func servesOthers(callback *provider.Callback, use *provider.Use) bool {
	return slices.ContainsFunc(callback.Uses, func(other *provider.Use) bool {
		return other.Site.SameCode(use.Site) && other.Input.Attribute != use.Input.Attribute
	})
}

// reportConverted reports an assertion on a value that the provider has made of an attribute, and given another type.
func reportConverted(pass *rule.Pass, callback *provider.Callback, use *provider.Use) {
	a := use.Input.Attribute
	f := rule.Finding{
		Severity: rule.Error, Site: use.Site, Attribute: a, Kin: use.Site.String() + use.Operation, Terraform: "Plugin did not respond, after a panic: interface conversion",
		Message: fmt.Sprintf("the value made from %s has the type %s here, so the assertion to %s panics; pass the type that is asserted", a.Describe(), use.Operation, use.Asserted.Name),
	}
	if use.Tolerated || !callback.Proves(use.Step) {
		f.Severity = rule.Audit
	}
	pass.Report(f)
}

func isInRead(r *provider.Resource, use *provider.Use) bool {
	read := r.Callback(provider.Read)
	return read != nil && slices.ContainsFunc(read.Uses, func(other *provider.Use) bool { return other.Site.SameCode(use.Site) })
}

func isReadRightly(r *provider.Resource, a *provider.Attribute) bool {
	return slices.ContainsFunc(r.Callbacks, func(callback *provider.Callback) bool {
		return slices.ContainsFunc(callback.Uses, func(use *provider.Use) bool {
			return use.Kind == provider.Asserts && use.Input.Attribute == a && fits(use)
		})
	})
}

// isOtherArm reports whether the function chooses between this assertion and one that fits.
func isOtherArm(callback *provider.Callback, use *provider.Use) bool {
	return slices.ContainsFunc(callback.Uses, func(other *provider.Use) bool {
		if other.Kind != provider.Asserts || other.Input != use.Input || other.Site.Func != use.Site.Func || !fits(other) {
			return false
		}
		mine, its := use.LastTest(), other.LastTest()
		return mine.Condition == its.Condition && mine.Truth != its.Truth
	})
}

func fittingSites(pkg *provider.Package) map[token.Position]bool {
	sites := map[token.Position]bool{}
	for _, r := range pkg.Resources {
		for _, callback := range r.Callbacks {
			for _, use := range callback.Uses {
				if use.Kind == provider.Asserts && use.CommaOk && fits(use) {
					sites[use.Site.Position] = true
				}
			}
		}
	}
	return sites
}

// checkWrite reports whether it has found an error or a warning.
func checkWrite(pass *rule.Pass, callback *provider.Callback, w *provider.Write) bool {
	a := w.Attribute
	if w.GoType == nil || !w.Exact || w.Null == provider.Yes || w.Value.Zero && !a.Type.IsPrimitive() && w.GoType.Kind == provider.GoSlice || accepts(a, w.GoType) {
		return false
	}
	f := rule.Finding{Site: w.Site, Attribute: a, Related: []rule.Related{rule.Declared(a, "")}}
	f.Kin = fmt.Sprintf("%s takes %s, not %s", a.Named().Name, wanted(a), w.GoType.Name) // a line that was copied from resource to resource
	panics := a.Type == provider.Set && w.GoType.Kind != provider.GoSlice && w.GoType.Kind != provider.GoPointer
	if f.Severity = refusal(callback, setOf(callback, w), a.Top(), w.Step); panics && callback.Proves(w.Step) {
		f.Severity = rule.Error
	}
	if needsOptionalObject(w) {
		f.Severity = min(f.Severity, rule.Warning)
	}
	// Code that chooses between types may know which one this attribute gets.
	if slices.ContainsFunc(callback.WritesOf(a), func(other *provider.Write) bool {
		return other.Site == w.Site && (other.GoType == nil && other.Null != provider.Yes || other.GoType != nil && other.GoType.Name != w.GoType.Name)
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
		return t.Kind == provider.GoMap && (t.Key.Kind == provider.GoString || t.Key.Kind == provider.GoInterface) && accepts(a.Elem, t.Elem)
	case provider.Object:
		return t.Kind == provider.GoMap || t.Kind == provider.GoStruct
	}
	return true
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

// checkDefault reports what the SDK's weak decoding cannot turn into the attribute's type.
func checkDefault(pass *rule.Pass, a *provider.Attribute) {
	if a.Default == nil || a.DefaultType.Kind != provider.GoString || a.Default.Text == "" {
		return
	}
	var err error
	switch a.Type {
	case provider.Bool:
		_, err = strconv.ParseBool(a.Default.Text)
	case provider.Int:
		_, err = strconv.ParseInt(a.Default.Text, 0, 64)
	case provider.Float:
		_, err = strconv.ParseFloat(a.Default.Text, 64)
	}
	if err != nil {
		pass.Report(rule.Finding{
			Severity: rule.Error, Site: a.Site, Attribute: a, Terraform: "Plugin did not respond, after a panic: Error reading level config",
			Message: fmt.Sprintf("the Default %q of %q is no %s, so planning without the attribute panics; give it a default of its own type", a.Default.Text, a.Path, wanted(a)),
		})
	}
}
