// Package tfproviderlint offers the checks of github.com/bflad/tfproviderlint beside the rules.
// They look at syntax and types, package by package, and need no model.
package tfproviderlint

import (
	"slices"
	"strings"

	"github.com/bflad/tfproviderlint/passes"
	"github.com/bflad/tfproviderlint/xpasses"
	"golang.org/x/tools/go/analysis"
)

// The names of the two sets, which are those of the programs that run them.
const (
	Standard = "tfproviderlint"
	Extended = "tfproviderlintx"
)

// All holds the standard checks and then the extra ones. Each has its id for a name.
var All = slices.Concat(passes.AllChecks, xpasses.AllChecks)

// Named returns the checks of a set, or the one with an id, or none.
func Named(name string) []*analysis.Analyzer {
	switch name {
	case Standard:
		return passes.AllChecks
	case Extended:
		return All
	}
	for _, check := range All {
		if strings.EqualFold(check.Name, name) {
			return []*analysis.Analyzer{check}
		}
	}
	return nil
}
