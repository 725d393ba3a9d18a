package eval

import (
	"cmp"
	"maps"
	"slices"

	"github.com/tfprovidervet/tfprovidervet/internal/ir"
)

// smallDict is the size up to which searching is faster than an index.
const smallDict = 12

// Entry returns the entry with a constant key, or nil.
func (d *Dict) Entry(key Value) *Entry {
	if d.index != nil {
		if i, ok := d.index[key]; ok {
			return &d.Entries[i]
		}
		return nil
	}
	for i := range d.Entries {
		if d.Entries[i].Key == key {
			return &d.Entries[i]
		}
	}
	return nil
}

func (d *Dict) put(entry Entry) {
	if known := d.Entry(entry.Key); known != nil {
		*known = entry
		return
	}
	d.Entries = append(d.Entries, entry)
	if d.index == nil && len(d.Entries) > smallDict {
		d.index = map[Value]int{}
	}
	for i := len(d.index); d.index != nil && i < len(d.Entries); i++ {
		d.index[d.Entries[i].Key] = i
	}
}

// NewMap allocates a map of type t, which may be nil.
func (m *Machine) NewMap(t *ir.Type, dict *Dict) Map { return Map(m.allocate(t, dict)) }

// Dict returns the content of a map, whether that is known or not.
func (m *Machine) Dict(v Value) *Dict {
	switch v := v.(type) {
	case *Dict:
		return v
	case Map:
		return m.Dict(m.Content(ObjectID(v)))
	case *Choice:
		return m.Map(v, func(v Value) Value { return m.Dict(v) }).(*Dict)
	case Str:
		return m.Dict(m.NewSymbol(OpMixed, nil))
	case *Symbol:
		if p := m.cells[cellKey{part: v}]; p != nil {
			if edited := m.Content(p.Object); edited != Value(v) {
				return m.Map(edited, func(edited Value) Value { return m.dictOrUnknown(edited, v) }).(*Dict)
			}
		}
		return m.dictOrUnknown(v, v)
	}
	return new(Dict)
}

func (m *Machine) dictOrUnknown(content Value, unknown *Symbol) *Dict {
	if dict, ok := content.(*Dict); ok {
		return dict
	}
	key := m.Derive(OpKey, unknown, nil, nil)
	value := m.part(OpLookup, unknown, key, nil)
	return &Dict{Rest: &Entry{Key: key, Value: value, Present: m.Not(m.IsEmpty(unknown)), Site: unknown.Site}}
}

// editable returns the content of a map, ready to be changed in place, or nil for a nil map.
func (m *Machine) editable(v Value) *Dict {
	var id ObjectID
	switch v := v.(type) {
	case Map:
		id = ObjectID(v)
	case *Symbol:
		id = m.target(v, nil).Object
	default:
		return nil
	}
	dict := m.Dict(v)
	if dict.owner != m.generation {
		dict = m.cloneDict(dict)
		m.write(id, dict)
	}
	if l := m.outermostLoopAfter(id); l != nil && l.cut && dict.Rest == nil {
		unknown := m.NewSymbol(OpCounter, nil)
		dict.Rest = &Entry{unknown, unknown, unknown, m.Site()}
	}
	return dict
}

func (m *Machine) cloneDict(dict *Dict) *Dict {
	m.steps += len(dict.Entries) / 4
	return &Dict{Entries: slices.Clone(dict.Entries), Rest: dict.Rest, index: maps.Clone(dict.index), owner: m.generation}
}

// Insert sets an entry of a map. A key that a loop has taken from a map keeps the place where it is spelt out.
func (m *Machine) Insert(target, key, value Value) {
	site := m.Site()
	if name, ok := key.(Str); ok {
		site = cmp.Or(m.EntrySite(string(name)), site)
	}
	m.insert(target, Entry{key, value, Bool(true), site})
}

func (m *Machine) insert(target Value, entry Entry) {
	m.Split(target, func(target Value) Value {
		if dict := m.editable(target); dict != nil {
			for _, key := range Leaves(m.Narrow(entry.Key)) {
				m.insertInto(dict, Entry{key, entry.Value, m.And(entry.Present, m.selects(entry.Key, key)), entry.Site})
			}
		}
		return Nil{}
	})
}

// selects returns the condition under which v is leaf.
func (m *Machine) selects(v, leaf Value) Value {
	return m.Map(v, func(v Value) Value { return Bool(same(v, leaf)) })
}

