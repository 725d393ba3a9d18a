// Package lower builds the SSA form of one package and translates it to [ir].
package lower

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"math"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/tfprovidervet/tfprovidervet/internal/ir"
)

// Package translates files, which may be a subset of the well-typed package pkg.
func Package(fset *token.FileSet, pkg *types.Package, files []*ast.File, info *types.Info) *ir.Package {
	l := &lowerer{
		fset:     fset,
		pkg:      pkg,
		out:      &ir.Package{Path: pkg.Path(), Name: pkg.Name()},
		files:    map[*token.File]uint16{},
		types:    map[types.Type]int32{},
		pointers: map[types.Type]int32{},
		byID:     map[string]int32{},
		names:    map[string]int32{},
		consts:   map[constKey]ir.Operand{},
		funcs:    map[*ssa.Function]int32{},

		isDeclared:  map[*types.TypeName]bool{},
		memberNames: map[*types.Struct][]ir.Member{},
	}
	for _, file := range files {
		tokens := fset.File(file.FileStart)
		l.files[tokens] = uint16(len(l.out.Files))
		l.out.Files = append(l.out.Files, tokens.Name())
	}

	built := l.buildSSA(files, info)
	l.enqueue(built.Func("init"))
	for _, file := range files {
		l.enqueueDeclared(built.Prog, file, info)
	}
	for i := 0; i < len(l.queue); i++ {
		l.out.Funcs = append(l.out.Funcs, l.function(l.queue[i]))
	}
	for i := 0; i < len(l.declared); i++ {
		l.out.Decls = append(l.out.Decls, l.declaration(l.declared[i]))
	}
	return l.out
}

type lowerer struct {
	fset *token.FileSet
	pkg  *types.Package
	out  *ir.Package

	files    map[*token.File]uint16
	types    map[types.Type]int32
	pointers map[types.Type]int32 // by the type that they point to
	byID     map[string]int32
	names    map[string]int32
	consts   map[constKey]ir.Operand
	funcs    map[*ssa.Function]int32
	queue    []*ssa.Function
	declared []*types.Named

	isDeclared  map[*types.TypeName]bool
	memberNames map[*types.Struct][]ir.Member
}

func (l *lowerer) buildSSA(files []*ast.File, info *types.Info) *ssa.Package {
	// Variables of the files that were left out must not be initialised.
	own := *info
	own.InitOrder = slices.DeleteFunc(slices.Clone(info.InitOrder), func(init *types.Initializer) bool {
		return l.pos(init.Rhs.Pos()).Line == 0
	})
	prog := ssa.NewProgram(l.fset, ssa.BuildSerially)
	createImports(prog, l.pkg, info)
	built := prog.CreatePackage(l.pkg, files, &own, false)
	built.Build()
	return built
}

func (l *lowerer) enqueueDeclared(prog *ssa.Program, file *ast.File, info *types.Info) {
	for _, decl := range file.Decls {
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			if fn := prog.FuncValue(info.Defs[decl.Name].(*types.Func)); fn != nil {
				l.enqueue(fn)
			}
		case *ast.GenDecl:
			for _, spec := range decl.Specs {
				if spec, ok := spec.(*ast.TypeSpec); ok && info.Defs[spec.Name] != nil {
					l.typeIndex(info.Defs[spec.Name].Type())
				}
			}
		}
	}
}

// enqueue returns the index that fn will have in the package's functions.
func (l *lowerer) enqueue(fn *ssa.Function) int32 {
	index, ok := l.funcs[fn]
	if !ok {
		index = int32(len(l.queue))
		l.funcs[fn] = index
		l.queue = append(l.queue, fn)
	}
	return index
}

func (l *lowerer) pos(pos token.Pos) ir.Pos {
	file := l.fset.File(pos)
	index, ok := l.files[file]
	if !ok {
		return ir.Pos{}
	}
	at := file.PositionFor(pos, false)
	return ir.Pos{File: index, Line: int32(at.Line), Column: uint16(min(at.Column, math.MaxUint16))}
}

