package sdk

import (
	"slices"

	"github.com/tfprovidervet/tfprovidervet/internal/eval"
)

// setItems is the one field of a set that the provider builds or adds to.
const setItems = "items"

// setCall answers the functions and methods of schema.Set that hand on its elements, and returns nil for others.
func (d *domain) setCall(c *eval.Call) eval.Value {
	m := d.M
	if c.Name == "NewSet" {
		return d.newSet(c.Arg(1))
	}
	switch own := d.itemsOf(c.Arg(0)); c.Name {
	case "List":
		return own
	case "Len":
		return m.Len(own)
	case "CopySet":
		return d.newSet(own)
	case "Add":
		m.Store(m.FieldAddr(c.Arg(0), setItems, nil), m.Append(own, m.NewSlice(nil, &eval.List{Elems: c.Args[1:]}), nil))
		return eval.Nil{}
	case "Difference", "Intersection", "Union":
		items := m.List(own).Items()
		if c.Name != "Difference" {
			items = slices.Concat(items, m.List(d.itemsOf(c.Arg(1))).Items())
		}
		return d.newSet(m.NewSlice(nil, &eval.List{Len: m.Derive(eval.OpLen, m.Pure(c), nil, nil), Rest: m.Any(items...)}))
	}
	return nil
}

func (d *domain) newSet(items eval.Value) eval.Value {
	return d.M.New(nil, &eval.Struct{Slots: []eval.Slot{{Name: setItems, Value: items}}})
}

// itemsOf returns the elements of a set. An unknown one stands for its own, until something is added to it.
func (d *domain) itemsOf(set eval.Value) eval.Value {
	m := d.M
	return m.Map(set, func(set eval.Value) eval.Value {
		if p, ok := set.(*eval.Ptr); ok {
			return m.Load(p.Field(setItems), nil)
		}
		if s, ok := set.(*eval.Symbol); !ok || !s.Edited {
			return set
		}
		return m.Map(m.Load(set, nil), func(content eval.Value) eval.Value {
			if added := slotOf(content, setItems); added != nil {
				return added.Value
			}
			return set
		})
	})
}
