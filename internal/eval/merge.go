package eval

import "slices"

// A state is the memory and the assumptions on one path. Its path is nil once that has ended.
type state struct {
	heap heap
	path *Path
}

// An arrival is a state that waits at a join, with the values that it brings.
type arrival struct {
	state  state
	values []Value
}

// fork returns the current state, to be continued more than once.
func (m *Machine) fork() state {
	m.generation++
	return m.state
}

// Alive reports whether the current path goes on.
func (m *Machine) Alive() bool { return m.state.path != nil }

func (m *Machine) arrive(arrivals []arrival, result Value) []arrival {
	if !m.Alive() {
		return arrivals
	}
	return append(arrivals, arrival{m.state, []Value{result}})
}

func (m *Machine) joinResults(arrivals []arrival) Value {
	if len(arrivals) == 0 {
		m.state.path = nil
		return Nil{}
	}
	joined := m.join(arrivals)
	m.state = joined.state
	return joined.values[0]
}

func (m *Machine) join(arrivals []arrival) arrival {
	for len(arrivals) > maxWays {
		var groups []arrival
		for group := range slices.Chunk(arrivals, maxWays) {
			groups = append(groups, m.join(group))
		}
		arrivals = groups
	}
	if len(arrivals) == 1 {
		return arrivals[0]
	}
	tips := make([]*Path, len(arrivals))
	for i, a := range arrivals {
		tips[i] = a.state.path
	}
	// The exits of a loop are joined for its registers, and usually again at the next block.
	if m.lastJoin == nil || !slices.Equal(m.lastJoin.tips, tips) {
		m.lastJoin = newJoin(tips)
	}
	join := m.lastJoin
	before := m.state
	m.state.path = join.base
	after := m.narrowed(join, join.after())
	out := arrival{state{m.mergeHeaps(join, arrivals), after}, make([]Value, len(arrivals[0].values))}
	for i := range out.values {
		out.values[i] = m.mergeBy(join, func(way int) Value { return arrivals[way].values[i] })
	}
	m.state = before
	return out
}

func (m *Machine) mergeHeaps(join *Join, arrivals []arrival) heap {
	levels := 0
	for _, a := range arrivals {
		levels = max(levels, a.state.heap.levels)
	}
	roots := make([]*heapNode, len(arrivals))
	for i, a := range arrivals {
		for a.state.heap.levels < levels {
			a.state.heap.grow()
		}
		roots[i] = a.state.heap.root
	}
	return heap{m.mergeNodes(join, roots, levels, 0), levels}
}

func (m *Machine) mergeNodes(join *Join, nodes []*heapNode, level int, prefix ObjectID) *heapNode {
	if only, ok := onlyNode(nodes); ok && (only == nil || !slices.Contains(nodes, nil) || !m.hasCellsIn(prefix, level)) {
		return only
	}
	m.steps += len(nodes)
	out := &heapNode{owner: m.generation}
	children := make([]*heapNode, len(nodes))
	for slot := range heapFanout {
		id := prefix<<heapBits | ObjectID(slot)
		if int(id)<<(heapBits*level) >= len(m.objects) {
			break
		}
		if level == 0 {
			// An object that a way lacks was not allocated on it, unless it has an initial content.
			out.slots[slot] = m.mergeBy(join, func(way int) Value {
				if nodes[way] == nil || nodes[way].slots[slot] == nil {
					return m.objects[id].initial
				}
				return nodes[way].slots[slot]
			})
			continue
		}
		for way, node := range nodes {
			children[way] = nil
			if node != nil {
				children[way], _ = node.slots[slot].(*heapNode)
			}
		}
		if child := m.mergeNodes(join, children, level-1, id); child != nil {
			out.slots[slot] = child
		}
	}
	return out
}

// onlyNode returns the one distinct node among those that are not nil.
func onlyNode(nodes []*heapNode) (only *heapNode, ok bool) {
	for _, node := range nodes {
		if node != nil && only != nil && node != only {
			return nil, false
		}
		if node != nil {
			only = node
		}
	}
	return only, true
}

// hasCellsIn reports whether an object with an initial content was written in the range of one heap node.
func (m *Machine) hasCellsIn(prefix ObjectID, level int) bool {
	shift := heapBits * (level + 1)
	i, _ := slices.BinarySearch(m.writtenCells, prefix<<shift)
	return i < len(m.writtenCells) && m.writtenCells[i]>>shift == prefix
}

// mergeBy merges the values that the ways into join bring. A way may bring nil, which is skipped.
func (m *Machine) mergeBy(join *Join, valueOn func(way int) Value) Value {
	var space [4]alt
	alts := space[:0]
	for way := range join.all.all() {
		if v := valueOn(way); v != nil {
			alts = addAlt(alts, alt{1 << way, v})
		}
	}
	return m.mergeDistinct(join, alts)
}

// mergeDistinct returns nil if there are no alternatives. It does not keep alts, which may be on the stack.
func (m *Machine) mergeDistinct(join *Join, alts []alt) Value {
	switch len(alts) {
	case 0:
		return nil
	case 1:
		return alts[0].value
	}
	return m.merge(join, slices.Clone(alts))
}

func addAlt(alts []alt, next alt) []alt {
	for i := range alts {
		if same(alts[i].value, next.value) || isZero(alts[i].value) && isZero(next.value) {
			alts[i].ways |= next.ways
			return alts
		}
	}
	return append(alts, next)
}

// merge combines alternatives. Containers merge part by part, so that choices stay small. It reuses alts.
func (m *Machine) merge(join *Join, alts []alt) Value {
	distinct := alts[:0]
	for _, a := range alts {
		distinct = addAlt(distinct, a)
	}
	if alts = distinct; len(alts) == 1 {
		return alts[0].value
	}
	m.steps += len(alts)
	if merged := m.mergeContainers(join, alts); merged != nil {
		return merged
	}
	choice := &Choice{join: join, alts: alts}
	for _, a := range alts {
		choice.leaves += leafCount(a.value)
	}
	if choice.leaves > maxLeaves {
		choice.leaves = 0
		for i, a := range alts {
			alts[i].value = m.blur(a.value)
			choice.leaves += leafCount(alts[i].value)
		}
	}
	return choice
}

// blur forgets the conditions inside a choice that has grown too large, and if need be its values too.
func (m *Machine) blur(v Value) Value {
	if boxed, ok := v.(*Iface); ok {
		return &Iface{boxed.Type, m.blur(boxed.Value)}
	}
	choice, ok := v.(*Choice)
	if !ok || choice.leaves <= maxExactLeaves {
		return v
	}
	leaves := Leaves(v)
	nonNil := m.IsNil(v) == Bool(false)
	known := slices.ContainsFunc(leaves, func(leaf Value) bool { _, unknown := leaf.(*Symbol); return !unknown })
	if len(leaves) <= maxBlurredLeaves && (known || !nonNil) {
		for i, leaf := range leaves {
			leaves[i] = m.blur(leaf)
		}
		return m.Any(leaves...)
	}
	mixed := m.NewSymbol(OpMixed, nil, leaves...)
	mixed.NonNil = nonNil
	return mixed
}
