package problem

import (
	"regexp"
	"strconv"
	"strings"
)

// A trace reads a Go panic, as far as the end of the goroutine that panicked.
type trace struct {
	problem *Problem
	// call is the function of a frame whose file is still to come.
	call Frame
	// idle counts the lines since the last one that belonged to the trace.
	idle int
}

const (
	maxFrames = 100
	maxIdle   = 40
)

var (
	panicStart = regexp.MustCompile(`(?:^|\s)(?:panic|fatal error): (.+)`)
	goroutine  = regexp.MustCompile(`^goroutine \d+ .*\[(\w+)`)
	frameCall  = regexp.MustCompile(`^((?:[\w.~%-]+/)*[\w%-]+)\.(\S+)\([^()]*\)$`)
	frameFile  = regexp.MustCompile(`^(.+\.go):(\d{1,9})(?: \+0x.*)?$`)
	// decoration is what the runtime adds to a function's name, and a closure's place in it.
	decoration = regexp.MustCompile(`\[\.\.\.\]|[(*)]|(?:\.func\d+|\.gowrap\d+|-range\d+|-fm).*`)
)

func (r *reader) readTrace(text string) {
	t := &r.trace
	text = text[:min(len(text), maxShortLine)]
	if strings.Contains(text, "panic: ") || strings.Contains(text, "fatal error: ") {
		// A recovered panic is raised again before the one trace of both.
		if m := panicStart.FindStringSubmatch(text); m != nil && (t.problem == nil || len(t.problem.Frames) > 0) {
			r.startTrace(m[1])
			return
		}
	}
	if m := goroutine.FindStringSubmatch(text); m != nil {
		if t.problem == nil && m[1] == "running" {
			r.startTrace("")
		} else if t.problem != nil && len(t.problem.Frames) > 0 {
			r.endTrace()
		}
		return
	}
	if t.problem == nil {
		return
	}
	if m := frameCall.FindStringSubmatch(text); m != nil {
		t.call, t.idle = Frame{Package: strings.Clone(m[1]), Func: decoration.ReplaceAllString(m[2], "")}, 0
	} else if m := frameFile.FindStringSubmatch(text); m != nil && t.call.Func != "" && len(t.problem.Frames) < maxFrames {
		t.call.File = strings.ReplaceAll(strings.Clone(m[1]), `\`, "/")
		t.call.Line, _ = strconv.Atoi(m[2]) // the pattern allows only digits
		t.problem.Frames, t.call = append(t.problem.Frames, t.call), Frame{}
	} else if t.idle++; t.idle > maxIdle {
		r.endTrace()
	}
}

func (r *reader) startTrace(cause string) {
	r.endTrace()
	r.trace.problem = &Problem{Kind: Panic, Line: r.line, Summary: strings.Clone(cause), Text: strings.Clone(cause)}
}

func (r *reader) endTrace() {
	// Without frames, "panic:" may be a word in prose.
	if p := r.trace.problem; p != nil && (len(p.Frames) > 0 || p.Cause() != "") {
		r.add(*p)
	}
	r.trace = trace{}
}

// knownCause matches the panics of the runtime and of cty, which hold types and no values.
var knownCause = regexp.MustCompile(`nil pointer dereference|index out of range|slice bounds out of range|assignment to entry in nil map|` +
	`interface conversion: [\w.*\[\]{} ]{1,100}, not [\w.*\[\]]{1,100}(?: \{\})?|value is (?:null|unknown|not known)|concurrent map [a-z ]{1,40}|Error reading level \w{1,20}`)

// Cause returns the part of a panic's message that is safe to print, or "".
func (p *Problem) Cause() string { return knownCause.FindString(p.Summary) }
