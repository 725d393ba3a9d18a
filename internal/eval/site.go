package eval

import (
	"go/token"

	"github.com/tfprovidervet/tfprovidervet/internal/ir"
)

// A Site is a place in the code, with the calls that led there.
type Site struct {
	Frame *Frame
	Pos   ir.Pos
}

// A Frame is one call of a function.
type Frame struct {
	Func   *ir.Func
	Caller Site
	Made   Site // where the closure was made, if the call went through one
}

// Position returns the place itself, which is not valid for the zero Site.
func (s Site) Position() token.Position {
	if s.Frame == nil {
		return token.Position{}
	}
	return s.Frame.Func.Package().Position(s.Pos)
}

// Site returns the instruction that is running.
func (m *Machine) Site() Site {
	if m.top == nil {
		return Site{}
	}
	return Site{m.top.frame, m.top.pos}
}

// Discards reports whether the running instruction's result is not used.
func (m *Machine) Discards() bool {
	return m.top != nil && m.top.fn.Discards(m.top.instr)
}