func (m *Machine) insertInto(dict *Dict, entry Entry) {
	if !isConstant(entry.Key) {
		if dict.Rest != nil {
			key := entry.Key
			if key != dict.Rest.Key {
				key = m.NewSymbol(OpMixed, nil, dict.Rest.Key, entry.Key)
			}
			entry = Entry{key, m.Any(dict.Rest.Value, entry.Value), m.Or(entry.Present, dict.Rest.Present), dict.Rest.Site}
		}
		dict.Rest = &entry
		return
	}
	if old := dict.Entry(entry.Key); old != nil {
		entry.Value, entry.Present = m.Either(entry.Present, entry.Value, old.Value), m.Or(entry.Present, old.Present)
	}
	dict.put(entry)
}

func (m *Machine) deleteKey(target, key Value) {
	m.Split(target, func(target Value) Value {
		dict := m.editable(target)
		if dict == nil {
			return Nil{}
		}
		for i, entry := range dict.Entries {
			dict.Entries[i].Present = m.And(entry.Present, m.Not(m.Equal(entry.Key, key)))
		}
		return Nil{}
	})
}

// lookup returns the tuple of a value and whether it is there.
func (m *Machine) lookup(collection, key Value, t *ir.Type) Value {
	return m.Map(collection, func(collection Value) Value {
		return m.Map(key, func(key Value) Value {
			value, present := m.lookupOne(collection, key, t)
			return NewTuple(value, present)
		})
	})
}

func (m *Machine) lookupOne(collection, key Value, t *ir.Type) (value, present Value) {
	unknown, isUnknown := collection.(*Symbol)
	if isUnknown && (!unknown.Edited || m.Dict(collection).Entry(key) == nil) {
		if _, hashable := key.(*Symbol); !hashable && !isConstant(key) {
			key = m.NewSymbol(OpMixed, nil, m.Sources(key)...)
		}
		return m.part(OpLookup, unknown, key, t), m.part(OpHas, unknown, key, nil)
	}
	dict := m.Dict(collection)
	if entry := dict.Entry(key); entry != nil && (dict.Rest == nil || m.Truth(entry.Present) == True) {
		return m.Either(entry.Present, entry.Value, Zero(t)), entry.Present
	}
	if dict.Rest == nil && (isConstant(key) || len(dict.Entries) == 0) {
		return Zero(t), Bool(false)
	}
	if dict.Rest != nil && isConstant(key) && dict.Entry(key) == nil {
		// A map that was filled with the keys of another has no others.
		if copied, ok := dict.Rest.Key.(*Symbol); ok && copied.Op == OpKey && copied.Operand(0).Tag != nil {
			original := copied.Operand(0)
			if m.part(OpHas, original, key, nil) == Bool(false) {
				return m.part(OpLookup, original, key, t), Bool(false)
			}
			// If each value came from a map under the same key, so does this one.
			if value, ok := dict.Rest.Value.(*Symbol); ok && value.Op == OpLookup && value.Args[1] == dict.Rest.Key && value.Operand(0).Tag != nil {
				found := m.NewSymbol(OpFound, nil, m.Sources(copied)...)
				return m.Either(found, m.part(OpLookup, value.Operand(0), key, t), m.NewSymbol(OpMixed, t, found)), found
			}
		}
	}
	// Some entry, or none.
	sources := m.Sources(key)
	var values []Value
	if dict.Rest != nil {
		values, sources = append(values, dict.Rest.Value), append(sources, m.Sources(dict.Rest.Key)...)
	}
	for _, entry := range dict.Entries {
		if !isConstant(key) || entry.Key == key {
			values = append(values, entry.Value)
		}
	}
	m.steps += len(values)
	found := m.NewSymbol(OpFound, nil, sources...)
	if s, ok := key.(*Symbol); ok && s.Tag != nil && dict.Rest == nil && dict.Entry(Str("")) == nil {
		m.Domain.UsedAsKey(s)
	}
	if len(values) > maxBlurredLeaves {
		return m.NewSymbol(OpMixed, t, found), found
	}
	if slices.ContainsFunc(values, isConstant) {
		return m.NewSymbol(OpMixed, t, append(values, found)...), found
	}
	return m.Either(found, m.Any(values...), m.NewSymbol(OpMixed, t, found)), found
}
