package lower

import (
	"fmt"
	"go/types"
	"reflect"
	"slices"

	"github.com/tfprovidervet/tfprovidervet/internal/ir"
)

func (l *lowerer) typeOf(t types.Type) *ir.Type { return l.out.Types[l.typeIndex(t)] }

func (l *lowerer) typeIndex(t types.Type) int32 {
	t = types.Unalias(t)
	known, key := l.types, t
	if pointer, ok := t.(*types.Pointer); ok { // go/ssa makes a new one for each address that it takes
		known, key = l.pointers, pointer.Elem()
	}
	if index, ok := known[key]; ok {
		return index
	}
	out := l.convert(t, nil)
	index, ok := l.byID[out.ID]
	if !ok {
		index = int32(len(l.out.Types))
		l.byID[out.ID] = index
		l.out.Types = append(l.out.Types, out)
	}
	known[key] = index
	return index
}

// convert translates t. The named types being expanded are in open: meeting one again ends the tree.
func (l *lowerer) convert(t types.Type, open []*types.TypeName) *ir.Type {
	t = types.Unalias(t)
	if index, ok := l.types[t]; ok {
		return l.out.Types[index]
	}
	out := new(ir.Type)
	switch t := t.(type) {
	case *types.Named:
		return l.named(t, open)
	case *types.Basic:
		out.Kind, out.Name = basicKind(t), types.Typ[t.Kind()].Name()
	case *types.TypeParam:
		out.Kind, out.Len = ir.TypeParam, t.Index()
	case *types.Pointer:
		out.Kind, out.Elem = ir.Pointer, l.convert(t.Elem(), open)
	case *types.Slice:
		out.Kind, out.Elem = ir.SliceKind, l.convert(t.Elem(), open)
	case *types.Array:
		out.Kind, out.Elem, out.Len = ir.Array, l.convert(t.Elem(), open), int(t.Len())
	case *types.Map:
		out.Kind, out.Key, out.Elem = ir.Map, l.convert(t.Key(), open), l.convert(t.Elem(), open)
	case *types.Tuple:
		out.Kind = ir.Tuple
		for v := range t.Variables() {
			out.Args = append(out.Args, l.convert(v.Type(), open))
		}
	case *types.Struct:
		out.Kind, out.ID, out.Fields = ir.Struct, t.String(), l.fields(t, open)
	case *types.Interface:
		out.Kind, out.ID = ir.Interface, "any"
		if t.NumMethods() > 0 {
			out.ID = t.String()
		}
		for method := range t.Methods() {
			out.Methods = append(out.Methods, method.Name())
		}
	case *types.Signature:
		out.Kind, out.ID = ir.Signature, "func"
	default:
		out.ID = t.String()
	}
	return out.Seal()
}

func (l *lowerer) named(t *types.Named, open []*types.TypeName) *ir.Type {
	object := t.Obj()
	out := new(ir.Type)
	if fields, isStruct := t.Underlying().(*types.Struct); isStruct {
		out.Kind, out.Members = ir.Struct, l.members(fields)
	} else if !slices.Contains(open, object) {
		*out = *l.convert(t.Underlying(), append(open, object))
	}
	out.Name, out.Pkg, out.Args, out.Generic = l.declName(object), "", nil, false
	if object.Pkg() != nil {
		out.Pkg = object.Pkg().Path()
	}
	for arg := range t.TypeArgs().Types() {
		out.Args = append(out.Args, l.convert(arg, open))
	}
	if object.Pkg() == l.pkg && l.pos(object.Pos()).Line != 0 && !l.isDeclared[object] {
		l.isDeclared[object] = true
		l.declared = append(l.declared, t.Origin())
	}
	return out.Seal()
}

// declName tells apart the types that different functions declare under one name.
func (l *lowerer) declName(object *types.TypeName) string {
	if object.Pkg() == l.pkg && object.Parent() != l.pkg.Scope() {
		at := l.pos(object.Pos())
		return fmt.Sprintf("%s%s%d.%d", object.Name(), ir.LocalMark, at.File, at.Line)
	}
	return object.Name()
}

// members lists the exported fields of a struct, once for all the types that mention it.
func (l *lowerer) members(t *types.Struct) []ir.Member {
	names, known := l.memberNames[t]
	if !known {
		for i := range t.NumFields() {
			if field := t.Field(i); field.Exported() {
				local := reflect.StructTag(t.Tag(i)).Get("json") == "-"
				names = append(names, ir.Member{Name: field.Name(), Kind: kindOf(field.Type()), Embedded: field.Embedded(), Local: local})
			}
		}
		l.memberNames[t] = names
	}
	return names
}

func (l *lowerer) fields(t *types.Struct, open []*types.TypeName) []ir.StructField {
	fields := make([]ir.StructField, t.NumFields())
	for i := range fields {
		fields[i] = l.field(t, i, open)
	}
	return fields
}

func (l *lowerer) field(t *types.Struct, i int, open []*types.TypeName) ir.StructField {
	v := t.Field(i)
	return ir.StructField{Name: v.Name(), Tag: t.Tag(i), Embedded: v.Embedded(), Type: l.convert(v.Type(), open), Pos: l.pos(v.Pos())}
}

func (l *lowerer) declaration(t *types.Named) *ir.Decl {
	decl := &ir.Decl{Name: l.declName(t.Obj()), Pos: l.pos(t.Obj().Pos()), Type: l.typeOf(t)}
	decl.Generic = t.TypeParams().Len() > 0
	if fields, ok := t.Underlying().(*types.Struct); ok {
		decl.Fields = l.fields(fields, nil)
	}
	for selection := range types.NewMethodSet(types.NewPointer(t)).Methods() {
		fn := selection.Obj().(*types.Func)
		method := ir.Method{Ref: funcRef(fn)}
		_, method.ByPointer = types.Unalias(fn.Signature().Recv().Type()).(*types.Pointer)
		owner, path := types.Type(t), selection.Index()
		for _, i := range path[:len(path)-1] {
			fields := deref(owner).Underlying().(*types.Struct)
			method.Via = append(method.Via, l.field(fields, i, nil))
			owner = fields.Field(i).Type()
		}
		decl.Methods = append(decl.Methods, method)
	}
	return decl
}

func kindOf(t types.Type) ir.Kind {
	switch t := t.Underlying().(type) {
	case *types.Basic:
		return basicKind(t)
	case *types.Slice:
		return ir.SliceKind
	case *types.Map:
		return ir.Map
	}
	return ir.OtherKind
}

func basicKind(t *types.Basic) ir.Kind {
	switch info := t.Info(); {
	case info&types.IsBoolean != 0:
		return ir.Bool
	case info&types.IsInteger != 0:
		return ir.Int
	case info&types.IsFloat != 0:
		return ir.Float
	case info&types.IsString != 0:
		return ir.String
	}
	return ir.OtherKind
}

func deref(t types.Type) types.Type {
	if pointer, ok := coreType(t).(*types.Pointer); ok {
		return types.Unalias(pointer.Elem())
	}
	return types.Unalias(t)
}

// coreType is the underlying type, looking through the constraint of a type parameter.
func coreType(t types.Type) types.Type {
	constraint, ok := t.Underlying().(*types.Interface)
	if !ok {
		return t.Underlying()
	}
	for embedded := range constraint.EmbeddedTypes() {
		if union, ok := embedded.(*types.Union); ok {
			embedded = union.Term(0).Type()
		}
		if core := coreType(embedded); !types.IsInterface(core) {
			return core
		}
	}
	return constraint
}
