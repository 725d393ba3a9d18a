package driver

import (
	"fmt"
	"go/ast"
	"go/build"
	"go/types"
	"maps"
	"slices"
	"strconv"
)

// A checked is a package that has been type-checked.
type checked struct {
	types  *types.Package
	flawed bool // it rests on a package that could not be read or parsed
	nearC  bool // it uses cgo, or its types may rest on a package that does

	// The rest is set by a full check.
	files   []*ast.File
	info    *types.Info
	sources map[string][]byte
}

// parsedSource returns a file as it was parsed, whatever has become of it since. Fixes refer to that text.
func (c *checked) parsedSource(name string) ([]byte, error) {
	if source, ok := c.sources[name]; ok {
		return source, nil
	}
	return nil, fmt.Errorf("%s is not a file of this package", name)
}

// checkOutline gives a package the types of its exported declarations. They
// may have errors: those matter only if the code that uses them fails to check.
func (r *Run) checkOutline(u *unit) (out checked) {
	if u.PkgPath == "unsafe" {
		return checked{types: types.Unsafe}
	}
	if out.flawed = true; len(u.GoFiles) == 0 {
		return out
	}
	defer u.survive(&u.outlineProblem)
	files, problem := r.parseOutline(u)
	if problem != nil && problem.What == doesNotParse && u.Module == nil {
		problem = nil // the standard library of a newer Go has syntax that older code does not use
	}
	out, _ = r.check(u, files, nil, true)
	u.outlineProblem, out.flawed = problem, out.flawed || problem != nil
	return out
}

// checkFully checks the bodies too. Importers never see the outcome, so that it can go as soon as it has been analysed.
func (r *Run) checkFully(u *unit) (checked, *Problem) {
	if len(u.GoFiles) == 0 { // it is missing, or has only tests or excluded files
		if len(u.Errors) > 0 {
			return checked{}, u.newProblem("cannot be loaded", u.loadError())
		}
		return checked{}, nil
	}
	files, sources, problem := r.parseFully(u)
	if problem != nil {
		return checked{}, problem
	}
	out, errs := r.check(u, files, u.newInfo(sources), false)
	out.files, out.sources = files, map[string][]byte{}
	for i, name := range u.GoFiles {
		out.sources[name] = sources[i]
	}
	switch {
	case u.lacks != nil && len(errs) > 0:
		return out, u.lackProblem()
	case len(u.Errors) > 0 && len(errs) == 0:
		return out, u.newProblem("cannot be built", u.loadError())
	}
	return out, u.newProblem("does not type-check", errs...)
}

// newInfo returns nil if no analyzer will look into the package.
func (u *unit) newInfo(sources [][]byte) *types.Info {
	if !u.role.Followed() && !u.checked {
		return nil
	}
	size := 0
	for _, source := range sources {
		size += len(source)
	}
	// Growing the two large maps would cost as much as filling them.
	const bytesPerExpression, bytesPerUse = 16, 24
	info := &types.Info{
		Types: make(map[ast.Expr]types.TypeAndValue, size/bytesPerExpression), Uses: make(map[*ast.Ident]types.Object, size/bytesPerUse),
		Defs: map[*ast.Ident]types.Object{}, Implicits: map[ast.Node]types.Object{}, Instances: map[*ast.Ident]types.Instance{},
		Selections: map[*ast.SelectorExpr]*types.Selection{}, FileVersions: map[*ast.File]string{},
	}
	if u.checked {
		info.Scopes = map[ast.Node]*types.Scope{}
	}
	return info
}

func (r *Run) check(u *unit, files []*ast.File, info *types.Info, ignoreBodies bool) (checked, []error) {
	var errs []error
	imports, out := r.importsOf(u, files)
	config := &types.Config{
		IgnoreFuncBodies: ignoreBodies, FakeImportC: true, Sizes: types.SizesFor("gc", build.Default.GOARCH),
		Importer: imports, Error: func(err error) { errs = append(errs, err) },
	}
	if version := u.module().GoVersion; version != "" {
		config.GoVersion = "go" + version
	}
	out.types, _ = config.Check(u.PkgPath, r.fset, files, info) // config.Error has them all
	if out.info = info; out.nearC {
		errs = slices.DeleteFunc(errs, lacksCType)
	}
	return out, errs
}

// importsOf loads the outlines that files need. A package that they import only for its effects gets an empty one.
// It also returns what the package inherits from them.
func (r *Run) importsOf(u *unit, files []*ast.File) (imports importer, inherited checked) {
	imports = importer{}
	needed := map[string]*unit{}
	for _, file := range files {
		for _, spec := range file.Imports {
			path, _ := strconv.Unquote(spec.Path.Value) // the type checker reports a bad one
			switch imported := r.units[u.Imports[path]]; {
			case imported == nil:
				inherited.nearC = inherited.nearC || path == cgoPackage
			case spec.Name == nil || spec.Name.Name != "_" || imported.lacks == imported:
				needed[path] = imported
			default:
				imports[path] = types.NewPackage(imported.PkgPath, imported.Name)
				imports[path].MarkComplete()
			}
		}
	}
	inParallel(slices.Collect(maps.Values(needed)), func(imported *unit) { imported.outline() })
	for path, imported := range needed {
		outline := imported.outline()
		imports[path], inherited.flawed = outline.types, inherited.flawed || outline.flawed
		inherited.nearC = inherited.nearC || outline.nearC && imported.Module != nil // the standard library exports nothing of C's
	}
	return imports, inherited
}

type importer map[string]*types.Package

func (i importer) Import(path string) (*types.Package, error) {
	if pkg := i[path]; pkg != nil {
		return pkg, nil
	}
	return nil, fmt.Errorf("package %s was not loaded", path)
}
