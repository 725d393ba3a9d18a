package unknownkey

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tfprovidervet/tfprovidervet/provider"
)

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
		return f.mayBeForeign() && (lacked >= manyKeys || (f.Missing.Asserted || f.loss() > 0) && lacked > 1) // the first failure hides the others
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
