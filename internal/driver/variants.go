package driver

import (
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/packages"
)

// assign says what is run on each of the packages that were asked for. With tests, the go command lists up to four
// for one folder: P, "P [P.test]", which adds the tests in the package, "P_test [P.test]", and the program P.test.
// The analyzers get P, and the checks get each file once.
func (r *Run) assign(roots []*packages.Package) {
	hasTests := map[string]bool{}
	for _, pkg := range roots {
		hasTests[pkg.PkgPath] = hasTests[pkg.PkgPath] || pkg.ForTest != ""
	}
	for _, pkg := range roots {
		u := r.units[pkg]
		u.checked = len(r.Checks) > 0 && (pkg.ForTest != "" || !hasTests[pkg.PkgPath])
		u.requested = u.checked || r.modelled(pkg)
	}
}

// modelled reports whether the analyzers see a package.
func (r *Run) modelled(pkg *packages.Package) bool { return len(r.Analyzers) > 0 && pkg.ForTest == "" }

// isTestProgram recognises the main package that the go command writes to run a package's tests.
func isTestProgram(pkg *packages.Package) bool {
	for _, imported := range pkg.Imports {
		if imported.ForTest != "" {
			return pkg.Name == "main" && strings.TrimSuffix(pkg.ID, ".test") == imported.ForTest
		}
	}
	return false
}

func (r *Run) analyzersOf(u *unit) []*analysis.Analyzer {
	var analyzers []*analysis.Analyzer
	if r.modelled(u.Package) {
		analyzers = r.Analyzers
	}
	if u.checked {
		analyzers = slices.Concat(analyzers, r.Checks)
	}
	return analyzers
}
