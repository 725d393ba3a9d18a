package framework

import (
	"slices"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/internal/eval"
	"github.com/tfprovidervet/tfprovidervet/provider"
)

// A pathTag marks a path.Path or a path.Expression.
type pathTag struct {
	relative bool // it starts at the attribute that a validator or a modifier is attached to
	steps    []pathStep
}

func (*pathTag) IsTag() {}

type pathStep struct {
	kind stepKind
	name string
	site eval.Site
}

type stepKind uint8

const (
	toName stepKind = iota
	toElement
	toParent
	toUnknown
)

func pathOf(v eval.Value) *pathTag {
	if s, ok := v.(*eval.Symbol); ok {
		path, _ := s.Tag.(*pathTag)
		return path
	}
	return nil
}

func (d *domain) pathCall(c *eval.Call) eval.Value {
	m := d.M
	extend := func(from *pathTag, steps ...pathStep) eval.Value {
		return m.Given(&pathTag{from.relative, slices.Concat(from.steps, steps)}, 0)
	}
	named := func(from *pathTag, name eval.Value) eval.Value {
		return m.Map(name, func(name eval.Value) eval.Value {
			if text, ok := name.(eval.Str); ok {
				return extend(from, pathStep{toName, string(text), c.Site})
			}
			return extend(from, pathStep{kind: toUnknown})
		})
	}
	switch c.Name {
	case "Root", "MatchRoot":
		return named(new(pathTag), c.Arg(0))
	case "Empty", "MatchRelative":
		return extend(&pathTag{relative: c.Name == "MatchRelative"})
	}
	return m.Map(c.Arg(0), func(self eval.Value) eval.Value {
		path, other := pathOf(self), pathOf(c.Arg(1))
		switch {
		case path == nil:
		case c.Name == "AtName":
			return named(path, c.Arg(1))
		case c.Name == "AtParent", c.Name == "ParentPath":
			return extend(path, pathStep{kind: toParent})
		case strings.HasPrefix(c.Name, "At"):
			return extend(path, pathStep{kind: toElement})
		case c.Name == "Copy", c.Name == "Expression", c.Name == "Resolve":
			return self
		case c.Name == "Merge" && other != nil && other.relative:
			return extend(path, other.steps...)
		case c.Name == "Merge" && other != nil:
			return c.Arg(1)
		}
		return m.Pure(c)
	})
}

// resolve records an access through a path, and returns what the path leads to, or nil.
func (d *domain) resolve(v eval.Value, root *provider.Attribute, access provider.Access) *provider.Attribute {
	path, at := pathOf(v), root
	if path != nil && path.relative {
		at = d.Callback.Subject
	}
	if path == nil || at == nil {
		d.loseTrack(access)
		return nil
	}
	var names []string
	for _, step := range resolved(path.steps) {
		switch {
		case step.kind == toParent && !at.IsRoot():
			at = at.Parent
		case step.kind == toElement && at.Elem != nil:
			at = at.Elem
		case step.kind == toName && at.Field(step.name) != nil:
			at, names = at.Field(step.name), append(names, step.name)
		case step.kind == toName && at.Open == nil && at.Type != provider.UnknownType && at.Type != provider.Dynamic:
			access.Step, access.Key = d.StepAt(step.site), strings.Join(append(names, step.name), ".")
			access.Input, access.Missing = provider.Input{}, &provider.Missing{Name: step.name, In: at}
			d.Record(access)
			return nil
		default:
			d.loseTrack(access)
			return nil
		}
	}
	// It is placed where a missing name would be, which shows that a shared probe finds the name in some schema.
	if last := len(path.steps) - 1; last >= 0 && access.Method == "GetAttribute" {
		access.Step = d.StepAt(path.steps[last].site)
	}
	access.Key, access.Input.Attribute = strings.Join(names, "."), at
	d.Record(access)
	return at
}

// resolved cancels each step to a parent against the step before it, as the framework does before it looks at the schema.
func resolved(steps []pathStep) (left []pathStep) {
	for _, step := range steps {
		if last := len(left) - 1; step.kind == toParent && last >= 0 && left[last].kind != toParent {
			left = left[:last]
		} else {
			left = append(left, step)
		}
	}
	return left
}

func (d *domain) loseTrack(access provider.Access) {
	switch reason := "the path given to " + access.Method + " is not known"; access.Kind {
	case provider.Reads:
		d.LoseReads(reason)
	case provider.Sets:
		d.LoseWrites(reason)
	}
}
