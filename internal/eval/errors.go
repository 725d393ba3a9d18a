package eval

import (
	"regexp"
	"slices"
)

// NewError returns the result of a call that makes an error.
func (m *Machine) NewError(c *Call) *Symbol {
	err := m.Result(c, m.Reach(false, c.Args...))
	err.NonNil, c.Path = true, m.Path()
	return err
}

func (m *Machine) errorsPackage(c *Call) Value {
	switch c.Name {
	case "New":
		return m.NewError(c)
	case "Is":
		possible := m.Map(c.Arg(0), func(err Value) Value {
			if target, ok := c.Arg(1).(*Symbol); ok && m.cannotWrap(err, target) {
				return Bool(false)
			}
			return Bool(true)
		})
		return m.And(m.And(m.Not(m.IsNil(c.Arg(0))), possible), m.Pure(c))
	case "Join":
		var failed Value = Bool(false)
		for _, err := range m.List(c.Arg(0)).Items() {
			failed = m.Or(failed, m.Not(m.IsNil(err)))
		}
		return m.Either(failed, m.NewError(c), Nil{})
	}
	return nil
}

// isFreshError reports whether s was made by errors.New or fmt.Errorf, and so equals only itself.
func isFreshError(s *Symbol) bool {
	return s.Op == OpCall && (s.Call.Pkg == "errors" && s.Call.Name == "New" || s.Call.Pkg == "fmt" && s.Call.Name == "Errorf")
}

// isOtherError reports whether err is fresh, and target is another such error or the sentinel of a package that is not followed.
func isOtherError(err, target *Symbol) bool {
	return err != target && isFreshError(err) && (isFreshError(target) || target.Op == OpGlobal && target.NonNil)
}

var wrapVerb = regexp.MustCompile(`%[^a-zA-Z%]*w`)

// cannotWrap reports whether v is certainly not target, nor an error that has it inside.
func (m *Machine) cannotWrap(v Value, target *Symbol) bool {
	err, ok := v.(*Symbol)
	if !ok || !isOtherError(err, target) {
		return false
	}
	if err.Call.Name == "New" {
		return true
	}
	layout, known := err.Call.Arg(0).(Str)
	mayWrap := func(arg Value) bool {
		inner, ok := arg.(*Symbol)
		// One level is enough, and keeps a chain of wrappers cheap.
		isFresh := ok && isOtherError(inner, target) && inner.Call.Name == "New"
		return !isConstant(Unbox(arg)) && !isFresh
	}
	return known && (!wrapVerb.MatchString(string(layout)) || !slices.ContainsFunc(m.List(err.Call.Arg(1)).Items(), mayWrap))
}
