package eval

import "errors"

// Limits on work. Past one, a result is a [Symbol] whose call says why it was not followed.
// docs/architecture.md lists them for users.
const (
	maxStepsPerTask   = 40_000_000 // the initialisation of a package, or one constructor
	maxStepsServing   = 2_000_000  // one callback
	maxStepsPerCall   = 1_000_000  // a function that once took more is not entered again in that task
	maxStepsOverdue   = 2_000_000  // past the first two, for what is in progress to end, before all of it is given up
	maxStepsRecursing = 100_000    // in a callback, from the outermost call of a function to one inside it
	maxStepsPerLoop   = 8_000_000
	maxRounds         = 20_000 // of one loop
	maxRoundsCounted  = 256    // of a loop in a callback that only counts, as in stretching a key
	maxExitsUnrolled  = 4      // ways out of a loop that counts attempts, before its further rounds are not told apart
	maxStepsRepeated  = 2_000  // in the first round of such a loop, or of one without a test, for there to be a second
	maxCallDepth      = 200
	maxRecursion      = 64     // calls of one function in progress, on known data
	maxValueDepth     = 50_000 // pointers and parts that are walked, one inside the other
	maxListLength     = 20_000
	maxStringLength   = 1 << 16
)

// Limits on precision. Past one, conditions are forgotten.
const (
	maxLeaves        = 48 // values in one choice, before its inner choices are blurred
	maxExactLeaves   = 3  // an inner choice this small is never blurred
	maxBlurredLeaves = 16
	maxSeparateLists = 4  // alternatives that append keeps apart
	maxRefiners      = 3  // latest assumptions about one choice that its alternatives are seen in the light of
	maxRemembered    = 16 // latest calls on one symbol, or questions about one choice, that give the same answer again
	maxStepsCompared = 4  // at each end of a way into a join, when looking for a contradiction
	maxStepsReplayed = 24 // at each end of a way, once it is known to be the one taken
)

// A Refusal says why a function with a body was not entered.
type Refusal string

// The refusals.
const (
	TooMuchWork Refusal = "takes too long to evaluate"
	TooDeep     Refusal = "lies too many calls deep"
	Reflective  Refusal = "works by reflection"
	Recursive   Refusal = "recurses without a known end"
)

func (m *Machine) exhausted() bool { return m.steps > m.deadline }

// overdue holds when even refusing calls and cutting loops has not brought an end, as with many loops inside each other.
func (m *Machine) overdue() bool { return m.steps > m.deadline+maxStepsOverdue }

var errOverdue = errors.New("it " + string(TooMuchWork))

func (m *Machine) refusal(c *Call, closure *Closure) Refusal {
	if c.Body.IsInitializer() { // without it, the package's variables would seem to be zero
		return ""
	}
	if m.exhausted() || m.runaways[c.Body] {
		return TooMuchWork
	}
	if m.top == nil {
		return ""
	}
	if c.Body.Reflects {
		return Reflective
	}
	if m.top.depth >= maxCallDepth {
		return TooDeep
	}
	active := 0
	var latest, outermost *activation
	for a := m.top; a != nil; a = a.caller {
		if a.fn == c.Body && (len(closure.bindings) == 0 || a.closure == closure) {
			if active++; latest == nil {
				latest = a
			}
			outermost = a
		}
	}
	if active >= maxRecursion || active > 0 && !advances(latest.registers[:len(c.Args)], c.Args) {
		return Recursive
	}
	if active > 0 && m.Serving && m.steps-outermost.since > maxStepsRecursing {
		return TooMuchWork
	}
	return ""
}

// advances reports whether a recursive call moves on through known data only, or to another function.
func advances(before, now []Value) bool {
	moved, unknown := false, false
	for i, arg := range now {
		if same(arg, before[i]) {
			continue
		}
		switch arg := Unbox(arg).(type) {
		case *Symbol, *Choice:
			unknown = true
		case *Closure:
			if earlier, ok := Unbox(before[i]).(*Closure); ok && earlier.Body != arg.Body {
				return true
			}
		}
		moved = true
	}
	return moved && !unknown
}