func (l *lowerer) name(name string) int32 {
	index, ok := l.names[name]
	if !ok {
		index = int32(len(l.out.Names))
		l.names[name] = index
		l.out.Names = append(l.out.Names, name)
	}
	return index
}

type constKey struct {
	kind   ir.ConstKind
	text   string
	number int64
	float  float64
	member ssa.Value
}

func (l *lowerer) intern(key constKey, build func() ir.Const) ir.Operand {
	operand, ok := l.consts[key]
	if !ok {
		c := ir.Const{String: key.text, Int: key.number, Float: key.float}
		if build != nil {
			c = build()
		}
		c.Kind = key.kind
		operand = ir.ConstOperand(len(l.out.Consts))
		l.consts[key] = operand
		l.out.Consts = append(l.out.Consts, c)
	}
	return operand
}

func (l *lowerer) literal(c *ssa.Const) ir.Operand {
	key := constKey{kind: ir.ZeroConst}
	if c.Value == nil {
		return l.intern(key, nil)
	}
	switch kind := c.Value.Kind(); {
	case kind == constant.String:
		key = constKey{kind: ir.StringConst, text: constant.StringVal(c.Value)}
	case kind == constant.Bool && constant.BoolVal(c.Value):
		key = constKey{kind: ir.BoolConst, number: 1}
	case kind == constant.Bool:
		key = constKey{kind: ir.BoolConst}
	case l.typeOf(c.Type()).Kind == ir.Int:
		key = constKey{kind: ir.IntConst, number: c.Int64()}
	case kind != constant.Complex:
		key = constKey{kind: ir.FloatConst, float: c.Float64()}
	}
	return l.intern(key, nil)
}

func (l *lowerer) global(g *ssa.Global) ir.Operand {
	return l.intern(constKey{kind: ir.GlobalConst, member: g}, func() ir.Const {
		return ir.Const{Ref: &ir.Ref{Pkg: g.Pkg.Pkg.Path(), Name: g.Name()}, Type: l.typeOf(g.Type()).Elem}
	})
}

func (l *lowerer) funcConst(fn *ssa.Function) ir.Operand {
	return l.intern(constKey{kind: ir.FuncConst, member: fn}, func() ir.Const {
		ref := l.ref(fn)
		if isLiteral(fn) {
			return ir.Const{Ref: &ref, Local: l.enqueue(fn) + 1}
		}
		c := ir.Const{Ref: &ref}
		if fn.Pkg != nil && fn.Pkg.Pkg == l.pkg {
			l.enqueue(fn)
		}
		for _, arg := range fn.TypeArgs() {
			c.TypeArgs = append(c.TypeArgs, l.typeOf(arg))
		}
		return c
	})
}

// isLiteral reports whether fn is a function literal or a wrapper made for a method value.
func isLiteral(fn *ssa.Function) bool {
	if fn.Parent() != nil || len(fn.FreeVars) > 0 {
		return true
	}
	method, ok := fn.Object().(*types.Func)
	return ok && method.Signature().Recv() != nil && fn.Signature.Recv() == nil
}

func (l *lowerer) ref(fn *ssa.Function) ir.Ref {
	if object, ok := fn.Object().(*types.Func); ok && (object.Name() != "init" || fn.Signature.Recv() != nil) {
		return funcRef(object)
	}
	ref := ir.Ref{Pkg: l.pkg.Path(), Name: fn.Name()}
	if fn.Pkg != nil {
		ref.Pkg = fn.Pkg.Pkg.Path()
	}
	return ref
}

func funcRef(fn *types.Func) ir.Ref {
	ref := ir.Ref{Name: fn.Name()}
	if fn.Pkg() != nil {
		ref.Pkg = fn.Pkg().Path()
	}
	if recv := fn.Signature().Recv(); recv != nil {
		ref.Recv = "interface"
		if named, ok := deref(recv.Type()).(*types.Named); ok {
			ref.Recv = named.Obj().Name()
		}
	}
	return ref
}
