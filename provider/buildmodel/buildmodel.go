// Package buildmodel defines the analyzer that builds the [provider.Package] model of a Go package.
// It reports nothing.
package buildmodel

import (
	"cmp"
	"go/ast"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/tfprovidervet/tfprovidervet/internal/adapter"
	"github.com/tfprovidervet/tfprovidervet/internal/adapter/framework"
	"github.com/tfprovidervet/tfprovidervet/internal/adapter/sdk"
	"github.com/tfprovidervet/tfprovidervet/internal/directive"
	"github.com/tfprovidervet/tfprovidervet/internal/eval"
	"github.com/tfprovidervet/tfprovidervet/internal/facts"
	"github.com/tfprovidervet/tfprovidervet/internal/fault"
	"github.com/tfprovidervet/tfprovidervet/internal/flow"
	"github.com/tfprovidervet/tfprovidervet/internal/ir"
	"github.com/tfprovidervet/tfprovidervet/internal/ir/lower"
	"github.com/tfprovidervet/tfprovidervet/internal/sdkpath"
	"github.com/tfprovidervet/tfprovidervet/provider"
)

// Analyzer builds the model. Its result is a [*provider.Package].
var Analyzer = &analysis.Analyzer{
	Name:       "providermodel",
	Doc:        "build the model of a Terraform provider's resources that the rules query",
	Run:        run,
	ResultType: reflect.TypeFor[*provider.Package](),
	FactTypes:  []analysis.Fact{new(facts.Known)},
}

func run(pass *analysis.Pass) (any, error) {
	model := &provider.Package{Path: pass.Pkg.Path()}
	// Tests build resources of their own, and only some hosts show them.
	files := slices.DeleteFunc(slices.Clone(pass.Files), func(file *ast.File) bool {
		return strings.HasSuffix(pass.Fset.File(file.FileStart).Name(), "_test.go")
	})
	if len(files) == 0 || sdkpath.IsStandard(pass.Pkg.Path()) {
		return model, nil
	}
	known, imports := gather(pass, files)
	own := &facts.Package{Path: pass.Pkg.Path()}
	switch known.Role = sdkpath.RoleOf(own.Path, pass.Module != nil && pass.Module.Version == "", imports); known.Role {
	case sdkpath.Ignored:
		return model, nil
	case sdkpath.Library:
		known.Add(facts.OfLibrary(own.Path, pass.Fset.File(files[0].FileStart).Name(), cmp.Or(pass.Module, new(analysis.Module)).Version))
	default:
		known.Add(own)
		build(pass, files, known, own, model)
	}
	pass.ExportPackageFact(known)
	return model, nil
}

// gather merges the facts of the direct imports, which are the only ones that every host passes on.
func gather(pass *analysis.Pass, files []*ast.File) (*facts.Known, []sdkpath.Import) {
	used := map[string]bool{}
	for _, file := range files {
		for _, spec := range file.Imports {
			path, _ := strconv.Unquote(spec.Path.Value) // it has been type-checked
			used[path] = true
		}
	}
	known := new(facts.Known)
	var imports []sdkpath.Import
	for _, pkg := range pass.Pkg.Imports() {
		if used[pkg.Path()] {
			var fact facts.Known
			pass.ImportPackageFact(pkg, &fact)
			imports = append(imports, sdkpath.Import{Path: pkg.Path(), Role: fact.Role})
			known.Add(fact.Packages...)
		}
	}
	return known, imports
}

// build must not panic: under go vet, that would cost the importers this package's types too.
func build(pass *analysis.Pass, files []*ast.File, known *facts.Known, own *facts.Package, model *provider.Package) {
	defer func() {
		if cause := recover(); cause != nil {
			site := &provider.Site{Position: pass.Fset.Position(files[0].Package), Package: own.Path}
			model.Failures = append(model.Failures, &provider.Gap{Site: site, Reason: fault.Describe(cause)})
		}
	}()
	for _, file := range files {
		for _, d := range directive.In(pass.Fset, file) {
			if d.Problem == "" {
				own.Ignores = append(own.Ignores, d.Ignore)
			}
		}
	}
	code := lower.Package(pass.Fset, pass.Pkg, files, pass.TypesInfo)
	own.Code = ir.NewUnit(code)
	if known.Role != sdkpath.Provider || sdkpath.IsHashiCorp(own.Path) {
		return
	}

	b := &adapter.Builder{Model: model, Versions: map[string]provider.Version{}, Claimed: map[string]bool{}}
	var units []*ir.Unit
	for _, pkg := range known.Packages {
		if pkg.Code != nil {
			units = append(units, pkg.Code)
		} else {
			b.Versions[pkg.Path] = pkg.Version
		}
		for _, id := range pkg.Claims {
			b.Claimed[id] = true
		}
		model.Ignores = append(model.Ignores, pkg.Ignores...)
	}
	b.M, b.Code = eval.New(ir.NewProgram(units)), code
	b.M.Domain = framework.NewDomain(flow.NewRecorder(b.M, own.Path, new(provider.Callback)))
	b.M.Initialize(own.Path, sdk.NeedlessInits(b.Code))
	b.FindDroppedDiagnostics()
	sdk.Build(b)
	framework.Build(b)
	markUnused(pass, files, model)
	model.CommentsAround = commentsAround(pass.Fset, files)
	own.Claims = b.Claims
}
