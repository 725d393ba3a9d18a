package modelmismatch

import (
	"fmt"
	"slices"

	"github.com/tfprovidervet/tfprovidervet/internal/spelling"
	"github.com/tfprovidervet/tfprovidervet/passes/internal/remedy"
	"github.com/tfprovidervet/tfprovidervet/passes/internal/words"
	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/fix"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

// compareFields compares the fields of a struct, or the keys of a map of attributes, with those of an object.
func compareFields(pkg *provider.Package, r *provider.Resource, b *provider.Binding) (findings []rule.Finding) {
	object, model := b.Attribute, "the map of attributes"
	if b.GoType != nil {
		model = b.GoType.Name
	}
	lacking := b.Lacking()
	add := func(site *provider.Site, severity rule.Severity, name, message string, cure fix.Fix) {
		// A model that is out of step with its schema is one fault, but each misspelling has a cure of its own.
		kin := fmt.Sprint(b.Model.Position, object.Site.Position)
		if cure != nil {
			kin = site.String()
		}
		findings = append(findings, rule.Finding{
			Severity: severity, Site: site, Attribute: object, Kin: kin, Key: (&provider.Missing{Name: name, In: object}).Path(), Message: message, Fix: cure,
			Terraform: conversionError + ": mismatch between struct and object",
			Related:   []rule.Related{rule.Declared(object, ""), {Site: b.Site, Message: "it is converted here"}},
		})
	}
	for _, field := range b.Fields {
		switch meant := spelling.Nearest(field.Tag, lacking); {
		case field.Tag == "":
			add(field.Site, rule.Error, "", fmt.Sprintf("the field %s of %s has no tfsdk tag; name its attribute, or tag it \"-\"", field.Name, model), nil)
			findings[len(findings)-1].Kin = field.Site.String()
			return findings // which attribute it was meant for is not known
		case !b.IsStray(field):
		case meant != "":
			cure := remedy.Retag(pkg, b, field, lacking)
			lacking = slices.DeleteFunc(lacking, func(name string) bool { return name == meant })
			add(field.Site, rule.Error, field.Tag, fmt.Sprintf("%s has %q, which %s lacks; did you mean %q?", model, field.Tag, object.Describe(), meant), cure)
		default:
			severity := rule.Error
			if object == r.Schema && !r.IsRegistered && field.Site.Package != pkg.Path {
				severity = rule.Audit // the provider's own package may add it to every resource
			}
			if object.Inherited(func(outer *provider.Attribute) provider.Flag { return provider.FlagOf(outer.Name == field.Tag) }) == provider.Yes {
				severity = rule.Audit // the last level of a recursive schema, which is seldom reached
			}
			add(field.Site, severity, field.Tag, fmt.Sprintf("%s has %q, which %s lacks; declare it, or remove the field", model, field.Tag, object.Describe()), nil)
		}
	}
	if len(lacking) > 0 && b.Complete {
		add(b.Model, rule.Error, lacking[0], fmt.Sprintf("%s has nothing for %s of %s; add it", model, words.List(lacking), object.Describe()), nil)
	}
	return findings
}
