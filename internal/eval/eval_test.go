package eval_test

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/tfprovidervet/tfprovidervet/internal/eval"
	"github.com/tfprovidervet/tfprovidervet/internal/ir"
	"github.com/tfprovidervet/tfprovidervet/internal/ir/lower"
)

// plain is the domain without a library.
type plain struct{ m *eval.Machine }

func (plain) Call(*eval.Call) eval.Value                                     { return nil }
func (p plain) Opaque(c *eval.Call) eval.Value                               { return p.m.Pure(c) }
func (plain) Project(*eval.Symbol, eval.Op, eval.Value, *ir.Type) eval.Value { return nil }
func (plain) Assert(*eval.Symbol, *ir.Type, bool) eval.Value                 { return nil }
func (plain) Misasserted(*eval.Iface, *ir.Type)                              {}
func (plain) Indexed(*eval.Symbol)                                           {}
func (plain) UsedAsKey(*eval.Symbol)                                         {}
func (plain) FollowResult(*eval.Symbol)                                      {}
func (plain) Communicated([]eval.Value)                                      {}
func (plain) NilDereference([]*eval.Ptr)                                     {}

// load returns a machine for one package, which has been through its encoding as a fact.
func load(t *testing.T, source string) *eval.Machine {
	t.Helper()
	fset := token.NewFileSet()
	file, err := parser.ParseFile(fset, "p.go", "package p\n"+source, 0)
	if err != nil {
		t.Fatal(err)
	}
	info := &types.Info{
		Types: map[ast.Expr]types.TypeAndValue{}, Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{},
		Implicits: map[ast.Node]types.Object{}, Instances: map[*ast.Ident]types.Instance{}, Selections: map[*ast.SelectorExpr]*types.Selection{},
	}
	pkg, err := new(types.Config).Check("p", fset, []*ast.File{file}, info)
	if err != nil {
		t.Fatalf("%v\n%s", err, source)
	}
	encoded, err := ir.NewUnit(lower.Package(fset, pkg, []*ast.File{file}, info)).GobEncode()
	if err != nil {
		t.Fatal(err)
	}
	unit := new(ir.Unit)
	if err := unit.GobDecode(encoded); err != nil {
		t.Fatal(err)
	}
	m := eval.New(ir.NewProgram([]*ir.Unit{unit}))
	m.Domain = plain{m}
	m.Initialize("p", func(*ir.Func) bool { return false })
	return m
}

func TestLanguage(t *testing.T) {
	for name, source := range map[string]string{
		"promoted method": `type in struct{ n int }; func (i *in) get() int { return i.n }; type out struct{ in }
			func f() int { var g interface{ get() int } = &out{in{7}}; return g.get() }`,
		"method value":  `type n int; func (v n) add(w int) int { return int(v) + w }; func f() int { add := n(3).add; return add(4) }`,
		"generic":       `type box[T any] struct{ v any }; func (b box[T]) get() T { return b.v.(T) }; func f() int { return box[int]{7}.get() }`,
		"constraint":    `type s struct{}; func (s) n() int { return 7 }; func of[T interface{ n() int }]() int { var v T; return v.n() }; func f() int { return of[s]() }`,
		"defer":         `func f() (n int) { defer func() { n += 4 }(); return 3 }`,
		"type switch":   `func f() int { var v any = "x"; switch v.(type) { case int: return 1; case string: return 7 }; return 2 }`,
		"fallthrough":   `func f() (n int) { switch 1 { case 1: n = 3; fallthrough; case 2: n += 4; case 3: n = 0 }; return }`,
		"struct copy":   `type s struct{ n int }; func f() int { a := &s{7}; b := *a; b.n = 1; return a.n }`,
		"array copy":    `func f() int { a := [2]int{7, 0}; b := a; a[0] = 1; return b[0] }`,
		"variadic":      `func sum(ns ...int) (n int) { for _, v := range ns { n += v }; return }; func f() int { return sum(append([]int{1, 2}, 4)...) }`,
		"initialiser":   `var m = map[string]int{"a": 3}; func init() { m["b"] = 4 }; func f() (n int) { for _, v := range m { n += v }; return }`,
		"bytes of text": `func f() (n int) { s := "lowered_X"; for s[n] >= 'a' && string(rune(s[n])) != "!" { n++ }; return }`,
		"recursion":     `func count(n int) int { if n == 0 { return 0 }; return 1 + count(n-1) }; func f() int { return count(7) }`,
		"labelled loop": `func f() (n int) { outer: for i := range 9 { for j := range 9 { if j > i { continue outer }; if n++; n == 7 { break outer } } }; return }`,
		"iterator":      `func seq(yield func(int) bool) { _ = yield(3) && yield(4) }; func f() (n int) { for v := range seq { n += v }; return }`,
	} {
		t.Run(name, func(t *testing.T) {
			m := load(t, source)
			if got := m.Call(m.Func(ir.Ref{Pkg: "p", Name: "f"})); got != eval.Int(7) {
				t.Errorf("got %#v, want 7", got)
			}
		})
	}
}

