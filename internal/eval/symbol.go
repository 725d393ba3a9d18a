package eval

import "github.com/tfprovidervet/tfprovidervet/internal/ir"

// A Symbol is a value that the source does not determine.
type Symbol struct {
	Op     Op
	Marks  Marks // inherited by everything derived from it
	NonNil bool
	Sorted bool // it was sorted in place at some point
	Ranked bool // that was not by its elements alone
	Edited bool // something was stored in it, or through it, at some point
	Args   []Value
	Call   *Call // for OpCall
	Type   *ir.Type
	Site   Site
	Tag    Tag

	derived  []*Symbol // so that asking the same question twice gives the same symbol
	calls    []*Symbol // the same for calls without effects
	pinned   bool      // its truth in the walk pinnedIn
	truth    Truth     // on the current path
	judged   Truth     // what was said of it in the walk judgedIn
	pinnedIn uint32
	judgedIn uint32
	listedIn [2]uint32 // the last walks that listed it as true and as false
	passes   *Symbol   // a comparison with a constant that holds on the current path
}

// Marks are bits that a [Domain] defines.
type Marks uint8

// A Tag is the meaning that a [Domain] gives to a symbol.
type Tag interface{ IsTag() }

// An Op says how a [Symbol] was derived from its Args.
type Op uint8

// The derivations.
const (
	OpGiven   Op = iota // an input
	OpGlobal            // the package variable Args[0].Args[1], as strings
	OpCall              // the result of a call that was not followed; Args are the symbols that went in
	OpResult            // result number Args[1] of the call Args[0]
	OpWritten           // whatever the call Args[0] may have stored through a pointer
	OpField             // Args[0].Args[1]
	OpElem              // some element of Args[0]
	OpKey               // some key of Args[0]
	OpLookup            // Args[0][Args[1]]
	OpDeref             // *Args[0]
	OpLen               // len(Args[0])
	OpConcat            // the strings Args, joined
	OpCounter           // a variable in an unknown round of a loop
	OpName              // the truth of a condition that is a choice
	OpMixed             // computed from Args in some other way
	OpNot               // !Args[0]
	OpIsNil             // Args[0] == nil
	OpIsEmpty           // Args[0] is "", 0 or of length 0
	OpEqual             // Args[0] == Args[1]
	OpLess              // Args[0] < Args[1]
	OpHas               // the map Args[0] has the key Args[1]
	OpFound             // a map that the program built has a key; Args are that key and the map's unknown keys
	OpIsType            // Args[0] has the dynamic type whose ID is Args[1]
	OpQuery             // the domain's question Args[1] about Args[0]
)

// NewSymbol returns a symbol that differs from all others.
func (m *Machine) NewSymbol(op Op, t *ir.Type, args ...Value) *Symbol {
	s := &Symbol{Op: op, Type: t, Args: args, Site: m.Site()}
	for _, arg := range args {
		s.Marks |= marksOf(arg)
	}
	return s
}

// Given returns a fresh input with a meaning.
func (m *Machine) Given(tag Tag, marks Marks) *Symbol {
	return &Symbol{Tag: tag, Marks: marks, Site: m.Site()}
}

// Derive returns the one symbol for op applied to s and key. Key may be nil.
func (m *Machine) Derive(op Op, s *Symbol, key Value, t *ir.Type) *Symbol {
	if known := s.find(op, key); known != nil {
		return known
	}
	args := []Value{s}
	if key != nil {
		args = []Value{s, key}
	}
	child := m.NewSymbol(op, t, args...)
	s.derived = append(s.derived, child)
	return child
}

func (s *Symbol) find(op Op, key Value) *Symbol {
	for _, child := range s.derived {
		if child.Op == op && (key == nil || child.Args[1] == key) {
			return child
		}
	}
	return nil
}

// Operand returns Args[i] if it is a symbol, and otherwise nil.
func (s *Symbol) Operand(i int) *Symbol {
	if i >= len(s.Args) {
		return nil
	}
	operand, _ := s.Args[i].(*Symbol)
	return operand
}

func marksOf(v Value) Marks {
	switch v := v.(type) {
	case *Symbol:
		return v.Marks
	case *Iface:
		return marksOf(v.Value)
	case *Choice:
		var marks Marks
		for _, alt := range v.alts {
			marks |= marksOf(alt.value)
		}
		return marks
	}
	return 0
}

// part returns a field, an element or an entry of an unknown value. The domain may know better.
func (m *Machine) part(op Op, whole *Symbol, key Value, t *ir.Type) Value {
	if whole.Tag != nil {
		if v := m.Domain.Project(whole, op, key, t); v != nil {
			return v
		}
	}
	return m.Derive(op, whole, key, t)
}
