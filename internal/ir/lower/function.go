package lower

import (
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/tfprovidervet/tfprovidervet/internal/ir"
)

type funcLowerer struct {
	*lowerer
	fn        *ir.Func
	registers map[ssa.Value]ir.Operand
	lastPos   ir.Pos
}

// function translates fn. The result has no blocks if fn has no body that can be followed.
func (l *lowerer) function(fn *ssa.Function) *ir.Func {
	out := &ir.Func{
		Ref: l.ref(fn), Pos: l.pos(fn.Pos()), Literal: isLiteral(fn),
		Generic: fn.TypeParams().Len() > 0, FreeVars: len(fn.FreeVars),
	}
	for _, param := range fn.Params {
		t := l.typeOf(param.Type())
		// A reflect.Type is never known, so every arm of an encoder that switches on one would be run.
		out.Params, out.Reflects = append(out.Params, t), out.Reflects || t.Pkg == "reflect" && t.Name == "Type"
	}
	out.Results = l.typeOf(fn.Signature.Results()).Args
	if len(fn.Blocks) == 0 {
		return out
	}
	blocks, ok := layOut(fn)
	if !ok {
		return out
	}
	f := &funcLowerer{lowerer: l, fn: out, lastPos: out.Pos}
	f.numberRegisters(fn, blocks)
	for _, block := range blocks.order {
		out.Blocks = append(out.Blocks, f.block(block, blocks))
	}
	return out
}

func (f *funcLowerer) numberRegisters(fn *ssa.Function, blocks *layout) {
	size := 0
	for _, block := range blocks.order {
		size += len(block.Instrs)
	}
	f.registers = make(map[ssa.Value]ir.Operand, size)
	f.fn.Instrs, f.fn.Operands = make([]ir.Instr, 0, size), make([]ir.Operand, 0, size*3/2)
	for i, param := range fn.Params {
		f.registers[param] = ir.Operand(i)
	}
	for i, free := range fn.FreeVars {
		f.registers[free] = ir.Operand(len(fn.Params) + i)
	}
	next := ir.Operand(f.fn.FirstInstr())
	for _, block := range blocks.order {
		for _, instr := range block.Instrs {
			switch instr := instr.(type) {
			case ssa.Value:
				f.registers[instr] = next
			case *ssa.Defer:
				next++
			}
			next++
		}
	}
}

func (f *funcLowerer) block(block *ssa.BasicBlock, blocks *layout) ir.Block {
	out := ir.Block{Start: int32(len(f.fn.Instrs))}
	for _, instr := range block.Instrs {
		if _, ok := instr.(*ssa.Phi); ok {
			out.Phis++
		}
		f.instruction(instr)
	}
	out.End = int32(len(f.fn.Instrs))
	for _, succ := range block.Succs {
		out.Succs = append(out.Succs, ir.Edge{Block: blocks.position[succ.Index], Pred: int32(slices.Index(succ.Preds, block))})
	}
	if end := blocks.loopEnd[block.Index]; end > 0 {
		out.Loop = &ir.Loop{End: end, Over: f.operand(walkedCollection(block))}
		for _, v := range blocks.liveOut(block) {
			out.Loop.LiveOut = append(out.Loop.LiveOut, f.registers[v])
		}
	}
	return out
}

func (f *funcLowerer) operand(v ssa.Value) ir.Operand {
	switch v := v.(type) {
	case nil, *ssa.Builtin:
		return ir.None
	case *ssa.Const:
		return f.literal(v)
	case *ssa.Global:
		return f.global(v)
	case *ssa.Function:
		return f.funcConst(v)
	}
	return f.registers[v]
}

func (f *funcLowerer) instruction(instr ssa.Instruction) {
	// Implicit operations have no position, and take that of the code before them.
	if at := f.pos(instr.Pos()); at.Line != 0 {
		f.lastPos = at
	}
	if _, ok := instr.(*ssa.Defer); ok {
		f.fn.Instrs = append(f.fn.Instrs, ir.Instr{Op: ir.Defer, Pos: f.lastPos})
	}
	out := f.classify(instr)
	out.Pos, out.First = f.lastPos, int32(len(f.fn.Operands))
	if v, ok := instr.(ssa.Value); ok {
		out.Type = f.typeIndex(v.Type())
	} else if call, ok := instr.(ssa.CallInstruction); ok {
		out.Type = f.typeIndex(resultType(call.Common().Signature()))
	}
	var space [8]*ssa.Value
	operands := instr.Operands(space[:0])
	if call, ok := instr.(ssa.CallInstruction); ok {
		operands = operands[:1+len(call.Common().Args)]
	}
	for _, operand := range operands {
		f.fn.Operands = append(f.fn.Operands, f.operand(*operand))
	}
	out.Count = int32(len(operands))
	f.fn.Instrs = append(f.fn.Instrs, out)
}

func resultType(sig *types.Signature) types.Type {
	if sig.Results().Len() == 1 {
		return sig.Results().At(0).Type()
	}
	return sig.Results()
}

