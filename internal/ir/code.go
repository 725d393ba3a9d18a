// Package ir is a compact copy of a package's SSA form that refers to nothing
// in go/types, so that it can travel to importing packages as an analysis fact.
package ir

import (
	"go/token"
	"slices"
	"strings"
)

// A Package holds the code of one Go package. Instructions refer to its tables by index.
type Package struct {
	Path, Name string
	Files      []string
	Funcs      []*Func
	Decls      []*Decl
	Types      []*Type
	Consts     []Const
	Names      []string // field and method names
	Reassigned []Ref    // package variables that are assigned after initialisation

	funcs map[Ref]*Func
	decls map[string]*Decl
}

// A Ref names a function, a method or a package variable.
type Ref struct {
	Pkg  string
	Recv string // the receiver's type name, without pointer or type arguments
	Name string
}

// A Func is a function with a body.
type Func struct {
	Ref
	Pos      Pos
	Literal  bool // has no declaration, and shares the type arguments of the function that mentions it
	Generic  bool
	Reflects bool    // it walks or builds values by reflection
	Params   []*Type // the receiver comes first
	Results  []*Type
	FreeVars int
	Blocks   []Block // every edge leads forward, except to the header of an enclosing loop
	Instrs   []Instr
	Operands []Operand

	pkg *Package
}

// Package returns the package that f belongs to.
func (f *Func) Package() *Package { return f.pkg }

// FirstInstr is the register of the first instruction. Parameters and free variables come before it.
func (f *Func) FirstInstr() int { return len(f.Params) + f.FreeVars }

// Args returns the operands of an instruction of f.
func (f *Func) Args(in *Instr) []Operand { return f.Operands[in.First : in.First+in.Count] }

// A Block is the basic block Instrs[Start:End], whose first Phis instructions are φ-nodes.
type Block struct {
	Start, End, Phis int32
	Succs            []Edge
	Loop             *Loop // set on a loop's header
}

// An Edge leads to a block. Pred selects the operand of that block's φ-nodes.
type Edge struct{ Block, Pred int32 }

// A Loop spans the blocks from its header up to, but not including, End.
type Loop struct {
	End     int32
	Over    Operand   // the collection that it walks, or None
	LiveOut []Operand // registers set inside the loop and used after it
}

// An Operand is a register if it is not negative, and otherwise a constant.
type Operand int32

// None stands for an operand that was left out.
const None Operand = -1

// ConstOperand returns the operand for Package.Consts[i].
func ConstOperand(i int) Operand { return Operand(-2 - i) }

// ConstIndex is the inverse of [ConstOperand].
func (o Operand) ConstIndex() int { return int(-2 - o) }

// An Instr is one SSA instruction. It holds no pointers, which keeps large providers cheap to collect.
type Instr struct {
	Op           Op
	CommaOk      bool
	Token        uint8 // the operator of a unary or binary operation
	Type         int32 // the result's type
	Aux          int32 // see Op
	First, Count int32
	Pos          Pos
}

// Operator returns the operator of a unary or binary operation.
func (in *Instr) Operator() token.Token { return token.Token(in.Token) }

// An Op is the kind of an instruction. The names and operands follow go/ssa.
type Op uint8

// The instructions. Where Aux is used, the comment says what it indexes.
const (
	Opaque Op = iota // channel operations: the result depends on the operands in a way that is not modelled
	Phi
	Copy // a conversion that keeps the value
	Convert
	Alloc
	Load
	Store
	Unary
	Binary
	Field     // Names
	FieldAddr // Names
	Index
	IndexAddr
	Slice
	MakeSlice
	MakeMap
	Lookup
	MapUpdate
	Range
	Next
	Extract       // the component itself
	MakeInterface // Types: the operand's type
	TypeAssert    // Types: the asserted type
	MakeClosure
	Call
	Invoke  // Consts: the method, with the receiver's static type
	Builtin // Names
	Defer   // the next instruction is the deferred call
	RunDefers
	If
	Jump
	Return
	Panic
)

// A Const is an operand that does not depend on the run.
type Const struct {
	Kind     ConstKind
	String   string
	Int      int64
	Float    float64
	Ref      *Ref
	Local    int32 // for a function literal, its index in Package.Funcs plus one
	Type     *Type
	TypeArgs []*Type
}

// A ConstKind says which fields of a [Const] are in use.
type ConstKind uint8

// The kinds of constant.
const (
	ZeroConst ConstKind = iota
	BoolConst           // Int is 0 or 1
	IntConst
	FloatConst
	StringConst
	FuncConst
	GlobalConst
	MethodConst
)

// A Pos is a place in one of Package.Files. Line 0 means no place.
type Pos struct {
	Line         int32
	File, Column uint16
}

// Position expands a position of p.
func (p *Package) Position(pos Pos) token.Position {
	if pos.Line == 0 {
		return token.Position{}
	}
	return token.Position{Filename: p.Files[pos.File], Line: int(pos.Line), Column: int(pos.Column)}
}

// Definition returns the instruction that sets a register, or nil.
func (f *Func) Definition(operand Operand) *Instr {
	if i := int(operand) - f.FirstInstr(); i >= 0 {
		return &f.Instrs[i]
	}
	return nil
}

// Callee returns the function that an instruction calls by name, or nil.
func (f *Func) Callee(in *Instr) *Ref {
	if in == nil || in.Op != Call || f.Args(in)[0] >= None {
		return nil
	}
	return f.pkg.Consts[f.Args(in)[0].ConstIndex()].Ref
}

// Discards reports whether nothing uses the result of instruction number i.
func (f *Func) Discards(i int) bool { return !slices.Contains(f.Operands, Operand(f.FirstInstr()+i)) }

// IsInitializer reports whether f is the function that initialises its package.
func (f *Func) IsInitializer() bool { return f.Name == "init" && f.Recv == "" }

// IsInitFunc reports whether f is declared as "func init()".
func (f *Func) IsInitFunc() bool { return !f.Literal && strings.HasPrefix(f.Name, "init#") }
