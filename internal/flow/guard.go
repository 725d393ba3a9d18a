package flow

import (
	"iter"
	"regexp"
	"slices"
	"sync"

	"github.com/tfprovidervet/tfprovidervet/internal/eval"
	"github.com/tfprovidervet/tfprovidervet/provider"
)

// A guard is reached by any of its paths.
type guard struct {
	paths   []*eval.Path
	origins *origins
}

func (g guard) Allows(scenario provider.Scenario) bool {
	return g.origins.walker.Allows(g.paths, func(atom *eval.Symbol) eval.Truth {
		if atom.Op == eval.OpIsNil && atom.Operand(0) != nil {
			if _, ok := atom.Operand(0).Tag.(NilTag); ok {
				return eval.True
			}
		}
		// What a scenario says of an element, it says of one that is there.
		if elem, ok := asksForElement(atom); ok && scenario(emptinessOf(elem)) == provider.No {
			return eval.True
		}
		if flag := scenario(g.origins.condition(atom)); flag != provider.Unknown {
			return eval.TruthOf(flag == provider.Yes)
		}
		return eval.Maybe
	})
}

// asksForElement recognises "i < len(list)" in the body of a loop, for a list of objects, and returns the element.
func asksForElement(atom *eval.Symbol) (elem provider.Input, ok bool) {
	if atom.Op != eval.OpLess {
		return elem, false
	}
	position, length := atom.Operand(0), atom.Operand(1)
	if position.Op != eval.OpCounter || length == nil || length.Op != eval.OpLen {
		return elem, false
	}
	list, ok := InputOf(length.Args[0])
	if !ok || list.Attribute.Elem == nil || list.Attribute.Elem.Type != provider.Object {
		return elem, false
	}
	return provider.Input{Attribute: list.Attribute.Elem, Source: list.Source}, true
}

func emptinessOf(in provider.Input) *provider.Condition {
	return &provider.Condition{Kind: provider.IsEmpty, Input: in, Value: &provider.Value{Input: in, Inputs: []provider.Input{in}}}
}

func (g guard) Tests() []provider.Test { return g.tests(anyCondition) }

func (g guard) InputTests() []provider.Test { return g.tests(asksAboutInput) }

func anyCondition(*eval.Symbol) bool { return true }

func asksAboutInput(atom *eval.Symbol) bool {
	var c provider.Condition
	if subject := subjectOf(atom); atom.Tag != nil || subject != nil && subject.Tag != nil {
		classify(&c, atom)
	}
	return c.Input.Attribute != nil
}

func (g guard) tests(wanted func(*eval.Symbol) bool) []provider.Test {
	var tests []provider.Test
	g.origins.walker.Conditions(g.paths, func(atom *eval.Symbol, truth, direct bool) bool {
		if wanted(atom) {
			tests = append(tests, provider.Test{Condition: g.origins.condition(atom), Truth: truth, Direct: direct && len(g.paths) == 1})
		}
		return true
	})
	return tests
}

func (g guard) Matching(match func(*provider.Condition) bool, limit int) (found []*provider.Condition) {
	g.origins.walker.Conditions(g.paths, func(atom *eval.Symbol, _, _ bool) bool {
		if c := g.origins.condition(atom); match(c) {
			found = appendNew(found, c)
		}
		return len(found) < limit
	})
	return found
}

func (g guard) Direct() iter.Seq[provider.Test] {
	return func(yield func(provider.Test) bool) {
		if len(g.paths) != 1 {
			return
		}
		for atom, truth := range g.paths[0].Assumed() {
			if !yield(provider.Test{Condition: g.origins.condition(atom), Truth: truth, Direct: true}) {
				return
			}
		}
	}
}

// lazyConditions describes each of the wanted atoms once, if a rule ever asks.
func (o *origins) lazyConditions(atoms []*eval.Symbol, wanted func(*eval.Symbol) bool) func() []*provider.Condition {
	return sync.OnceValue(func() (conditions []*provider.Condition) {
		seen := map[*eval.Symbol]bool{}
		for _, atom := range atoms {
			if wanted(atom) && !seen[atom] {
				seen[atom], conditions = true, append(conditions, o.condition(atom))
			}
		}
		return conditions
	})
}

