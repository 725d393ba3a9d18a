package suspect

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/internal/diagnose/problem"
	"github.com/tfprovidervet/tfprovidervet/internal/diagnose/source"
	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

// traced maps a panic's frames onto the checkout. A finding on one of them says why it panics.
func (s *Search) traced(p *problem.Problem, meant []*dossier, out *Diagnosis) []Suspect {
	var frames []source.Located
	for _, frame := range p.Frames {
		if located, ok := s.source.Locate(s.root, frame); ok {
			frames = append(frames, located)
		}
	}
	if slices.ContainsFunc(frames, func(frame source.Located) bool { return frame.Moved }) {
		out.notef("The trace comes from another revision: its lines are not in the same functions here.")
	}
	if len(p.Frames) > 0 && len(frames) == 0 {
		out.notef("No frame of the trace is in this checkout.")
	}
	if len(p.Frames) == 0 {
		out.notef("The text has no trace, so only the panics that the rules foresee can be offered. Run again with TF_LOG=error, and pass all the output.")
	}
	var suspects []Suspect
	for i, frame := range frames {
		suspect := Suspect{Position: frame.Position, Rule: NoRule, Reason: "the panic happens here", Cure: panicCure(p), score: proven - 4*hint}
		if i > 0 {
			suspect.Reason, suspect.Cure, suspect.score = fmt.Sprintf("%s is called here", frames[i-1].Func.Name), "check what it is handed", possible+2*hint-i
		}
		if frame.Moved {
			suspect.Reason = strings.Replace(suspect.Reason, "here", "in "+frame.Func.Name, 1)
		}
		for _, caller := range slices.Backward(frames[i:]) {
			suspect.Way = append(suspect.Way, &provider.Site{Position: caller.Position, Func: caller.Func.Name})
		}
		suspects = append(suspects, suspect)
	}
	var owners []*dossier
	for _, d := range meant {
		// The outermost frames tell the resources apart that share a helper.
		passed := len(slices.DeleteFunc(slices.Clone(frames), func(frame source.Located) bool {
			return d.trail[frame.Filename] == nil || len(d.trail.around(frame.Position, &s.source)) == 0
		}))
		if passed == len(frames) && passed > 0 {
			owners = append(owners, d)
		}
		for _, f := range d.findings {
			if f.score = f.explainsPanic(p, frames); f.score > 0 && (len(frames) > 0 || s.isActive(d) || len(s.log.Activity) == 0) {
				f.Resource, f.score = d.label(p), f.score+passed+when(f.follow(d.trail.at(f.Position), p.Phases), 2*hint)
				suspects = append(suspects, f.Suspect)
			}
		}
	}
	if len(owners) == 1 {
		out.Resource = problem.Address{Kind: owners[0].kind, Type: owners[0].label(p)}.String()
		for i := range frames {
			suspects[i].Resource = owners[0].label(p)
		}
	}
	return suspects
}

func (f *finding) explainsPanic(p *problem.Problem, frames []source.Located) int {
	if !f.foresees("panic", "nil pointer") {
		return 0
	}
	cause, _, _ := strings.Cut(p.Cause(), ":")
	agrees := f.foresees(cause) || f.foresees("cty") && strings.HasPrefix(cause, "value is")
	if len(p.Frames) == 0 {
		return when(agrees || cause == "", possible+f.certainty())
	}
	if len(frames) == 0 {
		// The SDK panicked over something in the schema.
		return when(agrees && !strings.Contains(cause, "nil pointer") && cause != "interface conversion" || f.is("sdkversion"), likely)
	}
	top, score := frames[0], 0
	for _, at := range append([]rule.Place{{Position: f.Position}}, f.Related...) {
		switch {
		case at.Filename != top.Filename || !top.Func.Holds(at.Line):
		case at.Line == top.Line && !top.Moved:
			return proven + when(agrees, hint) + f.certainty()
		case at.Position == f.Position:
			// The lines may have shifted since, or the nil was made earlier in the function.
			score = likely + when(agrees, hint) + when(top.Moved && agrees, likely)
		}
	}
	return score
}

func panicCure(p *problem.Problem) string {
	switch cause := p.Cause(); {
	case strings.Contains(cause, "is nil, not"):
		return "test for nil, or use the comma-ok form; an empty block and a key that the schema lacks both give nil"
	case strings.HasPrefix(cause, "interface conversion"):
		return "assert the type that the value has"
	case strings.Contains(cause, "nil pointer"):
		return "test for nil first: a response may lack a field, a block may be left out, and a failed call has no result"
	case strings.Contains(cause, "out of range"):
		return "test the length first"
	case strings.HasPrefix(cause, "value is"):
		return "test IsNull and IsKnown first"
	}
	return "test for the case that it cannot handle"
}
