package eval

import (
	"math/bits"
	"slices"

	"github.com/tfprovidervet/tfprovidervet/internal/ir"
)

// runBody runs each block once for all the paths that reach it, and a loop's blocks once per round.
func (m *Machine) runBody(a *activation) {
	m.runBlock(a, 0)
	m.runBlocks(a, 1, int32(len(a.fn.Blocks)))
}

func (m *Machine) runBlocks(a *activation, from, to int32) {
	for b := from; b < to; b++ {
		if len(a.pending[b]) == 0 {
			continue
		}
		if loop := a.fn.Blocks[b].Loop; loop != nil {
			if m.overdue() {
				panic(errOverdue)
			}
			m.runLoop(a, b)
			b = loop.End - 1
			continue
		}
		m.enterBlock(a, b)
		m.runBlock(a, b)
	}
}

func (m *Machine) enterBlock(a *activation, b int32) {
	joined := m.join(a.pending[b])
	m.state = joined.state
	a.leftBy = slices.DeleteFunc(a.leftBy, func(exit loopExit) bool {
		if exit.block == b && bits.OnesCount64(uint64(exit.ways)) == len(a.pending[b]) && exit.ways != exit.join.all {
			m.state.path = m.state.path.then(Path{join: exit.join, ways: exit.ways})
		}
		return exit.block == b
	})
	a.pending[b] = a.pending[b][:0]
	copy(a.phis(b), joined.values)
}

func (a *activation) phis(b int32) []Value {
	block := &a.fn.Blocks[b]
	return a.registers[a.fn.FirstInstr()+int(block.Start):][:block.Phis]
}

func (m *Machine) runBlock(a *activation, b int32) {
	block, first := &a.fn.Blocks[b], a.fn.FirstInstr()
	m.steps, m.known.work = m.steps+int(block.End-block.Start)+m.known.work/8, m.known.work%8
	for i := int(block.Start + block.Phis); m.Alive(); i++ {
		in := &a.fn.Instrs[i]
		a.pos, a.instr = in.Pos, i
		switch in.Op {
		case ir.Jump:
			m.follow(a, block.Succs[0])
			return
		case ir.If:
			m.branch(a, b, m.operand(a, a.fn.Args(in)[0]))
			return
		case ir.Return:
			a.exits = append(a.exits, Exit{results(m.operands(a, in)), m.Site(), m.state})
			a.tellWatchers()
			return
		case ir.Panic:
			return
		case ir.Defer:
			i++
			call := &a.fn.Instrs[i]
			a.deferred = append(a.deferred, deferredCall{call, m.operands(a, call), m.state.path})
		default:
			a.registers[first+i] = m.execute(a, in)
		}
	}
}

func results(values []Value) Value {
	switch len(values) {
	case 0:
		return Nil{}
	case 1:
		return values[0]
	}
	return &Tuple{values}
}

func (m *Machine) branch(a *activation, b int32, cond Value) {
	succs := a.fn.Blocks[b].Succs
	if l := m.loop; l != nil && l.call == a && l.header == b && l.contains(succs[0].Block) != l.contains(succs[1].Block) {
		m.testLoop(l, cond, succs)
		return
	}
	if truth := m.Truth(cond); truth != Maybe {
		m.follow(a, succs[truth-True])
		return
	}
	start := m.fork()
	for i, succ := range succs {
		if m.state = start; m.Assume(cond, i == 0) {
			m.follow(a, succ)
		}
	}
}

// follow leaves the current state at the end of an edge.
func (m *Machine) follow(a *activation, edge ir.Edge) {
	target := &a.fn.Blocks[edge.Block]
	values := make([]Value, target.Phis)
	for i := range values {
		values[i] = m.operand(a, a.fn.Args(&a.fn.Instrs[int(target.Start)+i])[edge.Pred])
	}
	for l := m.loop; l != nil && l.call == a && !l.contains(edge.Block); l = l.outer {
		m.leaveLoop(l, edge.Block)
	}
	a.pending[edge.Block] = append(a.pending[edge.Block], arrival{m.state, values})
}

func (m *Machine) operands(a *activation, in *ir.Instr) []Value {
	values := make([]Value, in.Count)
	for i, operand := range a.fn.Args(in) {
		values[i] = m.operand(a, operand)
	}
	return values
}

// operand returns nil for an operand that was left out.
func (m *Machine) operand(a *activation, operand ir.Operand) Value {
	switch {
	case operand == ir.None:
		return nil
	case operand >= 0 && a.registers[operand] == nil: // only on a path that is impossible
		return m.NewSymbol(OpMixed, nil)
	case operand >= 0:
		return a.registers[operand]
	}
	index := operand.ConstIndex()
	if v := a.constants[index]; v != nil {
		return v
	}
	v, shared := m.constant(a, &a.pkg.Consts[index])
	if shared {
		a.constants[index] = v
	}
	return v
}

// constant also reports whether the value is the same in every call and task.
func (m *Machine) constant(a *activation, c *ir.Const) (v Value, shared bool) {
	switch c.Kind {
	case ir.BoolConst:
		return Bool(c.Int != 0), true
	case ir.IntConst:
		return Int(c.Int), true
	case ir.FloatConst:
		return Float(c.Float), true
	case ir.StringConst:
		return Str(c.String), true
	case ir.GlobalConst:
		return m.global(c), false
	case ir.FuncConst:
		if c.Local > 0 {
			return &Closure{Ref: *c.Ref, Body: a.pkg.Funcs[c.Local-1], Made: m.Site(), typeArgs: a.closure.typeArgs}, false
		}
		fn := m.Func(*c.Ref)
		fn.typeArgs = ir.SubstAll(c.TypeArgs, a.closure.typeArgs)
		return fn, len(c.TypeArgs) == 0
	}
	return Nil{}, true
}

func (a *activation) typeAt(index int32) *ir.Type {
	return a.pkg.Types[index].Subst(a.closure.typeArgs)
}
