package eval

import (
	"go/token"
	"reflect"
	"slices"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/internal/ir"
)

// A reflect.Value is kept as a struct with the value or its address in it. Reaching a field by its
// name is followed. Any other use is an unknown call, which loses just what that struct leads to.
const (
	reflectedValue   = "value"
	reflectedAddress = "address"
)

func reflected(field string, t *ir.Type, v Value) Value {
	return &Struct{Slots: []Slot{{Name: field, Value: &Iface{t, v}}}}
}

var reflectKinds = map[ir.Kind]reflect.Kind{
	ir.Bool: reflect.Bool, ir.String: reflect.String, ir.Pointer: reflect.Pointer, ir.SliceKind: reflect.Slice,
	ir.Map: reflect.Map, ir.Struct: reflect.Struct, ir.Interface: reflect.Interface, ir.Signature: reflect.Func,
}

func (m *Machine) reflectPackage(c *Call) Value {
	if c.Name == "ValueOf" {
		return m.Map(c.Arg(0), func(v Value) Value {
			if boxed, ok := v.(*Iface); ok {
				return reflected(reflectedValue, boxed.Type, boxed.Value)
			}
			return m.NewSymbol(OpMixed, c.Result, v)
		})
	}
	if c.Recv != "Value" && c.Name != "Indirect" {
		return nil
	}
	if self := m.Narrow(c.Arg(0)); self == (Nil{}) && c.Name == "IsValid" {
		return Bool(false)
	} else if self, ok := self.(*Struct); ok && len(self.Slots) == 1 {
		if boxed, ok := self.Slots[0].Value.(*Iface); ok {
			if v := m.reflectMethod(c, boxed.Type, boxed.Value, self.Slots[0].Name == reflectedAddress); v != nil {
				return v
			}
		}
	}
	if slices.Contains([]string{"Bool", "Float", "Int", "Uint", "String", "Kind", "Len", "NumField", "Type"}, c.Name) ||
		strings.HasPrefix(c.Name, "Is") || strings.HasPrefix(c.Name, "Can") {
		return m.Pure(c)
	}
	return nil
}

// reflectMethod answers for a value of type t, or for its address. It returns nil if it cannot.
func (m *Machine) reflectMethod(c *Call, t *ir.Type, v Value, byAddress bool) Value {
	value := func() Value {
		if byAddress {
			return m.Load(v, t)
		}
		return v
	}
	name, named := m.Text(c.Arg(1))
	switch {
	case c.Name == "IsValid":
		return Bool(true)
	case c.Name == "CanSet" || c.Name == "CanAddr":
		return Bool(byAddress)
	case c.Name == "Kind" && reflectKinds[t.Kind] != reflect.Invalid:
		return Int(reflectKinds[t.Kind])
	case c.Name == "Bool" || c.Name == "Int" || c.Name == "String" && t.Kind == ir.String:
		return value()
	case c.Name == "IsNil", c.Name == "IsZero" && (t.Kind == ir.Pointer || t.Kind == ir.SliceKind || t.Kind == ir.Map):
		return m.IsNil(value())
	case c.Name == "Len":
		return m.Len(value())
	case (c.Name == "Elem" || c.Name == "Indirect") && t.Kind == ir.Pointer && t.Elem != nil && m.IsNil(value()) == Bool(false):
		return reflected(reflectedAddress, t.Elem, value())
	case (c.Name == "SetBool" || c.Name == "SetInt" || c.Name == "SetString") && byAddress:
		m.Store(v, c.Arg(1))
		return Nil{}
	case c.Name == "FieldByName" && named && t.Members != nil:
		i := slices.IndexFunc(t.Members, func(member ir.Member) bool { return member.Name == name })
		switch {
		case i < 0 && (!token.IsExported(name) || slices.ContainsFunc(t.Members, func(member ir.Member) bool { return member.Embedded })):
			return nil
		case i < 0:
			return Nil{}
		}
		field := &ir.Type{ID: t.ID + "." + name, Kind: t.Members[i].Kind}
		if byAddress {
			return reflected(reflectedAddress, field, m.FieldAddr(v, name, field))
		}
		return reflected(reflectedValue, field, m.Field(v, name, field))
	}
	return nil
}
