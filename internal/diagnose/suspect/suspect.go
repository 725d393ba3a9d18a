// Package suspect ranks the lines of a provider that could have caused a problem.
//
// A [Search] is shown each package's model and findings, and keeps a dossier of plain data on each resource
// that may be meant. It concludes at the end, when the resources have their Terraform names.
package suspect

import (
	"cmp"
	"go/token"
	"slices"

	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

// A Suspect is a line that may be at fault.
type Suspect struct {
	token.Position
	// Rule is the rule that reports the line, or [NoRule].
	Rule     string
	Severity rule.Severity
	// Resource and Attribute may differ from the problem's, if those only suffer from the fault.
	Resource, Attribute string
	Reason, Cure        string
	// Phase names the callback, and Way is the calls from it to the line, which comes last. Both may be empty.
	Phase   string
	Way     []*provider.Site
	Related []rule.Place

	score int
}

// NoRule stands in for the rule of a suspect that only the log speaks against.
const NoRule = "diagnose"

// The scale of scores. What speaks for or against a suspect moves it by a hint or two.
const (
	hint     = 5
	possible = 20
	likely   = 50
	proven   = 100
)

// when returns the points if the condition holds.
func when(condition bool, points int) int {
	if condition {
		return points
	}
	return 0
}

// A line is a position without its column, which differs between a finding and the step that it is about.
type line struct {
	file   string
	number int
}

func lineOf(at token.Position) line { return line{at.Filename, at.Line} }

const (
	maxSuspects = 5
	// Past this many suspects, a further line about an attribute is only related to the first about it.
	maxAlike   = 3
	maxRelated = 8
)

// relate adds a place, unless the suspect has that line already.
func (s *Suspect) relate(places ...rule.Place) {
	for _, place := range places {
		known := func(other rule.Place) bool { return lineOf(other.Position) == lineOf(place.Position) }
		if place.IsValid() && lineOf(place.Position) != lineOf(s.Position) && len(s.Related) < maxRelated && !slices.ContainsFunc(s.Related, known) {
			s.Related = append(slices.Clip(s.Related), place)
		}
	}
}

func place(site *provider.Site, message string) rule.Place {
	if site == nil {
		return rule.Place{}
	}
	return rule.Place{Position: site.Position, Message: rule.Printable(message)}
}

func declared(a *provider.Attribute) rule.Place {
	declaration := rule.Declared(a, "")
	return place(declaration.Site, declaration.Message)
}

// function identifies the function that the suspect is in, if that is known.
func (s *Suspect) function() string {
	if len(s.Way) == 0 {
		return ""
	}
	return s.Filename + " " + s.Way[len(s.Way)-1].Func
}

// rank returns the best few. One line appears once, and so do the writes in one function.
func rank(suspects []Suspect) []Suspect {
	slices.SortStableFunc(suspects, func(a, b Suspect) int {
		return cmp.Or(b.score-a.score, cmp.Compare(a.Filename, b.Filename), a.Line-b.Line, cmp.Compare(a.Resource, b.Resource), cmp.Compare(a.Reason, b.Reason))
	})
	var best []Suspect
	for _, s := range suspects {
		i := slices.IndexFunc(best, func(other Suspect) bool {
			return lineOf(other.Position) == lineOf(s.Position) ||
				s.Severity == rule.Audit && s.Attribute != "" && s.function() != "" && s.function() == other.function()
		})
		alike := func(other Suspect) bool {
			return s.Attribute != "" && other.Attribute == s.Attribute && other.Resource == s.Resource
		}
		if i < 0 && len(best) >= maxAlike && s.Severity == rule.Audit {
			i = slices.IndexFunc(best, alike)
		}
		switch {
		case s.score <= 0 || !s.IsValid() || 3*s.score < suspects[0].score:
		case i >= 0 && s.Resource == best[i].Resource:
			best[i].relate(rule.Place{Position: s.Position, Message: s.Reason})
			best[i].relate(s.Related...)
		case i < 0 && len(best) < maxSuspects:
			best = append(best, s)
		}
	}
	return best
}
