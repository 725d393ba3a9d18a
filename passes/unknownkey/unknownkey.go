// Package unknownkey reports a key or a path that the schema does not have.
package unknownkey

import (
	_ "embed"
	"fmt"
	"slices"

	"github.com/tfprovidervet/tfprovidervet/passes/internal/slip"
	"github.com/tfprovidervet/tfprovidervet/passes/internal/words"
	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

//go:embed doc.md
var doc string

// Rule is the unknownkey rule.
var Rule = &rule.Rule{Name: "unknownkey", Summary: "a key or a path that the schema does not have", Doc: doc, Check: check}

// A fault is one use of a name that the schema lacks.
type fault struct {
	*provider.Access
	callback *provider.Callback
	// meant is the attribute of a similar name, if there is one.
	meant *provider.Attribute

	severity           rule.Severity
	outcome, terraform string
	// alone is its finding if it is in no group.
	alone rule.Finding
}

func check(pass *rule.Pass, r *provider.Resource) {
	var faults []*fault
	for _, callback := range r.Callbacks {
		for _, access := range callback.Accesses {
			// Plan edits are diffkey's, and prefixes are sdkversion's.
			if access.Missing == nil || access.Kind == provider.Plans || access.Kind == provider.Scans {
				continue
			}
			f := &fault{Access: access, callback: callback, meant: slip.Nearest(access.Missing)}
			if f.setsBoth() {
				f.meant = f.nextNearest()
			}
			if f.isOwnID() || f.onlyEndsAlike() || f.setsBoth() {
				f.meant = nil
			}
			if !f.judge(pass) || f.severity == rule.Audit && !pass.Audit {
				continue
			}
			if f.alone = finding(pass, []*fault{f}); pass.Ignored(f.alone) {
				pass.Report(f.alone)
			} else {
				faults = append(faults, f)
			}
		}
	}
	for _, group := range byCause(faults) {
		pass.Report(finding(pass, group))
	}
}

func finding(pass *rule.Pass, group []*fault) rule.Finding {
	first := group[0]
	missing := first.Missing
	f := rule.Finding{
		Severity: first.severity, Terraform: first.terraform, Site: missing.Written, Key: missing.Path(), Attribute: missing.In,
		Related: []rule.Related{rule.Declared(missing.In, "")},
	}
	if !missing.Written.SameCode(first.Site) {
		f.Related = append(f.Related, rule.Related{Site: first.Site, Message: "it is used here"})
	}
	var others []string
	for _, other := range group[1:] {
		name, written := other.Missing.Name, other.Missing.Written
		f.Covers = append(f.Covers, other.alone)
		if name != missing.Name && !slices.Contains(others, name) {
			others = append(others, name)
		}
		if !written.SameCode(missing.Written) && !slices.ContainsFunc(f.Related, func(known rule.Related) bool { return known.Site != nil && written.SameCode(known.Site) }) {
			f.Related = append(f.Related, rule.Related{Site: written, Message: fmt.Sprintf("%q is used here", name)})
		}
	}
	key := fmt.Sprintf("%q", missing.Name)
	if first.Key != missing.Name {
		key += fmt.Sprintf(" (in %q)", first.Key)
	}
	cure := "declare it, or remove this use"
	switch {
	case first.lacksIndex():
		cure = fmt.Sprintf("an index must come after %q", missing.In.Name)
	case len(others) > 0:
		cure = fmt.Sprintf("it also lacks %s; declare them, or use code that is meant for this schema", words.List(others))
	case first.isOwnID():
		cure = "use Id or SetId"
	case first.meant != nil && (first.Kind != provider.Sets || first.looksMisspelt()):
		cure = fmt.Sprintf("did you mean %q?", first.meant.Name)
	}
	if len(others) == 0 && f.Severity != rule.Audit {
		f.Fix = slip.Fix(pass.Package, first.callback, first.Access)
	}
	if len(others) == 0 && first.Kind == provider.Sets && f.Severity == rule.Warning && f.Fix == nil && !slip.InLetters(missing, first.meant) {
		f.Kin = missing.Path() // a line that was copied from resource to resource
	}
	f.Message = fmt.Sprintf("%s has no %s, so %s; %s", missing.In.Named().Describe(), key, first.outcome, cure)
	return f
}
