package lower

import (
	"go/token"
	"slices"

	"golang.org/x/tools/go/ssa"
)

// A layout orders the blocks of a function so that each loop is contiguous
// and every edge leads forward, except to a loop's header.
type layout struct {
	order    []*ssa.BasicBlock
	position []int32 // by block index; -1 for the recover block
	loopEnd  []int32 // by block index; 0 unless the block is a header
}

// layOut fails for the irreducible control flow that goto can make.
func layOut(fn *ssa.Function) (*layout, bool) {
	l := &layout{position: slices.Repeat([]int32{-1}, len(fn.Blocks)), loopEnd: make([]int32, len(fn.Blocks))}
	l.place(reversePostorder(fn))
	for _, block := range l.order {
		for _, succ := range block.Succs {
			if l.position[succ.Index] <= l.position[block.Index] && !succ.Dominates(block) {
				return nil, false
			}
		}
	}
	return l, true
}

func (l *layout) place(blocks []*ssa.BasicBlock) {
	for i, block := range blocks {
		if l.position[block.Index] >= 0 {
			continue
		}
		l.position[block.Index] = int32(len(l.order))
		l.order = append(l.order, block)
		if body := naturalLoop(block); body != nil {
			var inside []*ssa.BasicBlock
			for j := i + 1; j < len(blocks) && len(inside) < len(body)-1; j++ {
				if body[blocks[j]] {
					inside = append(inside, blocks[j])
				}
			}
			l.place(inside)
			l.loopEnd[block.Index] = int32(len(l.order))
		}
	}
}

// naturalLoop returns the blocks of the loop that header starts, or nil.
func naturalLoop(header *ssa.BasicBlock) map[*ssa.BasicBlock]bool {
	var work []*ssa.BasicBlock
	for _, pred := range header.Preds {
		if header.Dominates(pred) {
			work = append(work, pred)
		}
	}
	if work == nil {
		return nil
	}
	body := map[*ssa.BasicBlock]bool{header: true}
	for len(work) > 0 {
		block := work[len(work)-1]
		work = work[:len(work)-1]
		if !body[block] {
			body[block] = true
			work = append(work, block.Preds...)
		}
	}
	return body
}

// reversePostorder visits successors last to first, so that the result follows the source.
func reversePostorder(fn *ssa.Function) []*ssa.BasicBlock {
	seen := make([]bool, len(fn.Blocks))
	order := make([]*ssa.BasicBlock, 0, len(fn.Blocks))
	var visit func(*ssa.BasicBlock)
	visit = func(block *ssa.BasicBlock) {
		seen[block.Index] = true
		for _, succ := range slices.Backward(block.Succs) {
			if !seen[succ.Index] {
				visit(succ)
			}
		}
		order = append(order, block)
	}
	visit(fn.Blocks[0])
	slices.Reverse(order)
	return order
}

// liveOut returns the values that the loop of header defines and later code uses.
func (l *layout) liveOut(header *ssa.BasicBlock) []ssa.Value {
	start, end := l.position[header.Index], l.loopEnd[header.Index]
	outside := func(user ssa.Instruction) bool {
		at := l.position[user.Block().Index]
		return at < start || at >= end
	}
	var live []ssa.Value
	for _, block := range l.order[start:end] {
		for _, instr := range block.Instrs {
			if v, ok := instr.(ssa.Value); ok && slices.ContainsFunc(*v.Referrers(), outside) {
				live = append(live, v)
			}
		}
	}
	return live
}

// walkedCollection returns x for the loops "range x" and "i < len(x)", or nil.
func walkedCollection(header *ssa.BasicBlock) ssa.Value {
	branch, ok := header.Instrs[len(header.Instrs)-1].(*ssa.If)
	if !ok {
		return nil
	}
	switch test := branch.Cond.(type) {
	case *ssa.Extract:
		if next, ok := test.Tuple.(*ssa.Next); ok {
			return next.Iter.(*ssa.Range).X
		}
	case *ssa.BinOp:
		if call, ok := test.Y.(*ssa.Call); ok && test.Op == token.LSS {
			if builtin, ok := call.Call.Value.(*ssa.Builtin); ok && builtin.Name() == "len" {
				return call.Call.Args[0]
			}
		}
	}
	return nil
}
