package eval

import (
	"strings"

	"github.com/tfprovidervet/tfprovidervet/internal/ir"
)

func (m *Machine) builtin(name string, args []Value, t *ir.Type) Value {
	switch name {
	case "len":
		return m.Len(args[0])
	case "append":
		return m.Append(args[0], args[1], t)
	case "delete":
		m.deleteKey(args[0], args[1])
	case "clear":
		m.deleteKey(args[0], m.NewSymbol(OpMixed, nil))
	case "copy":
		if target, ok := args[0].(Slice); ok {
			m.write(ObjectID(target), m.concatenate(new(List), m.List(args[1])))
		}
	case "recover":
		return Nil{}
	case "ssa:wrapnilchk":
		return args[0]
	}
	return m.NewSymbol(OpMixed, t, m.Sources(args...)...)
}

// library answers the calls of the standard library that build what a program is made of. It returns nil for others.
func (m *Machine) library(c *Call) Value {
	if c.Body != nil {
		return nil
	}
	switch strings.TrimPrefix(c.Pkg, "golang.org/x/exp/") {
	case "fmt":
		return m.format(c)
	case "errors":
		return m.errorsPackage(c)
	case "strings", "strconv":
		if c.Recv == "" {
			return m.fold(c)
		}
	case "maps":
		return m.mapsPackage(c)
	case "slices", "sort":
		return m.slicesPackage(c)
	case "reflect":
		return m.reflectPackage(c)
	case "github.com/samber/lo":
		if maps := m.List(c.Arg(0)); c.Name == "Assign" && maps.Len == nil {
			merged := m.NewMap(c.Result, new(Dict))
			for _, source := range maps.Elems {
				m.copyEntries(merged, source)
			}
			return merged
		}
	case "sync":
		return m.syncPackage(c)
	case "log", "os":
		if c.Name == "Exit" || strings.HasPrefix(c.Name, "Fatal") || strings.HasPrefix(c.Name, "Panic") {
			m.state.path = nil
			return Nil{}
		}
		if strings.HasPrefix(c.Name, "Print") {
			return Nil{}
		}
	}
	return nil
}

func (m *Machine) syncPackage(c *Call) Value {
	switch {
	case strings.HasPrefix(c.Name, "Once"):
		return c.Arg(0)
	case c.Recv == "Once":
		done := m.FieldAddr(c.Arg(0), "done", nil)
		return m.When(m.Not(m.Load(done, nil)), func() Value {
			m.Store(done, Bool(true))
			return m.Call(c.Arg(1))
		}, Nil{})
	case strings.HasSuffix(c.Recv, "Mutex") && !strings.HasPrefix(c.Name, "Try"):
		return Nil{}
	}
	return nil
}
