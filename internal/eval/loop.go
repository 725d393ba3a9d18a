package eval

import (
	"slices"

	"github.com/tfprovidervet/tfprovidervet/internal/ir"
)

// A loop is a loop in progress. It is unrolled while its own test is known. After that it is
// open: one more round, with unknown counters, stands for all that remain.
type loop struct {
	*ir.Loop
	call        *activation
	header      int32
	outer       *loop
	firstObject ObjectID
	site        Site

	open    bool
	closing bool // the round that stood for all has run, and only the exit remains
	cut     bool // it is open because of a limit
	tested  bool // the header's test was known in this round
	exits   []arrival
	targets []int32 // the block that each exit leads to
	test    Value   // the condition that opened it
	entry   Entry   // of the map, in this round
}

func (l *loop) contains(block int32) bool { return l.header <= block && block < l.End }

func (m *Machine) runLoop(a *activation, header int32) {
	block := &a.fn.Blocks[header]
	l := &loop{Loop: block.Loop, call: a, header: header, outer: m.loop, firstObject: m.NextObject()}
	l.site = Site{a.frame, a.fn.Instrs[block.End-1].Pos}
	m.loop = l
	start := m.steps
	for round := 0; len(a.pending[header]) > 0 && !l.closing; round++ {
		for _, register := range l.LiveOut {
			a.registers[register] = nil
		}
		m.enterBlock(a, header)
		if round > 0 {
			l.closing = l.open
			l.cut = round >= maxRounds || round >= maxRoundsCounted && l.Over == ir.None && m.Serving || m.steps-start > maxStepsPerLoop || m.exhausted()
			// Without a known test of its own, such as in paging, a loop that can be left could go on for ever.
			endless := !l.tested && len(l.exits) > 0 || l.Over == ir.None && len(l.exits) >= maxExitsUnrolled
			// One that tries something large again shows nothing new by that.
			retries := l.Over == ir.None && len(l.exits) > 0 && m.Serving && m.steps-start > maxStepsRepeated
			if retries && !l.tested {
				break
			}
			// A counter that picks an element makes each round another one, so the round that stands for the rest must run.
			walks := retries && l.indexesByCounter()
			if l.cut || endless || retries {
				l.open, l.closing = true, l.closing || !l.tested || retries && !walks
				m.forgetCounters(l)
			}
			m.orderAccumulators(l)
		}
		l.tested = false
		m.runBlock(a, header)
		m.runBlocks(a, header+1, l.End)
	}
	a.pending[header] = nil
	m.loop = l.outer
	if len(l.exits) > 0 && len(l.LiveOut) > 0 {
		for i, v := range m.join(l.exits).values {
			a.registers[l.LiveOut[i]] = v
		}
		if len(l.exits) > 1 && len(l.exits) <= maxWays {
			m.noteExits(l, m.lastJoin)
		}
	}
}

// indexesByCounter reports whether the loop's body takes an element at a position that its header counts.
func (l *loop) indexesByCounter() bool {
	fn := l.call.fn
	header, first := fn.Blocks[l.header], ir.Operand(fn.FirstInstr())
	for i := header.Start; i < fn.Blocks[l.End-1].End; i++ {
		if in := &fn.Instrs[i]; in.Op == ir.Index || in.Op == ir.IndexAddr {
			if at := fn.Args(in)[1] - first; ir.Operand(header.Start) <= at && at < ir.Operand(header.End) {
				return true
			}
		}
	}
	return false
}

// noteExits lets each block after the loop see the registers of its own exits alone.
func (m *Machine) noteExits(l *loop, join *Join) {
	for way, target := range l.targets {
		if slices.Index(l.targets, target) < way {
			continue
		}
		var ways wayMask
		for way, other := range l.targets {
			if other == target {
				ways |= 1 << way
			}
		}
		l.call.leftBy = append(l.call.leftBy, loopExit{target, join, ways})
	}
}

// A loopExit says by which ways out of a loop a block is reached.
type loopExit struct {
	block int32
	join  *Join
	ways  wayMask
}

