package buildmodel

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/tfprovidervet/tfprovidervet/internal/ir"
	"github.com/tfprovidervet/tfprovidervet/internal/sdkpath"
	"github.com/tfprovidervet/tfprovidervet/provider"
)

// knowledge is a package's one fact. It repeats what the imports said, because
// go vet and gopls pass a package's facts to its direct importers only.
type knowledge struct {
	Role     sdkpath.Role
	Packages []*packageFacts // sorted by path
}

type packageFacts struct {
	Path    string
	Version provider.Version // of a package of an SDK
	Code    *ir.Unit         // of a package that is followed
	Claims  []string         // the identities of the resources that it holds
	Ignores []provider.Ignore
}

func (*knowledge) AFact() {}

func (*knowledge) String() string { return "providermodel" }

func (k *knowledge) add(packages ...*packageFacts) {
	for _, pkg := range packages {
		i, present := slices.BinarySearchFunc(k.Packages, pkg.Path, func(p *packageFacts, path string) int {
			return strings.Compare(p.Path, path)
		})
		if !present {
			k.Packages = slices.Insert(k.Packages, i, pkg)
		}
	}
}

var cachedModule = regexp.MustCompile(`@(v\d+\.\d+\.\d+[^/]*)/`)

// versionOf returns the version of the code that is really used. Not every host tells of a replace
// directive, but the folder does: in the module cache it has the version in its name, and a local one has none.
func versionOf(pass *analysis.Pass) provider.Version {
	file := filepath.ToSlash(pass.Fset.File(pass.Files[0].FileStart).Name())
	if match := cachedModule.FindStringSubmatch(file); match != nil {
		return provider.Version(match[1])
	}
	if pass.Module != nil && strings.Contains(file, "/vendor/") {
		return provider.Version(pass.Module.Version)
	}
	return ""
}
