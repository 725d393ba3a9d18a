package problem

import (
	"maps"
	"slices"

	"github.com/tfprovidervet/tfprovidervet/provider"
)

// A plannedChange is one resource of a plan, from any of the forms that a plan is shown in.
type plannedChange struct {
	// template has the kind, the line and the resource.
	template      Problem
	before, after *value
	// forcing are the paths that force a replacement.
	forcing [][]string
	found   []Problem
}

func (r *reader) newChange(resource Address) *plannedChange {
	return &plannedChange{
		template: Problem{Kind: PlanNotEmpty, Line: r.line, Resource: resource, Phases: []provider.Phase{provider.Read}},
		before:   newObject(), after: newObject(),
	}
}

func newObject() *value { return &value{kind: object, fields: map[string]*value{}} }

// addChange reports the differences that can be the cause of the others.
func (r *reader) addChange(c *plannedChange) {
	c.compare(nil, 0, c.before, c.after)
	for _, follows := range []func(Problem) bool{
		func(p Problem) bool { return !p.Replaces },
		func(p Problem) bool { return p.Change == BecameUnknown },
		// The Plugin SDK shows these beside any real change in a block.
		func(p Problem) bool { return (p.Change == NullToEmpty || p.Change == EmptyToNull) && len(p.Path) > 1 },
	} {
		if causes := slices.DeleteFunc(slices.Clone(c.found), follows); len(causes) > 0 {
			c.found = causes
		}
	}
	if len(c.found) == 0 && c.template.Resource != (Address{}) {
		r.add(c.template)
	}
	for _, p := range c.found {
		r.add(p)
	}
}

// compare notes where the state, which the provider wrote, differs from the plan, which follows the configuration.
func (c *plannedChange) compare(path []string, inList int, state, plan *value) {
	if state.String() == plan.String() || len(c.found) >= maxRemembered {
		return
	}
	p := c.template
	p.Path, p.List = slices.Clone(path), inList
	switch {
	case state.is(object) && plan.is(object):
		for _, name := range fieldNames(state, plan) {
			c.compare(append(path, name), inList, state.fields[name], plan.fields[name])
		}
		return
	case !state.is(list) || !plan.is(list):
		p.compare(plan, state)
	case isReordered(state.items, plan.items):
		p.Change = Reordered
	case len(state.items) != len(plan.items):
		p.Change = changeOfLength(len(plan.items), len(state.items))
	default:
		removed, added := without(state.items, plan.items), without(plan.items, state.items)
		for i := range removed {
			c.compare(path, len(path), removed[i], added[i])
		}
		return
	}
	p.Replaces = slices.ContainsFunc(c.forcing, func(forcing []string) bool {
		shared := min(len(forcing), len(path))
		return slices.Equal(forcing[:shared], path[:shared])
	})
	c.found = append(c.found, p)
}

func fieldNames(objects ...*value) []string {
	names := map[string]*value{}
	for _, v := range objects {
		if v != nil {
			maps.Copy(names, v.fields)
		}
	}
	return slices.Sorted(maps.Keys(names))
}

// without returns the items that others does not have, counting repeats.
func without(items, others []*value) []*value {
	counts := map[string]int{}
	for _, other := range others {
		counts[other.String()]++
	}
	return slices.DeleteFunc(slices.Clone(items), func(item *value) bool {
		key := item.String()
		counts[key]--
		return counts[key] >= 0
	})
}

// isReordered reports whether two lists that differ have the same elements. A plan shows blocks
// by position and leaves their computed fields unknown, so those are compared field by field.
func isReordered(state, plan []*value) bool {
	const maxCells = 1 << 20
	names := fieldNames(slices.Concat(state, plan)...)
	switch {
	case len(state) != len(plan):
		return false
	case len(without(state, plan)) == 0:
		return true
	case len(names)*len(state) > maxCells:
		return false
	}
	moved := false
	for _, name := range names {
		was, now := column(state, name), column(plan, name)
		if slices.ContainsFunc(now, func(v *value) bool { return v.is(unknown) }) {
			continue
		}
		if len(without(was, now)) > 0 {
			return false
		}
		moved = moved || !slices.EqualFunc(was, now, func(a, b *value) bool { return a.String() == b.String() })
	}
	return moved
}

// column returns one field of each element, with null for a zero.
func column(elements []*value, name string) []*value {
	cells := make([]*value, len(elements))
	for i, element := range elements {
		if element != nil && !element.fields[name].isZero() {
			cells[i] = element.fields[name]
		}
	}
	return cells
}
