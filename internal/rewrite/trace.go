package rewrite

import (
	"go/ast"
	"go/token"
	"go/types"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/provider"
)

// A tracer finds where one function reads an attribute, also by way of its variables.
type tracer struct {
	*File
	fn        function
	attribute *provider.Attribute
}

// A reading is a framework value, or a ResourceDiff with the key that it is asked for.
type reading struct {
	holder, key ast.Expr
	// conditional says that it went into a variable on some paths only, so that it may not be safe to repeat.
	conditional bool
}

// readingsIn leaves out a call of IsNull, which is false for an unknown and needs no guard.
func (t *tracer) readingsIn(e ast.Expr) (readings []reading) {
	ast.Inspect(e, func(node ast.Node) bool {
		inner, _ := node.(ast.Expr)
		if _, method, _ := methodCall(node); method == "IsNull" {
			return false
		}
		found := t.readingsAt(inner)
		readings = append(readings, found...)
		return len(found) == 0
	})
	return readings
}

// readingsAt returns the reading that an expression is, or those that a variable was made from.
func (t *tracer) readingsAt(e ast.Expr) []reading {
	switch e := e.(type) {
	case *ast.SelectorExpr:
		if t.tagOf(e) == t.attribute.Name && t.has(e, "IsUnknown") {
			return []reading{{holder: e}}
		}
	case *ast.CallExpr:
		diff, method, args := methodCall(e)
		if slices.Contains(getters, method) && len(args) == 1 && t.has(diff, "NewValueKnown") && t.isKey(args[0]) {
			return []reading{{holder: diff, key: args[0]}}
		}
	case *ast.Ident:
		if variable := t.local(e); variable != nil {
			return t.readingsBehind(e, variable)
		}
	}
	return nil
}

func (t *tracer) readingsBehind(name *ast.Ident, variable types.Object) []reading {
	if t.isTargetOfGetAttribute(name, variable) {
		return []reading{{holder: name}}
	}
	last, ok := t.lastAssignment(variable, name.Pos())
	if !ok {
		return nil
	}
	readings := t.readingsIn(last.Value)
	if len(readings) == 1 && readings[0].holder == last.Value { // another name for the framework value
		return []reading{{holder: name}}
	}
	for i := range readings {
		readings[i].conditional = readings[i].conditional || !encloses(last.Parent().Node(), name.Pos()) || t.testsNil(last.Value)
	}
	return readings
}

// tagOf returns the tfsdk tag of the field that is selected, if any.
func (t *tracer) tagOf(e *ast.SelectorExpr) (tag string) {
	selection := t.info.Selections[e]
	if selection == nil || selection.Kind() != types.FieldVal {
		return ""
	}
	typ := selection.Recv()
	for _, i := range selection.Index() {
		if pointer, ok := typ.Underlying().(*types.Pointer); ok {
			typ = pointer.Elem()
		}
		fields, ok := typ.Underlying().(*types.Struct)
		if !ok {
			return ""
		}
		typ, tag = fields.Field(i).Type(), reflect.StructTag(fields.Tag(i)).Get("tfsdk")
	}
	return tag
}

// isKey reports whether a constant is the attribute's path with any indexes, or a key that is put together ends in its name.
func (t *tracer) isKey(e ast.Expr) bool {
	key, constant := t.constantText(e)
	if literals := t.literalsOf(e); !constant && len(literals) > 0 {
		last, _ := t.constantText(literals[len(literals)-1])
		return t.attribute.Owner() != nil && strings.HasSuffix(last, "."+t.attribute.Name)
	}
	names := slices.DeleteFunc(strings.Split(key, "."), func(part string) bool { _, err := strconv.Atoi(part); return err == nil })
	return strings.Join(names, ".") == t.attribute.Path
}

// isTargetOfGetAttribute recognises the variable in GetAttribute(ctx, path.Root("name"), &variable).
func (t *tracer) isTargetOfGetAttribute(name *ast.Ident, variable types.Object) bool {
	return t.has(name, "IsUnknown") && contains(t.fn.Body, func(call *ast.CallExpr) bool {
		_, method, args := methodCall(call)
		if method != "GetAttribute" || len(args) != 3 {
			return false
		}
		target, ok := args[2].(*ast.UnaryExpr)
		_, _, steps := methodCall(args[1])
		if !ok || target.Op != token.AND || t.local(target.X) != variable || len(steps) != 1 {
			return false
		}
		last, _ := t.constantText(steps[0])
		return last == t.attribute.Name
	})
}
