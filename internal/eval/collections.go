package eval

import "strings"

func (m *Machine) mapsPackage(c *Call) Value {
	switch c.Name {
	case "Clone", "All":
		return m.NewMap(c.Result, m.cloneDict(m.Dict(c.Arg(0))))
	case "Copy":
		m.copyEntries(c.Arg(0), c.Arg(1))
		return Nil{}
	case "Insert":
		m.Call(c.Arg(1), sink{c.Arg(0)})
		return Nil{}
	case "Collect":
		all := m.NewMap(c.Result, new(Dict))
		m.Call(c.Arg(0), sink{all})
		return all
	case "DeleteFunc":
		m.yieldEntries(c.Arg(0), func(entry Entry) Value {
			m.When(m.Call(c.Arg(1), entry.Key, entry.Value), func() Value { m.deleteKey(c.Arg(0), entry.Key); return Nil{} }, Nil{})
			return Bool(true)
		})
		return Nil{}
	case "Keys":
		return m.listEntries(c, func(entry *Entry) Value { return entry.Key })
	case "Values":
		return m.listEntries(c, func(entry *Entry) Value { return entry.Value })
	}
	return nil
}

func (m *Machine) copyEntries(target, source Value) {
	dict := m.cloneDict(m.Dict(source))
	for _, entry := range dict.Entries {
		m.insert(target, entry)
	}
	if dict.Rest != nil {
		m.insert(target, *dict.Rest)
	}
}

func (m *Machine) listEntries(c *Call, part func(*Entry) Value) Value {
	dict, list := m.Dict(c.Arg(0)), new(List)
	if dict.Rest != nil || len(dict.Entries) > 1 {
		list.Order = &Order{Over: c.Arg(0), Random: true, Site: c.Site}
	}
	var unsure []Value
	for _, entry := range dict.Entries {
		switch m.Truth(entry.Present) {
		case True:
			list.Elems = append(list.Elems, part(&entry))
		case Maybe:
			unsure = append(unsure, part(&entry))
		}
	}
	if dict.Rest != nil {
		unsure = append(unsure, part(dict.Rest))
	}
	if unsure != nil {
		list.Len, list.Rest = m.Len(c.Arg(0)), m.Any(unsure...)
	}
	return m.NewSlice(c.Result, list)
}

func (m *Machine) slicesPackage(c *Call) Value {
	clone := func(v Value) Value { return m.Append(Nil{}, m.collected(v), c.Result) }
	switch name := c.Name; {
	case strings.HasPrefix(name, "Sorted"):
		sorted := clone(c.Arg(0))
		m.markSorted(sorted, m.drawsOnMore(sorted, c.Arg(1)))
		return sorted
	case strings.HasPrefix(name, "Sort"), c.Pkg == "sort" && !strings.Contains(name, "Sorted") && !strings.HasPrefix(name, "Search"):
		m.markSorted(c.Arg(0), m.drawsOnMore(c.Arg(0), c.Arg(1)))
		return c.Arg(0)
	case name == "Clone", name == "Collect", name == "Values", name == "Clip", name == "Grow":
		return clone(c.Arg(0))
	case name == "AppendSeq":
		return m.Append(c.Arg(0), m.collected(c.Arg(1)), c.Result)
	case name == "All", name == "Backward":
		return m.indexed(c.Arg(0), name == "Backward")
	case name == "Concat":
		var out Value = Nil{}
		for _, part := range m.List(c.Arg(0)).Items() {
			out = m.Append(out, part, c.Result)
		}
		return out
	case name == "Contains":
		list := m.List(c.Arg(0))
		if list.Len != nil || len(list.Elems) > maxBlurredLeaves && !isConstant(c.Arg(1)) {
			return m.Pure(c)
		}
		var found Value = Bool(false)
		for _, elem := range list.Elems {
			found = m.Or(found, m.Equal(elem, c.Arg(1)))
		}
		return found
	}
	return nil
}
