// Package unknownkey reports a key or a path that the schema does not have.
package unknownkey

import (
	"cmp"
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

// manyKeys is the number of undeclared keys from which a function is taken to be written for another schema.
const manyKeys = 3

// byCause groups the faults that one change cures, with the most severe first in each group. A misspelling
// is cured where it is written. An undeclared key is one fault however often it is used, and so are many in one function.
func byCause(faults []*fault) [][]*fault {
	type cause struct {
		in          *provider.Attribute
		name, where string
		kind        provider.AccessKind
	}
	inFunction := func(f *fault) cause { return cause{in: f.Missing.In, where: f.Missing.Written.Func, kind: f.Kind} }
	slices.SortStableFunc(faults, func(a, b *fault) int {
		return cmp.Or(cmp.Compare(b.severity, a.severity), cmp.Compare(b.loss(), a.loss()))
	})
	undeclared := map[cause]map[string]bool{}
	for _, f := range faults {
		if undeclared[inFunction(f)] == nil {
			undeclared[inFunction(f)] = map[string]bool{}
		}
		if f.mayBeForeign() {
			undeclared[inFunction(f)][f.Missing.Name] = true
		}
	}
	isForAnotherSchema := func(f *fault) bool {
		lacked := len(undeclared[inFunction(f)])
		return f.mayBeForeign() && (lacked >= manyKeys || (f.Missing.Asserted || f.Kind == provider.Sets && !f.looksMisspelt()) && lacked > 1)
	}
	var groups [][]*fault
	index := map[cause]int{}
	for _, f := range faults {
		c := cause{in: f.Missing.In, name: f.Missing.Name}
		twin := slices.IndexFunc(faults, func(other *fault) bool {
			return other.Missing.In == c.in && other.Missing.Name == c.name && isForAnotherSchema(other)
		})
		switch {
		case isForAnotherSchema(f):
			c = inFunction(f)
		case twin >= 0 && f.meant == nil:
			c = inFunction(faults[twin])
		case f.lacksIndex():
			c = cause{where: fmt.Sprint(f.Missing.Written.Filename, f.Missing.Written.Line)}
		case f.meant != nil:
			c.where = fmt.Sprint(f.Missing.Written.Filename, f.Missing.Written.Line)
		}
		if _, known := index[c]; !known {
			index[c], groups = len(groups), append(groups, nil)
		}
		groups[index[c]] = append(groups[index[c]], f)
	}
	return groups
}

// loss ranks the faults of one severity: a key that makes a whole block fail to be set comes first.
func (f *fault) loss() int {
	if f.Kind == provider.Sets && !f.Missing.In.IsRoot() {
		return 1
	}
	return 0
}

// mayBeForeign reports whether the use would be right for a schema that has the key: it relies on it, and it is no slip.
func (f *fault) mayBeForeign() bool {
	if f.Kind == provider.Sets {
		return !f.neglects() // a similar name that is set too is another attribute
	}
	return f.Missing.Asserted && !f.looksMisspelt()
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
