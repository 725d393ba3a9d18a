// Package flow follows one callback on the evaluator and records what it does in the model's terms.
// It holds what the adapters share: where values come from, guards, and calls of the remote API.
package flow

import (
	"cmp"

	"github.com/tfprovidervet/tfprovidervet/internal/eval"
	"github.com/tfprovidervet/tfprovidervet/internal/ir"
	"github.com/tfprovidervet/tfprovidervet/provider"
)

// A Recorder fills in one callback. An adapter embeds it, and adds the rest of an [eval.Domain].
type Recorder struct {
	M        *eval.Machine
	Callback *provider.Callback
	*Sites
	*GoTypes

	home      string
	steps     int
	inputs    map[InputTag]*eval.Symbol
	origins   *origins
	repeats   map[written]int
	staged    map[provider.Input][]stagedValue
	zeroed    map[setterUse]bool
	failures  map[*eval.Symbol]*provider.Failure
	latest    *eval.Ptr      // holds the last diagnostic that was made on this path
	screening []*eval.Symbol // what the unknown calls in progress were told
	carried   bool           // a context holds a pointer to diagnostics
	exits     []*eval.Path
	asked     []*eval.Symbol
}

// NewRecorder starts a callback of a resource that the package home holds.
func NewRecorder(m *eval.Machine, home string, callback *provider.Callback) *Recorder {
	return &Recorder{
		M: m, Callback: callback, Sites: NewSites(), home: home,
		inputs: map[InputTag]*eval.Symbol{}, origins: newOrigins(m.Walker()), repeats: map[written]int{}, staged: map[provider.Input][]stagedValue{}, failures: map[*eval.Symbol]*provider.Failure{},
		zeroed: map[setterUse]bool{}, GoTypes: NewGoTypes(m.Program),
	}
}

// Input returns the one symbol for an input in a form.
func (r *Recorder) Input(in provider.Input, form Form) *eval.Symbol {
	tag := InputTag{in, form}
	if r.inputs[tag] == nil {
		r.inputs[tag] = r.M.Given(tag, 0)
	}
	return r.inputs[tag]
}

// Ask returns the one condition of a kind about an input, whatever its form.
func (r *Recorder) Ask(kind provider.ConditionKind, in provider.Input) *eval.Symbol {
	if kind == provider.IsUnchanged {
		in.Source = provider.Planned
	}
	question := r.M.Derive(eval.OpQuery, r.Input(in, Native), eval.Int(kind), nil)
	question.Tag = ConditionTag{kind, in}
	return question
}

// Step returns the present moment.
func (r *Recorder) Step() provider.Step { return r.StepAt(r.M.Site()) }

// StepAt returns the present moment, placed at site if that is known.
func (r *Recorder) StepAt(site eval.Site) provider.Step {
	if site.Frame == nil {
		site = r.M.Site()
	}
	r.steps++
	step := provider.Step{Site: r.Site(site), Guard: r.guard(), Index: r.steps}
	if step.Site == nil {
		step.Site = r.Callback.Site
	}
	return step
}

func (r *Recorder) guard() guard { return guard{[]*eval.Path{r.M.Path()}, r.origins} }

// Record adds an access at the present moment.
func (r *Recorder) Record(access provider.Access) *provider.Access {
	placed := access.Guard != nil
	if !placed {
		access.Step = r.Step()
	}
	if access.Missing != nil {
		access.Missing.Written = access.Site
		if written := cmp.Or(r.M.EntrySite(access.Missing.Name), whereWritten(r.M.Site(), access.Missing.Name)); !placed && written.Frame != nil {
			access.Missing.Written = r.Site(written)
		}
	}
	// The code behind a nil test of an undeclared key is followed, but never runs.
	if access.Missing == nil && access.Kind != provider.Plans || access.Reachable() {
		r.Callback.Accesses = append(r.Callback.Accesses, &access)
	}
	return &access
}

// maxWrites bounds the record of one callback.
const maxWrites = 40_000

// maxRepeats is how often the parts of one value are recorded, when several alternatives share it.
const maxRepeats = 4

type written struct {
	attribute *provider.Attribute
	value     eval.Value
}

