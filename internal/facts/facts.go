// Package facts defines what a package tells its importers.
package facts

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/internal/ir"
	"github.com/tfprovidervet/tfprovidervet/internal/sdkpath"
	"github.com/tfprovidervet/tfprovidervet/provider"
)

// Known is a package's one fact. It repeats what the imports said, because
// go vet and gopls pass a package's facts to its direct importers only.
type Known struct {
	Role     sdkpath.Role
	Packages []*Package // sorted by path
}

// A Package is what one package adds to the knowledge.
type Package struct {
	Path    string
	Version provider.Version // of a package of an SDK
	Code    *ir.Unit         // of a package that is followed
	Claims  []string         // the identities of the resources that it holds
	Ignores []provider.Ignore
}

// AFact marks the type as an analysis fact.
func (*Known) AFact() {}

func (*Known) String() string { return "providermodel" }

func (k *Known) search(path string) (int, bool) {
	return slices.BinarySearchFunc(k.Packages, path, func(p *Package, path string) int { return strings.Compare(p.Path, path) })
}

// Add takes in the packages that are not known yet.
func (k *Known) Add(packages ...*Package) {
	for _, pkg := range packages {
		if i, present := k.search(pkg.Path); !present {
			k.Packages = slices.Insert(k.Packages, i, pkg)
		}
	}
}

// Package returns the package with an import path, or nil.
func (k *Known) Package(path string) *Package {
	if i, present := k.search(path); present {
		return k.Packages[i]
	}
	return nil
}

var cachedModule = regexp.MustCompile(`@(v\d+\.\d+\.\d+[^/]*)/`)

// OfLibrary describes a package of an SDK by the version of the code that is really used, given one of its files and the
// version that is required. Not every host tells of a replace directive, but the folder does: in the module
// cache it has the version in its name, and a local one has none.
func OfLibrary(path, file, required string) *Package {
	pkg := &Package{Path: path}
	file = filepath.ToSlash(file)
	if match := cachedModule.FindStringSubmatch(file); match != nil {
		pkg.Version = provider.Version(match[1])
	} else if strings.Contains(file, "/vendor/") {
		pkg.Version = provider.Version(required)
	}
	return pkg
}