// testLoop handles the header's branch between another round and the exit.
func (m *Machine) testLoop(l *loop, cond Value, succs []ir.Edge) {
	stayIf := l.contains(succs[0].Block)
	stay, leave := succs[0], succs[1]
	if !stayIf {
		stay, leave = leave, stay
	}
	if l.closing {
		m.follow(l.call, leave)
		return
	}
	l.tested = true
	if truth := m.Truth(cond); truth != Maybe {
		if truth != TruthOf(stayIf) {
			stay = leave
		}
		m.follow(l.call, stay)
		return
	}
	start := m.fork()
	if m.Assume(cond, !stayIf) {
		m.follow(l.call, leave)
	}
	if m.state = start; m.Assume(cond, stayIf) {
		// A choice between known lengths still ends by itself.
		if l.Over == ir.None || slices.ContainsFunc(Leaves(cond), func(v Value) bool { return !isConstant(v) }) {
			l.open, l.test = true, cond
			m.forgetCounters(l)
		}
		m.follow(l.call, stay)
	}
}

// forgetCounters makes the numbers and strings that change from round to round unknown.
func (m *Machine) forgetCounters(l *loop) {
	a, block := l.call, &l.call.fn.Blocks[l.header]
	for i := block.Start; i < block.End; i++ {
		in, register := &a.fn.Instrs[i], &a.registers[a.fn.FirstInstr()+int(i)]
		t := a.typeAt(in.Type)
		if *register != nil && (in.Op == ir.Phi || in.Op == ir.Binary) && (t.Kind == ir.Int || t.Kind == ir.String) {
			*register = m.NewSymbol(OpCounter, t, *register)
		}
	}
}

// leaveLoop notes the registers that later code will need from this exit.
func (m *Machine) leaveLoop(l *loop, target int32) {
	values := make([]Value, len(l.LiveOut))
	for i, register := range l.LiveOut {
		values[i] = l.call.registers[register]
	}
	l.targets = append(l.targets, target)
	l.exits = append(l.exits, arrival{state{path: m.state.path}, values})
}

// An iterator walks a map or a string.
type iterator struct {
	entries []Entry
	rest    *Entry
}

func (m *Machine) rangeOver(collection Value) *iterator {
	dict := m.Dict(collection)
	return &iterator{slices.Clone(dict.Entries), dict.Rest}
}

// next yields (ok, key, value). The paths on which the entry is absent skip the round.
func (m *Machine) next(it *iterator, t *ir.Type) Value {
	l := m.loop
	if l != nil && (l.call != m.top || l.Over == ir.None) {
		l = nil // the body never goes round again
	}
	var entry Entry
	switch {
	case l != nil && l.cut && !l.closing, l == nil && (len(it.entries) > 1 || it.rest != nil && len(it.entries) > 0):
		unknown := m.NewSymbol(OpCounter, nil)
		return NewTuple(unknown, m.Derive(OpKey, unknown, nil, nil), m.Derive(OpElem, unknown, nil, nil))
	case len(it.entries) > 0:
		entry, it.entries = it.entries[0], it.entries[1:]
	case it.rest != nil:
		entry, it.rest = *it.rest, nil
		if l != nil {
			l.open = true
			m.forgetCounters(l)
		}
	default:
		return NewTuple(Bool(false), Nil{}, Nil{})
	}
	if l != nil {
		l.entry = entry
	}
	present := entry.Present
	if l != nil && m.Truth(present) != True {
		start := m.fork()
		if m.Assume(present, false) {
			l.call.pending[l.header] = append(l.call.pending[l.header], arrival{m.state, slices.Clone(l.call.phis(l.header))})
		}
		if m.state = start; !m.Assume(present, true) {
			m.state.path, l.tested = nil, true
			return Nil{}
		}
		present = Bool(true)
	}
	return NewTuple(present, entry.Key, m.typed(entry.Value, t.Args[2]))
}

// EntrySite returns where the key was put into a map that a loop in progress has reached it in, or the zero Site.
func (m *Machine) EntrySite(key string) Site {
	for l := m.loop; l != nil; l = l.outer {
		if l.entry.Key == Str(key) {
			return l.entry.Site
		}
	}
	return Site{}
}
