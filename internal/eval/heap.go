package eval

import (
	"slices"

	"github.com/tfprovidervet/tfprovidervet/internal/ir"
)

// An ObjectID names a variable, or the content of a map or a slice. Later objects have larger ids.
type ObjectID int32

// An Object describes an allocation.
type Object struct {
	Type *ir.Type
	Site Site

	initial Value   // its content until it is written
	key     cellKey // set if it stands for memory that the program did not allocate here
}

// A cellKey names a package variable, or a part of an unknown value.
type cellKey struct {
	global  ir.Ref
	runtime bool
	part    *Symbol
}

// A generation tells which heap nodes, lists and dicts may still be changed in place:
// only those made since the last fork, which no other state can see.
type generation uint32

const (
	heapBits   = 3
	heapFanout = 1 << heapBits
)

// A heap maps objects to their contents. It is a trie that states share until they write.
type heap struct {
	root   *heapNode
	levels int // above the leaves
}

type heapNode struct {
	slots [heapFanout]Value
	owner generation
}

func (h heap) get(id ObjectID) Value {
	if h.root == nil || id>>(heapBits*(h.levels+1)) != 0 {
		return nil
	}
	node := h.root
	for level := h.levels; level > 0; level-- {
		child, ok := node.slots[id>>(heapBits*level)%heapFanout].(*heapNode)
		if !ok {
			return nil
		}
		node = child
	}
	return node.slots[id%heapFanout]
}

func (h *heap) set(id ObjectID, v Value, now generation) {
	for id>>(heapBits*(h.levels+1)) != 0 {
		h.grow()
	}
	h.root = h.root.writable(now)
	node := h.root
	for level := h.levels; level > 0; level-- {
		slot := &node.slots[id>>(heapBits*level)%heapFanout]
		child, _ := (*slot).(*heapNode)
		node = child.writable(now)
		*slot = node
	}
	node.slots[id%heapFanout] = v
}

func (h *heap) grow() {
	if h.root != nil {
		h.root = &heapNode{slots: [heapFanout]Value{h.root}}
	}
	h.levels++
}

func (n *heapNode) writable(now generation) *heapNode {
	switch {
	case n == nil:
		return &heapNode{owner: now}
	case n.owner == now:
		return n
	}
	return &heapNode{slots: n.slots, owner: now}
}

// Object describes an object.
func (m *Machine) Object(id ObjectID) Object { return m.objects[id] }

// NextObject returns the id that the next allocation will get.
func (m *Machine) NextObject() ObjectID { return ObjectID(len(m.objects)) }

// Content returns what an object holds on the current path.
func (m *Machine) Content(id ObjectID) Value {
	if v := m.state.heap.get(id); v != nil {
		return v
	}
	if v := m.objects[id].initial; v != nil {
		return v
	}
	return Nil{}
}

func (m *Machine) write(id ObjectID, v Value) {
	if object := &m.objects[id]; object.initial != nil {
		if object.key.part != nil {
			object.key.part.Edited = true
		}
		if i, known := slices.BinarySearch(m.writtenCells, id); !known {
			m.writtenCells = slices.Insert(m.writtenCells, i, id)
		}
	}
	m.state.heap.set(id, v, m.generation)
}

func (m *Machine) allocate(t *ir.Type, content Value) ObjectID {
	id := m.NextObject()
	m.objects = append(m.objects, Object{Type: t, Site: m.Site()})
	m.write(id, content)
	return id
}

// New allocates a variable of type t, which may be nil.
func (m *Machine) New(t *ir.Type, content Value) *Ptr { return &Ptr{Object: m.allocate(t, content)} }

// cell returns the object for memory that exists on every path from the start.
func (m *Machine) cell(key cellKey, initial func() Value) *Ptr {
	if p := m.cells[key]; p != nil {
		return p
	}
	content := initial()
	p := &Ptr{Object: m.NextObject()}
	m.objects = append(m.objects, Object{initial: content, key: key})
	m.cells[key] = p
	return p
}

func (m *Machine) global(c *ir.Const) *Ptr {
	pkg := m.Program.Package(c.Ref.Pkg)
	key := cellKey{global: *c.Ref, runtime: m.Serving && pkg != nil && slices.Contains(pkg.Reassigned, *c.Ref)}
	return m.cell(key, func() Value {
		if pkg != nil && !key.runtime {
			return Nil{}
		}
		s := m.NewSymbol(OpGlobal, c.Type, Str(c.Ref.Pkg), Str(c.Ref.Name))
		s.NonNil = pkg == nil && c.Type.IsError()
		return s
	})
}