func (o *origins) condition(atom *eval.Symbol) *provider.Condition {
	o.mu.Lock()
	defer o.mu.Unlock()
	c := o.conditions[atom]
	if c == nil {
		c = &provider.Condition{Value: o.value(atom), Site: o.sites.Site(atom.Site), AsksType: asksType(atom)}
		c.Excuses = atom.Tag == skippedTag{} || atom.Op == eval.OpIsNil && o.reworded[atom.Operand(0)]
		classify(c, atom)
		o.conditions[atom] = c
	}
	return c
}

func classify(c *provider.Condition, atom *eval.Symbol) {
	switch tag := atom.Tag.(type) {
	case ConditionTag:
		c.Kind, c.Input = tag.Kind, tag.Input
		return
	case InputTag:
		c.Kind, c.Input = provider.IsTrue, tag.Input
		return
	}
	if atom.Marks&Remote != 0 && saysNotFound(atom) {
		c.Kind = provider.NotFound
		return
	}
	subject := subjectOf(atom)
	if subject == nil {
		return
	}
	tag, _ := InputOf(subject)
	switch atom.Op {
	case eval.OpIsNil:
		if c.Kind, c.Input = provider.IsNull, tag.Input; subject.Type != nil && subject.Type.IsError() {
			c.Kind = provider.Succeeded
		}
	case eval.OpIsEmpty:
		if c.Kind, c.Input = provider.IsEmpty, tag.Input; subject.Tag == (IDTag{}) {
			c.Kind = provider.IsNewResource
		}
	case eval.OpFound:
		c.Kind = provider.IsAKey
	case eval.OpEqual:
		if text, ok := ConstantText(atom.Args[1]); ok {
			c.Kind, c.Input, c.Text = provider.Equals, tag.Input, text
		} else if other, ok := InputOf(atom.Args[1]); ok && other.Attribute == tag.Attribute && other.Source != tag.Source {
			c.Kind, c.Input = provider.IsUnchanged, provider.Input{Attribute: tag.Attribute, Source: provider.Planned}
		}
	}
}

// subjectOf returns what a condition asks about. To ask whether a string is blank is to ask whether it is empty.
func subjectOf(atom *eval.Symbol) *eval.Symbol {
	subject := atom.Operand(0)
	if atom.Op == eval.OpIsEmpty && subject != nil && subject.Op == eval.OpCall && subject.Call.String() == "strings.TrimSpace" {
		if text, ok := subject.Call.Arg(0).(*eval.Symbol); ok && text.Tag != nil {
			return text
		}
	}
	return subject
}

func asksType(atom *eval.Symbol) bool {
	subject := atom.Operand(0)
	return atom.Op == eval.OpIsType || subject != nil && subject.Type != nil && subject.Type.Pkg == "reflect" && subject.Type.Name == "Kind"
}

var notFound = regexp.MustCompile(`(?i)not[ _-]?(be )?found|(^|\D)(404|410)(\D|$)|(not|n't)[ _-]?exist|no[ _]?such|gone$|norows|(could|can)(n't| ?not) find|unable to find`)

// saysNotFound recognises the words and status codes by which APIs say that an object does not exist.
func saysNotFound(s *eval.Symbol) bool {
	operands := s.Args
	switch s.Op {
	case eval.OpCall:
		if notFound.MatchString(s.Call.Name) {
			return true
		}
		operands = s.Call.Args
	case eval.OpResult:
		return saysNotFound(s.Operand(0))
	case eval.OpEqual, eval.OpIsType:
	default:
		return false
	}
	return slices.ContainsFunc(operands, func(operand eval.Value) bool {
		operand = eval.Unbox(operand)
		if named, ok := operand.(*eval.Symbol); ok && named.Op == eval.OpGlobal {
			operand = named.Args[1]
		} else if ok && named.Op == eval.OpCall && named.NonNil && len(named.Call.Args) > 0 {
			operand = named.Call.Args[0] // the text of a sentinel error
		}
		text, _ := ConstantText(operand)
		return notFound.MatchString(text)
	})
}
