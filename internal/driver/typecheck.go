package driver

import (
	"bytes"
	"errors"
	"fmt"
	"go/ast"
	"go/build"
	"go/parser"
	"go/scanner"
	"go/types"
	"maps"
	"os"
	"slices"

	"github.com/tfprovidervet/tfprovidervet/internal/directive"
)

// typeCheck gives the unit its types. A dependency that is not followed gets its declarations
// alone, and may have errors in them: they matter only if the code that uses it fails to check.
func (r *Run) typeCheck(u *unit) ([]*ast.File, *types.Info) {
	if u.PkgPath == "unsafe" {
		u.types = types.Unsafe
		return nil, nil
	}
	if len(u.GoFiles) == 0 {
		r.noFiles(u)
		return nil, nil
	}
	u.lacks = r.firstLack(u)
	strict := u.requested || u.role.Followed()
	files := r.parse(u, strict)
	var errs []error
	config := &types.Config{
		IgnoreFuncBodies: !strict, FakeImportC: true, Sizes: types.SizesFor("gc", build.Default.GOARCH),
		Importer: importer{r, u}, Error: func(err error) { errs = append(errs, err) },
	}
	if u.Module != nil && u.Module.GoVersion != "" {
		config.GoVersion = "go" + u.Module.GoVersion
	}
	var info *types.Info
	if u.role.Followed() || u.checked {
		info = &types.Info{
			Types: map[ast.Expr]types.TypeAndValue{}, Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{},
			Implicits: map[ast.Node]types.Object{}, Instances: map[*ast.Ident]types.Instance{},
			Selections: map[*ast.SelectorExpr]*types.Selection{}, FileVersions: map[*ast.File]string{},
		}
	}
	if u.checked {
		info.Scopes = map[ast.Node]*types.Scope{}
	}
	u.types, _ = config.Check(u.PkgPath, r.fset, files, info) // config.Error has them all
	r.byPkg.Store(u.types, u)

	switch {
	case !strict || u.problem != nil:
	case u.lacks != nil && len(errs) > 0:
		u.fail("", loadError(u.lacks))
		u.problem.Lacks = u.lacks.ID
	case len(u.Errors) > 0 && len(errs) == 0:
		u.fail("cannot be built", loadError(u))
	case len(errs) > 0:
		u.fail("does not type-check", errs...)
	}
	return files, info
}

// noFiles handles a package that is missing, or that has only tests or excluded files.
func (r *Run) noFiles(u *unit) {
	if len(u.Errors) == 0 {
		return
	}
	if u.lacks = u; u.requested {
		u.fail("cannot be loaded", loadError(u))
	}
}

func loadError(u *unit) error { return errors.New(oneLine(u.Errors[0].Msg)) }

func (r *Run) firstLack(u *unit) *unit {
	for _, path := range slices.Sorted(maps.Keys(u.Imports)) {
		if lacks := r.units[u.Imports[path]].lacks; lacks != nil {
			return lacks
		}
	}
	return nil
}

func (r Request) readFile(name string) ([]byte, error) {
	if source, ok := r.Overlay[name]; ok {
		return source, nil
	}
	return os.ReadFile(name)
}

func (r *Run) parse(u *unit, strict bool) []*ast.File {
	var files []*ast.File
	for _, name := range u.GoFiles {
		source, err := r.readFile(name)
		if err != nil {
			u.fail("cannot be read", err)
			continue
		}
		if u.requested {
			u.sources[name] = source
		}
		mode := parser.SkipObjectResolution
		if u.checked || strict && bytes.Contains(source, []byte(directive.Prefix)) {
			mode |= parser.ParseComments
		}
		file, err := parser.ParseFile(r.fset, name, source, mode)
		if list, ok := errors.AsType[scanner.ErrorList](err); ok {
			for _, err := range list {
				u.fail("does not parse", err)
			}
		}
		if file.Package.IsValid() {
			files = append(files, file)
		}
	}
	return files
}

// parsedSource returns a file as it was parsed, whatever has become of it since. Fixes refer to that text.
func (u *unit) parsedSource(name string) ([]byte, error) {
	if source, ok := u.sources[name]; ok {
		return source, nil
	}
	return nil, fmt.Errorf("%s is not a file of a requested package", name)
}

type importer struct {
	run  *Run
	unit *unit
}

func (i importer) Import(path string) (*types.Package, error) {
	if pkg := i.unit.Imports[path]; pkg != nil && i.run.units[pkg].types != nil {
		return i.run.units[pkg].types, nil
	}
	return nil, fmt.Errorf("package %s was not loaded", path)
}