func (f *funcLowerer) classify(instr ssa.Instruction) ir.Instr {
	switch instr := instr.(type) {
	case ssa.CallInstruction:
		return f.call(instr.Common())
	case *ssa.UnOp:
		return unary(instr)
	case *ssa.BinOp:
		return ir.Instr{Op: ir.Binary, Token: uint8(instr.Op)}
	case *ssa.Field:
		return ir.Instr{Op: ir.Field, Aux: f.fieldName(instr.X.Type(), instr.Field)}
	case *ssa.FieldAddr:
		return ir.Instr{Op: ir.FieldAddr, Aux: f.fieldName(deref(instr.X.Type()), instr.Field)}
	case *ssa.Store:
		f.noteAssignment(instr)
		return ir.Instr{Op: ir.Store}
	case *ssa.Lookup:
		return ir.Instr{Op: ir.Lookup, CommaOk: instr.CommaOk}
	case *ssa.Extract:
		return ir.Instr{Op: ir.Extract, Aux: int32(instr.Index)}
	case *ssa.MakeInterface:
		return ir.Instr{Op: ir.MakeInterface, Aux: f.typeIndex(instr.X.Type())}
	case *ssa.TypeAssert:
		return ir.Instr{Op: ir.TypeAssert, Aux: f.typeIndex(instr.AssertedType), CommaOk: instr.CommaOk}
	case *ssa.ChangeType:
		// go/ssa sees a type parameter as an interface already, so it boxes nothing.
		if _, generic := types.Unalias(instr.X.Type()).(*types.TypeParam); generic && types.IsInterface(instr.Type()) {
			return ir.Instr{Op: ir.MakeInterface, Aux: f.typeIndex(instr.X.Type())}
		}
	}
	return ir.Instr{Op: plainOp(instr)}
}

func plainOp(instr ssa.Instruction) ir.Op {
	switch instr.(type) {
	case *ssa.Phi:
		return ir.Phi
	case *ssa.ChangeType, *ssa.ChangeInterface:
		return ir.Copy
	case *ssa.Convert, *ssa.MultiConvert:
		return ir.Convert
	case *ssa.Alloc:
		return ir.Alloc
	case *ssa.Index:
		return ir.Index
	case *ssa.IndexAddr:
		return ir.IndexAddr
	case *ssa.Slice:
		return ir.Slice
	case *ssa.MakeSlice:
		return ir.MakeSlice
	case *ssa.MakeMap:
		return ir.MakeMap
	case *ssa.MapUpdate:
		return ir.MapUpdate
	case *ssa.Range:
		return ir.Range
	case *ssa.Next:
		return ir.Next
	case *ssa.MakeClosure:
		return ir.MakeClosure
	case *ssa.RunDefers:
		return ir.RunDefers
	case *ssa.If:
		return ir.If
	case *ssa.Jump:
		return ir.Jump
	case *ssa.Return:
		return ir.Return
	case *ssa.Panic:
		return ir.Panic
	}
	return ir.Opaque
}

func unary(instr *ssa.UnOp) ir.Instr {
	switch instr.Op {
	case token.MUL:
		return ir.Instr{Op: ir.Load}
	case token.ARROW:
		return ir.Instr{Op: ir.Opaque}
	}
	return ir.Instr{Op: ir.Unary, Token: uint8(instr.Op)}
}

func (f *funcLowerer) call(call *ssa.CallCommon) ir.Instr {
	if builtin, ok := call.Value.(*ssa.Builtin); ok {
		return ir.Instr{Op: ir.Builtin, Aux: f.name(builtin.Name())}
	}
	f.noteReflection(call)
	if !call.IsInvoke() {
		return ir.Instr{Op: ir.Call}
	}
	receiver := f.typeIndex(call.Value.Type())
	method := f.intern(constKey{kind: ir.MethodConst, text: call.Method.Name(), number: int64(receiver)}, func() ir.Const {
		ref := funcRef(call.Method)
		return ir.Const{Ref: &ref, Type: f.out.Types[receiver]}
	})
	return ir.Instr{Op: ir.Invoke, Aux: int32(method.ConstIndex())}
}

func (f *funcLowerer) noteReflection(call *ssa.CallCommon) {
	callee := call.Method
	if fn := call.StaticCallee(); fn != nil {
		callee, _ = fn.Object().(*types.Func)
	}
	if callee != nil && callee.Pkg() != nil && callee.Pkg().Path() == "reflect" {
		f.fn.Reflects = f.fn.Reflects || slices.Contains([]string{"NumField", "Field", "Fields", "VisibleFields", "New", "MapKeys", "MapRange"}, callee.Name())
	}
}

func (f *funcLowerer) fieldName(owner types.Type, index int) int32 {
	return f.name(coreType(owner).(*types.Struct).Field(index).Name())
}

func (f *funcLowerer) noteAssignment(store *ssa.Store) {
	address := store.Addr
	for field, ok := address.(*ssa.FieldAddr); ok; field, ok = address.(*ssa.FieldAddr) {
		address = field.X
	}
	global, ok := address.(*ssa.Global)
	if !ok || !f.fn.Literal && (f.fn.Name == "init" || strings.HasPrefix(f.fn.Name, "init#")) {
		return
	}
	if ref := (ir.Ref{Pkg: global.Pkg.Pkg.Path(), Name: global.Name()}); !slices.Contains(f.out.Reassigned, ref) {
		f.out.Reassigned = append(f.out.Reassigned, ref)
	}
}