// Descends reports whether the parts of a value that is written to an attribute are still worth recording.
func (r *Recorder) Descends(a *provider.Attribute, v eval.Value) bool {
	if a.Type.IsPrimitive() || len(r.Callback.Writes) >= maxWrites {
		return false
	}
	r.repeats[written{a, v}]++
	return r.repeats[written{a, v}] <= maxRepeats || a.IsRoot()
}

// AddWrite adds a write of v, which is not a choice, made at site. It returns nil if there are too many.
func (r *Recorder) AddWrite(a *provider.Attribute, v eval.Value, site eval.Site, exact bool) *provider.Write {
	if len(r.Callback.Writes) >= maxWrites {
		r.LoseWrites("it writes too many values to list")
		return nil
	}
	w := &provider.Write{Step: r.StepAt(site), Attribute: a, Value: r.Describe(v), Exact: exact}
	r.Callback.Writes = append(r.Callback.Writes, w)
	return w
}

// Context returns a context.Context.
func (r *Recorder) Context() eval.Value { return r.M.NewSymbol(eval.OpGiven, contextType) }

var contextType = (&ir.Type{Kind: ir.Interface, Pkg: "context", Name: "Context"}).Seal()

// Use adds a use at the present moment.
func (r *Recorder) Use(use provider.Use) {
	use.Step = r.Step()
	switch use.Kind {
	case provider.Asserts, provider.Misasserts, provider.Inspects, provider.Dereferences, provider.Indexes:
		use.Tolerated = r.M.SwallowsPanic()
	}
	if r.isScreened(use.Input.Attribute) {
		use.FailsOnNull, use.FailsOnUnknown, use.Tolerated = false, false, use.Tolerated || use.Kind == provider.Indexes
	}
	r.Callback.Uses = append(r.Callback.Uses, &use)
}

// LoseReads notes that the callback may read attributes unseen.
func (r *Recorder) LoseReads(reason string) { r.lose(&r.Callback.ReadGap, reason) }

// LoseWrites notes that the callback may write attributes unseen.
func (r *Recorder) LoseWrites(reason string) { r.lose(&r.Callback.WriteGap, reason) }

func (r *Recorder) lose(gap **provider.Gap, reason string) {
	if *gap == nil {
		*gap = &provider.Gap{Site: r.Step().Site, Reason: reason}
	}
}

// Follow runs start, which calls the callback, and then visits each of its returns.
func (r *Recorder) Follow(start func() eval.Value, visit func(eval.Exit)) {
	r.latest = r.M.New(nil, eval.Nil{})
	asked := r.M.Exits(start, func(exit eval.Exit) {
		r.exits = append(r.exits, r.M.Path())
		visit(exit)
	})
	r.asked = append(r.asked, asked...)
}

// Returns records the ways in which the callback ends at an exit, given the condition under which it fails.
// Last is the adapter's record of the latest write, and describe puts one case of it into a return.
func (r *Recorder) Returns(exit eval.Exit, fails, last eval.Value, describe func(*provider.Return, eval.Value)) {
	for _, failing := range []bool{false, true} {
		r.M.Supposing(fails, failing, func() {
			r.M.Cases(last, func(last eval.Value, exact bool) {
				end := &provider.Return{Step: r.StepAt(exit.Site), Fails: provider.FlagOf(failing), Exact: exact && eval.IsExact(fails)}
				if !failing && len(r.origins.reworded) > 0 && !end.Guard.Allows(provider.FailuresStay) {
					end.Fails, end.Exact = provider.Unknown, false
				}
				describe(end, last)
				r.Callback.Returns = append(r.Callback.Returns, end)
			})
		})
	}
}

// Flag converts what the machine knows of a condition.
func Flag(m *eval.Machine, cond eval.Value) provider.Flag {
	if truth := m.Truth(cond); truth != eval.Maybe {
		return provider.FlagOf(truth == eval.True)
	}
	return provider.Unknown
}

// Finish completes the callback, whether or not any code was followed.
func (r *Recorder) Finish() {
	r.Callback.Anywhere = guard{r.exits, r.origins}
	r.Callback.Conditions = r.origins.lazyConditions(r.asked, anyCondition)
	r.Callback.InputConditions = r.origins.lazyConditions(r.asked, asksAboutInput)
}