const conditions, variables = 3, 4

// A world is one concrete run of a generated program.
type world struct {
	conditions int // one bit each
	values     [variables]int
	returned   bool
}

// A statement is generated source, and what it does.
type statement struct {
	source string
	run    func(*world)
}

// places are the variables, each kept in a different kind of memory.
var places = [variables]string{"local", "p.n", `m["k"]`, "s[1]"}

func generate(rng *rand.Rand, depth int, mayReturn bool) statement {
	i, j, n, c := rng.IntN(variables), rng.IntN(variables), rng.IntN(5), rng.IntN(conditions)
	if depth == 0 {
		return statement{fmt.Sprintf("%s = %s + %d\n", places[i], places[j], n), func(w *world) { w.values[i] = w.values[j] + n }}
	}
	kind := rng.IntN(6)
	a, b := generate(rng, depth-1, mayReturn && kind != 0), generate(rng, rng.IntN(depth), mayReturn)
	then := func(w *world, next statement) {
		if !w.returned {
			next.run(w)
		}
	}
	branch := func(test string, holds func(*world) bool) statement {
		return statement{fmt.Sprintf("if %s {\n%s} else {\n%s}\n", test, a.source, b.source), func(w *world) {
			if holds(w) {
				a.run(w)
			} else {
				b.run(w)
			}
		}}
	}
	switch {
	case kind == 0:
		return statement{"func() {\n" + a.source + "}()\n", a.run}
	case kind == 1:
		return statement{"for range []int{0, 1} {\n" + a.source + "}\n", func(w *world) { a.run(w); then(w, a) }}
	case kind == 2:
		return branch(fmt.Sprintf("c%d", c), func(w *world) bool { return w.conditions>>c&1 == 1 })
	case kind == 3:
		return branch(fmt.Sprintf("%s > %d && !c%d", places[i], n, c), func(w *world) bool { return w.values[i] > n && w.conditions>>c&1 == 0 })
	case kind == 4 && mayReturn:
		return statement{fmt.Sprintf("if c%d {\nreturn local, p.n, m[\"k\"], s[1]\n}\n%s", c, a.source), func(w *world) {
			w.returned = w.conditions>>c&1 == 1
			then(w, a)
		}}
	}
	return statement{a.source + b.source, func(w *world) { a.run(w); then(w, b) }}
}

// TestAgreesWithExecution runs random programs once on unknown conditions, and compares the outcome with
// each concrete run. The real value must always be among the possible ones, and nearly always be the only one.
func TestAgreesWithExecution(t *testing.T) {
	var exact, total int
	for seed := range uint64(300) {
		program := generate(rand.New(rand.NewPCG(seed, 0)), 4, true)
		source := strings.Join([]string{
			"func f(c0, c1, c2 bool) (int, int, int, int) {", "local, p, m, s := 0, new(struct{ n int }), map[string]int{}, make([]int, 2)",
			program.source, `return local, p.n, m["k"], s[1] }`,
		}, "\n")
		m := load(t, source)
		unknowns := []eval.Value{m.Given(nil, 0), m.Given(nil, 0), m.Given(nil, 0)}
		results := m.Call(m.Func(ir.Ref{Pkg: "p", Name: "f"}), unknowns...).(*eval.Tuple)
		for bits := range 1 << conditions {
			w := &world{conditions: bits}
			program.run(w)
			m.Task(func() {
				for c, unknown := range unknowns {
					m.Require(m.Equal(unknown, eval.Bool(bits>>c&1 == 1)))
				}
				for i, want := range w.values {
					got := eval.Leaves(m.Narrow(results.Values[i]))
					if total++; slices.Equal(got, []eval.Value{eval.Int(want)}) {
						exact++
					}
					if !slices.ContainsFunc(got, func(v eval.Value) bool { _, unknown := v.(*eval.Symbol); return unknown || v == eval.Int(want) }) {
						t.Fatalf("seed %d, conditions %03b: %s is %d, and the evaluator has %v\n%s", seed, bits, places[i], want, got, source)
					}
				}
			})
		}
	}
	if exact*100 < total*95 {
		t.Errorf("only %d of %d values are exact", exact, total)
	}
}
