package modelmismatch

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

// checkAbsences reports the fields that cannot hold what arrives. Those that one call decodes are one finding.
func checkAbsences(pass *rule.Pass, callback *provider.Callback) {
	var findings []*rule.Finding
	byDecoding := map[*provider.Site]*rule.Finding{}
	for _, failed := range failedDecodings(callback) {
		use, a, absence := failed.use, failed.use.Input.Attribute, failed.absence
		if absence == "null" && a.Block && a.Type == provider.Object { // that is absentblock's
			continue
		}
		if absence == "unknown" && failsAsAWhole(callback, use) {
			continue
		}
		if f := byDecoding[use.Site]; f != nil {
			isListed := func(known rule.Related) bool { return known.Site != nil && known.Site.SameCode(use.Field) }
			if len(f.Related) < maxRelated && !slices.ContainsFunc(f.Related, isListed) {
				f.Related = append(f.Related, rule.Related{Site: use.Field, Message: fmt.Sprintf("%s can be %s too", a.Describe(), absence)})
			}
			continue
		}
		cure := "use one of the framework's types for it"
		if callback.Phase == provider.Validate || callback.Phase == provider.Plan {
			cure += ", or read only what is needed there, with GetAttribute"
		}
		byDecoding[use.Site] = &rule.Finding{
			Severity: failed.severity, Site: use.Field, Attribute: a, Kin: use.Field.String(),
			Message:   fmt.Sprintf("%s, which the field's %s cannot hold; %s", callback.DescribeAbsence(use.Input, absence), use.Operation, cure),
			Terraform: fmt.Sprintf("%s: Received %s value, however the target type cannot handle %s values.", conversionError, absence, absence),
			Related:   []rule.Related{{Site: use.Site, Message: "it is decoded here"}, rule.Declared(a, "")},
		}
		findings = append(findings, byDecoding[use.Site])
	}
	for _, f := range findings {
		pass.Report(*f)
	}
}

const maxRelated = 12

type failedDecoding struct {
	use      *provider.Use
	absence  string
	severity rule.Severity
}

// failedDecodings puts the surest first, since that speaks for the others.
func failedDecodings(callback *provider.Callback) (failed []failedDecoding) {
	for _, use := range callback.Uses {
		if use.Kind != provider.Decodes || use.Field == nil {
			continue
		}
		if absence := callback.Absence(use); absence != "" {
			failed = append(failed, failedDecoding{use, absence, weigh(callback, use.Input, absence)})
		}
	}
	slices.SortStableFunc(failed, func(a, b failedDecoding) int { return cmp.Compare(b.severity, a.severity) })
	return failed
}

func weigh(callback *provider.Callback, in provider.Input, absence string) rule.Severity {
	switch {
	case !callback.IsRareAbsence(in, absence):
		return rule.Error
	case absence == "unknown" && callback.Phase == provider.Plan:
		return rule.Audit // the cure is to retype the model, for a configuration that few write
	}
	return rule.Warning
}

// failsAsAWhole reports whether the same call cannot even take the unknown around the field, which is nullcheck's to say.
func failsAsAWhole(callback *provider.Callback, field *provider.Use) bool {
	return slices.ContainsFunc(callback.Uses, func(whole *provider.Use) bool {
		return whole.Field == nil && whole.Site == field.Site && whole.Kind == provider.Decodes && callback.Absence(whole) == "unknown"
	})
}
