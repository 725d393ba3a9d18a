package ir

import (
	"math"
	"path"
	"slices"
)

func (p *Package) index() {
	p.funcs = make(map[Ref]*Func, len(p.Funcs))
	for _, f := range p.Funcs {
		f.pkg = p
		if !f.Literal && f.Blocks != nil {
			p.funcs[f.Ref] = f
		}
	}
	p.decls = make(map[string]*Decl, len(p.Decls))
	for _, d := range p.Decls {
		d.pkg = p
		p.decls[d.Name] = d
	}
}

// A Program is a set of packages whose code can be followed.
// It is not safe for concurrent use.
type Program struct {
	units  map[string]*Unit
	opened map[string]*Package
	sizes  map[*Func]int
}

// NewProgram links units.
func NewProgram(units []*Unit) *Program {
	p := &Program{units: make(map[string]*Unit, len(units)), opened: map[string]*Package{}, sizes: map[*Func]int{}}
	for _, u := range units {
		p.units[u.Path] = u
	}
	return p
}

// Package returns the package with that import path, or nil if it is not followed.
func (p *Program) Package(path string) *Package {
	pkg := p.opened[path]
	if u := p.units[path]; pkg == nil && u != nil {
		pkg = u.open()
		p.opened[path] = pkg
	}
	return pkg
}

// Func returns the body of a function, or nil.
func (p *Program) Func(ref Ref) *Func {
	if pkg := p.Package(ref.Pkg); pkg != nil {
		return pkg.funcs[ref]
	}
	return nil
}

// Size counts the instructions of a function and, once for each mention, of the functions that it mentions.
func (p *Program) Size(fn *Func) int {
	size, known := p.sizes[fn]
	if known {
		return size
	}
	size = len(fn.Instrs)
	p.sizes[fn] = size // for a recursive mention
	for _, operand := range fn.Operands {
		if operand >= None || fn.pkg.Consts[operand.ConstIndex()].Kind != FuncConst {
			continue
		}
		c := &fn.pkg.Consts[operand.ConstIndex()]
		callee := p.Func(*c.Ref)
		if c.Local > 0 {
			callee = fn.pkg.Funcs[c.Local-1]
		}
		if callee != nil {
			size = min(size+p.Size(callee), math.MaxInt32)
		}
	}
	p.sizes[fn] = size
	return size
}

// Decl returns the declaration of a named type or of the type that t points to, or nil.
func (p *Program) Decl(t *Type) *Decl {
	t = t.Deref()
	if pkg := p.Package(t.Pkg); pkg != nil {
		return pkg.decls[t.Name]
	}
	return nil
}

// Fields returns the fields of a struct type with its type arguments applied, and whether they are known.
func (p *Program) Fields(t *Type) ([]StructField, bool) {
	if t.Kind != Struct {
		return nil, false
	}
	if t.Pkg == "" {
		return t.Fields, true
	}
	decl := p.Decl(t)
	if decl == nil {
		return nil, false
	}
	if len(t.Args) == 0 {
		return decl.Fields, true
	}
	fields := slices.Clone(decl.Fields)
	for i := range fields {
		fields[i].Type = fields[i].Type.Subst(t.Args)
	}
	return fields, true
}

// String spells the reference as source code would.
func (r Ref) String() string {
	if r.Recv != "" {
		return r.Recv + "." + r.Name
	}
	if r.Pkg == "" {
		return r.Name
	}
	return path.Base(r.Pkg) + "." + r.Name
}
