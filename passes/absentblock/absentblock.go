// Package absentblock reports a single nested block that cannot be left out or removed.
package absentblock

import (
	_ "embed"
	"fmt"
	"regexp"
	"slices"

	"github.com/tfprovidervet/tfprovidervet/passes/internal/words"
	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

//go:embed doc.md
var doc string

// Rule is the absentblock rule.
var Rule = &rule.Rule{Name: "absentblock", Summary: "a single nested block that cannot be left out or removed", Doc: doc, Check: check}

func check(pass *rule.Pass, r *provider.Resource) {
	if r.SDK != provider.Framework {
		return
	}
	for block := range r.Schema.All() {
		if !block.Block || block.Type != provider.Object || block.Validator("IsRequired") != nil {
			continue
		}
		// A block that cannot be left out has none of the other faults.
		if requiredChild(pass, r, block) || r.Constrains(block) {
			continue
		}
		if !cannotHoldNull(pass, r, block) && r.Kind == provider.Managed && !madeWhenAbsent(pass, r, block) {
			neverRemoved(pass, r, block)
		}
	}
}

func requiredChild(pass *rule.Pass, r *provider.Resource, block *provider.Attribute) bool {
	i := slices.IndexFunc(block.Fields, func(child *provider.Attribute) bool { return child.Required == provider.Yes })
	if i < 0 {
		return block.IsMandatoryBlock() // the finding is for the block inside it
	}
	if block.HasOwnValidator() {
		return true
	}
	f := rule.Finding{
		Site: block.Site, Attribute: block,
		Message: fmt.Sprintf("the block %q cannot be left out, because its child %q is Required; make the child Optional and demand it with a validator, or add objectvalidator.IsRequired if the block is mandatory",
			block.Path, block.Fields[i].Name),
		Terraform: "Missing Configuration for Required Attribute",
		Related:   []rule.Related{rule.Declared(block.Fields[i], "as Required")},
	}
	// Many a block is mandatory on purpose, and its Required child is what makes it so.
	switch {
	case hasAlternative(r, block):
		f.Severity = rule.Error
	case calledOptional.MatchString(block.Description), providedFor(r, block) && !calledRequired.MatchString(block.Description):
		f.Severity = rule.Warning
	}
	pass.Report(f)
	return true
}

var (
	calledOptional = regexp.MustCompile(`(?i)^\W*optional\b|\b(if|when) (omitted|not (set|specified|provided))`)
	calledRequired = regexp.MustCompile(`(?i)^\W*required\b`)
)

// hasAlternative reports whether a validator offers something else in place of the block.
func hasAlternative(r *provider.Resource, block *provider.Attribute) bool {
	return block.Validator("ExactlyOneOf", "ConflictsWith", "AtLeastOneOf") != nil || slices.Contains(r.Schema.Relatives, block.Path)
}

// providedFor reports whether Create goes on without the block and saves none in its place, and validation does not demand it.
func providedFor(r *provider.Resource, block *provider.Attribute) bool {
	create := r.Callback(provider.Create)
	return create != nil && create.Asks(block, provider.IsNull) && !r.Constrains(block) && !r.IsDemandedByCreate(block) &&
		!slices.ContainsFunc(create.WritesOf(block), func(w *provider.Write) bool { return w.Null == provider.No && w.Guard.Allows(provider.Unset(block)) })
}

func cannotHoldNull(pass *rule.Pass, r *provider.Resource, block *provider.Attribute) bool {
	for _, callback := range r.Callbacks {
		for _, use := range callback.Uses {
			if use.Input.Attribute == block && use.Kind == provider.Decodes && use.Field != nil && callback.Absence(use) == "null" {
				pass.Report(rule.Finding{
					Severity: rule.Error, Site: use.Field, Attribute: block,
					Message:   fmt.Sprintf("the block %q is null when it is left out, which this %s cannot hold; make the field a pointer or a types.Object", block.Path, use.Operation),
					Terraform: "Value Conversion Error: Received null value, however the target type cannot handle null values.",
					Related:   []rule.Related{{Site: use.Site, Message: "it is decoded here"}},
				})
				return true
			}
		}
	}
	return false
}

func madeWhenAbsent(pass *rule.Pass, r *provider.Resource, block *provider.Attribute) bool {
	for callback, w := range r.Writes(provider.Create, provider.Update, provider.Read) {
		if w.Attribute != block || w.Null != provider.No || !w.Exact || !w.Guard.Allows(provider.Unset(block)) {
			continue
		}
		// A block that the response decides on is drift, unless the code makes it just because it was missing.
		wasMissing := !w.Guard.Allows(func(c *provider.Condition) provider.Flag {
			if c.Kind == provider.IsNull && c.Input.Attribute == block {
				return provider.No
			}
			return provider.Unknown
		})
		canBeAbsent := func(other *provider.Write) bool { return other.Null != provider.No }
		if !wasMissing && (block.Owner() != nil || slices.ContainsFunc(callback.WritesOf(block), canBeAbsent)) {
			continue
		}
		severity := rule.Warning
		if w.DependsOn(namesakeInResponse(block)) {
			severity = rule.Audit // an API that has the same object mostly returns it only if it was sent
		}
		pass.Report(rule.Finding{
			Severity: severity, Site: w.Site, Attribute: block,
			Message:   fmt.Sprintf("%s fills in the block %q even when the configuration leaves it out; write it only if it was there before", callback.Phase, block.Path),
			Terraform: "Provider produced inconsistent result after apply: ." + block.Path + ": was absent, but now present.",
			Related:   []rule.Related{rule.Declared(block, "")},
		})
		return true
	}
	return false
}

func namesakeInResponse(block *provider.Attribute) func(*provider.Condition) bool {
	return func(c *provider.Condition) bool {
		choosesVariant := c.AsksType && c.Value.Siblings != nil // a field that has one of several types is always there
		return c.AsksOfResponse() && words.Same(c.Value.Field, block.Name) && !choosesVariant
	}
}

// neverRemoved is about Terraform before 1.3.8, which proposed the old block when the configuration had none.
func neverRemoved(pass *rule.Pass, r *provider.Resource, block *provider.Attribute) {
	if block.Name == "timeouts" || r.MayPlan(block) || slices.ContainsFunc(block.Modifiers, func(m *provider.Extension) bool { return mayPlanNull(m, block) }) {
		return
	}
	severity := rule.Audit
	if pass.Terraform.Before("v1.3.8") || pass.Terraform == "" && r.Version.Before("v1.2.0") {
		severity = rule.Error
	}
	pass.Report(rule.Finding{
		Severity: severity, Site: block.Site, Attribute: block,
		Message: fmt.Sprintf("removing the block %q from a configuration fails before Terraform 1.3.8; add a plan modifier that plans null when req.ConfigValue.IsNull(), or pass -terraform 1.3.8 if older versions do not matter",
			block.Path),
		Terraform: "Provider produced invalid plan: ." + block.Path + ": planned for existence but config wants absence.",
	})
}

func mayPlanNull(modifier *provider.Extension, block *provider.Attribute) bool {
	if modifier.Builtin || modifier.Callback == nil {
		return !modifier.Builtin
	}
	config := provider.Input{Attribute: block, Source: provider.Config}
	return slices.ContainsFunc(modifier.Callback.WritesOf(block), func(w *provider.Write) bool {
		return w.Null != provider.No && (!w.Keeps() || w.Value.Input == config) && w.Guard.Allows(provider.Null(config))
	})
}
