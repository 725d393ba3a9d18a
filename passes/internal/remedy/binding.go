package remedy

import (
	"go/token"
	"slices"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/internal/spelling"
	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/fix"
)

// Retag corrects a model's field that names no attribute, to one of the attributes that the model lacks.
func Retag(pkg *provider.Package, b *provider.Binding, field provider.ModelField, lacking []string) fix.Fix {
	name, how := spelling.Meant(field.Tag, lacking)
	// A model that other packages can use may be right for one of their schemas.
	isExported := b.GoType != nil && token.IsExported(b.GoType.Name[strings.LastIndex(b.GoType.Name, ".")+1:])
	isRightFor := func(other *provider.Binding) bool {
		return (other.Attribute.Open != nil || other.Attribute.Field(field.Tag) != nil) &&
			slices.ContainsFunc(other.Fields, func(same provider.ModelField) bool { return same.Site != nil && same.Site.SameCode(field.Site) })
	}
	if field.Site == nil || how == spelling.NoSlip || how == spelling.Plural && isExported ||
		anyCallback(pkg, func(c *provider.Callback) bool { return slices.ContainsFunc(c.Bindings, isRightFor) }) {
		return nil
	}
	return fix.Respell{Site: field.Site, Wrong: field.Tag, Meant: b.Attribute.Field(name)}
}

// Reassert corrects an assertion that panics, unless the same code meets attributes of several types.
func Reassert(pkg *provider.Package, use *provider.Use) fix.Fix {
	held := use.Input.Attribute.Type
	differs := func(other *provider.Use) bool {
		return other.Site.SameCode(use.Site) && other.Input.Attribute.Type != held
	}
	if use.CommaOk || anyCallback(pkg, func(c *provider.Callback) bool { return slices.ContainsFunc(c.Uses, differs) }) {
		return nil
	}
	return fix.Reassert{Site: use.Site, Held: held}
}

func anyCallback(pkg *provider.Package, match func(*provider.Callback) bool) bool {
	return slices.ContainsFunc(pkg.Resources, func(r *provider.Resource) bool { return slices.ContainsFunc(r.Callbacks, match) })
}
