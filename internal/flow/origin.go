package flow

import (
	"iter"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/tfprovidervet/tfprovidervet/internal/eval"
	"github.com/tfprovidervet/tfprovidervet/internal/ir"
	"github.com/tfprovidervet/tfprovidervet/provider"
)

// maxOriginSymbols bounds the search for where one value came from.
const maxOriginSymbols = 256

// origins describes symbols on demand. Rules ask concurrently, long after the callback has run.
type origins struct {
	walker     *eval.Walker
	sites      *Sites
	mu         sync.Mutex
	values     map[*eval.Symbol]*provider.Value
	conditions map[*eval.Symbol]*provider.Condition
	reworded   map[*eval.Symbol]bool // errors that unknown code made of a failure
}

func newOrigins(walker *eval.Walker) *origins {
	return &origins{
		walker: walker, sites: NewSites(),
		values: map[*eval.Symbol]*provider.Value{}, conditions: map[*eval.Symbol]*provider.Condition{}, reworded: map[*eval.Symbol]bool{},
	}
}

// A callTag marks the result of a call of the remote API.
type callTag struct {
	call    *provider.Call
	failure *eval.Ptr // holds the diagnostic that was made for its error
}

func (callTag) IsTag() {}

// Describe says where v came from, with everything that it holds.
func (r *Recorder) Describe(v eval.Value) *provider.Value {
	v = eval.Unbox(r.M.Narrow(v))
	if constant := Constant(r.M, v); constant != nil {
		return constant
	}
	if s, ok := v.(*eval.Symbol); ok && !s.Edited {
		return r.origins.value(s)
	}
	sources := r.M.Sources(v)
	out := trace(sources)
	out.Zero = len(sources) == 0 && r.M.IsEmpty(v) == eval.Bool(true)
	return out
}

// Constant describes a constant, and returns nil for anything else.
func Constant(m *eval.Machine, v eval.Value) *provider.Value {
	text, ok := ConstantText(v)
	if !ok {
		return nil
	}
	return &provider.Value{Constant: true, Text: text, Zero: m.IsEmpty(v) == eval.Bool(true)}
}

// ConstantText spells a constant.
func ConstantText(v eval.Value) (string, bool) {
	switch v := v.(type) {
	case eval.Nil:
		return "", true
	case eval.Str:
		return string(v), true
	case eval.Bool:
		return strconv.FormatBool(bool(v)), true
	case eval.Int:
		return strconv.FormatInt(int64(v), 10), true
	case eval.Float:
		return strconv.FormatFloat(float64(v), 'g', -1, 64), true
	}
	return "", false
}

func (o *origins) value(s *eval.Symbol) *provider.Value {
	out := o.values[s]
	if out == nil {
		out = trace([]eval.Value{s})
		if tag, ok := s.Tag.(InputTag); ok {
			out.Input = tag.Input
		}
		o.values[s] = out
	}
	return out
}

func trace(from []eval.Value) *provider.Value {
	t := &tracer{out: new(provider.Value)}
	for _, v := range from {
		t.visit(v)
	}
	return t.out
}

type tracer struct {
	out  *provider.Value
	seen [maxOriginSymbols]*eval.Symbol
	met  int
}

func (t *tracer) visit(v eval.Value) {
	switch v := v.(type) {
	case *eval.Iface:
		t.visit(v.Value)
	case *eval.Choice:
		for _, leaf := range eval.Leaves(v) {
			t.visit(leaf)
		}
	case *eval.Symbol:
		if t.met == len(t.seen) {
			t.out.Opaque = true
		} else if !slices.Contains(t.seen[:t.met], v) {
			t.seen[t.met] = v
			t.met++
			t.symbol(v)
		}
	}
}

func (t *tracer) symbol(s *eval.Symbol) {
	out := t.out
	switch tag := s.Tag.(type) {
	case InputTag:
		out.Inputs = appendNew(out.Inputs, tag.Input)
		return
	case callTag:
		out.Calls = appendNew(out.Calls, tag.call)
		return
	case IDTag:
		out.FromID = true
		return
	}
	remote := s.Marks&Remote != 0
	switch s.Op {
	case eval.OpGiven, eval.OpGlobal, eval.OpWritten:
		out.Opaque = true
	case eval.OpCall:
		out.Through = appendNew(out.Through, s.Call.String())
		if getter, ok := strings.CutPrefix(s.Call.Name, "Get"); ok && remote && out.Field == "" {
			if out.Field = strings.TrimSuffix(getter, "Ok"); s.Operand(0) != nil && s.Operand(0).Type != nil {
				out.Siblings = fieldNames(s.Operand(0).Type)
			}
		}
	case eval.OpField, eval.OpLookup, eval.OpHas:
		_, searched := s.Args[1].(*eval.Symbol)
		out.FromElement = out.FromElement || searched && remote
		if name, ok := s.Args[1].(eval.Str); ok && remote && out.Field == "" {
			if out.Field = string(name); s.Op == eval.OpField && s.Operand(0).Type != nil {
				out.Siblings = fieldNames(s.Operand(0).Type)
			}
		}
	case eval.OpElem:
		out.FromElement = out.FromElement || remote
	}
	for _, arg := range s.Args {
		t.visit(arg)
	}
}

func fieldNames(t *ir.Type) iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, member := range t.Deref().Members {
			if !member.Local && !member.Embedded && !yield(member.Name) {
				return
			}
		}
	}
}

func appendNew[T comparable](list []T, item T) []T {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}

// Order says what decided the order of a list. It returns nil if the source fixes it.
func (r *Recorder) Order(list *eval.List) *provider.Order {
	order := list.Order
	if order == nil {
		return nil
	}
	out := &provider.Order{Site: r.Site(order.Site)}
	over, _ := order.Over.(*eval.Symbol)
	switch {
	case order.Ranked || over != nil && over.Ranked: // it may be the configured order
	case order.Sorted || over != nil && over.Sorted:
		out.Kind = provider.SortedOrder
	case order.Random:
		out.Kind = provider.MapOrder
	case over != nil:
		if origin := r.origins.value(over); len(origin.Inputs) > 0 {
			out.Kind = provider.InputOrder
		} else if origin.Remote() {
			out.Kind = provider.ResponseOrder
		}
	}
	return out
}
