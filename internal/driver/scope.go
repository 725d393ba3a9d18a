package driver

import (
	"go/build"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"

	"github.com/tfprovidervet/tfprovidervet/internal/sdkpath"
)

// A Scope is what a run was asked to look at.
type Scope struct {
	// Root is the folder of the module that the run is in, or else that of the run.
	Root string
	// Whole says that the patterns cover every module that they touch.
	Whole bool
	// Files holds the Go files of the requested packages, with the tests if they were checked.
	Files map[string]bool
	// Folders holds those of the files.
	Folders map[string]bool
	// Server is a requested program that serves a provider, if there is one.
	Server string
}

func scopeOf(request Request, roots []*packages.Package) Scope {
	scope := Scope{Root: request.Dir, Whole: true, Files: map[string]bool{}, Folders: map[string]bool{}}
	for _, pkg := range roots {
		for _, name := range pkg.GoFiles {
			scope.Files[name], scope.Folders[filepath.Dir(name)] = true, true
		}
		if pkg.Name == "main" && slices.ContainsFunc(slices.Collect(maps.Keys(pkg.Imports)), sdkpath.IsServer) {
			scope.Server = pkg.PkgPath
		}
		if pkg.Module != nil && contains(pkg.Module.Dir, request.Dir) {
			scope.Root = pkg.Module.Dir
		}
		scope.Whole = scope.Whole && pkg.Module != nil && slices.ContainsFunc(request.Patterns, func(pattern string) bool {
			folder, isTree := strings.CutSuffix(filepath.ToSlash(pattern), "/...")
			if build.IsLocalImport(folder) {
				return isTree && contains(filepath.Join(request.Dir, folder), pkg.Module.Dir)
			}
			return pattern == "work" || isTree && (folder == pkg.Module.Path || contains(folder, pkg.Module.Dir))
		})
	}
	return scope
}

func contains(folder, name string) bool {
	relative, err := filepath.Rel(folder, name)
	return err == nil && filepath.IsLocal(relative)
}
