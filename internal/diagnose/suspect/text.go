package suspect

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"github.com/tfprovidervet/tfprovidervet/internal/diagnose/problem"
	"github.com/tfprovidervet/tfprovidervet/internal/diagnose/source"
	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

// mentions falls back on the attribute's name in the resource's files, where the model shows no use of it.
func (s *Search) mentions(d *dossier, p *problem.Problem) []Suspect {
	l := d.leads[p]
	if len(p.Path) == 0 {
		return nil
	}
	name := p.Path[len(p.Path)-1]
	if l.attribute != "" && l.lacks == "" && !slices.Contains(p.Path[:len(p.Path)-1], leaf(l.attribute)) {
		name = leaf(l.attribute)
	}
	var suspects []Suspect
	for _, file := range d.files() {
		for _, at := range s.source.File(file).Mentions[source.Fold(name)] {
			suspect := Suspect{
				Position: at, Rule: NoRule, Attribute: l.attribute, Reason: fmt.Sprintf("%q is named here, in code that the analysis does not tie to it", name),
				Cure: "check what this line gives the attribute",
			}
			visits := d.trail.around(at, &s.source)
			suspect.score = possible + when(suspect.follow(visits, p.Phases), 2*hint) + when(len(visits) == 0, hint)
			suspects = append(suspects, suspect)
		}
	}
	return suspects
}

// files are those that the resource is declared in, or that its callbacks pass.
func (d *dossier) files() []string {
	files := slices.Collect(maps.Keys(d.trail))
	if d.site != nil && d.trail[d.site.Filename] == nil {
		files = append(files, d.site.Filename)
	}
	slices.Sort(files)
	return files
}

// The numbers of characters that a string must share with an error to count as its source.
const (
	minMatch = 10
	// minDistantMatch holds for code that the resource is not seen to reach.
	minDistantMatch = 24
	// fullMatch is where a longer match is no surer.
	fullMatch = 60
)

// authors finds the statements that wrote an error's words.
func (s *Search) authors(p *problem.Problem, meant []*dossier) []Suspect {
	users, dirs := map[string][]*dossier{}, map[string]bool{}
	for _, d := range meant {
		for _, file := range d.files() {
			users[file], dirs[filepath.Dir(file)] = append(users[file], d), true
		}
	}
	var suspects []Suspect
	for _, dir := range slices.Sorted(maps.Keys(dirs)) {
		if !s.holds(dir) {
			continue
		}
		for _, file := range source.Siblings(dir) {
			for _, message := range s.source.File(file).Messages {
				if length, format := message.Match(p.Text); length >= minMatch {
					suspects = append(suspects, s.author(p, users[file], message, length, format)...)
				}
			}
		}
	}
	return suspects
}

// author returns one statement as a suspect, and the findings that explain why it is reached.
func (s *Search) author(p *problem.Problem, users []*dossier, message source.Message, length int, format string) []Suspect {
	const maxQuoted = 80
	made := Suspect{
		Position: message.Position, Rule: NoRule, Reason: rule.Printable(fmt.Sprintf("the provider makes the error here, from %.*q", maxQuoted, format)),
		Cure: "if the configuration is valid, look at the condition that leads here", score: possible + min(length, fullMatch)/2,
	}
	var suspects []Suspect
	for _, d := range users {
		visits := d.trail.around(message.Position, &s.source)
		reached := made
		reached.Resource = d.label(p)
		reached.score += hint + when(reached.follow(visits, p.Phases), 2*hint) + when(len(visits) > 0, hint) + when(s.isActive(d), hint)
		suspects = append(suspects, reached)
		for _, f := range d.findings {
			if f.score = f.leadsTo(p, d, reached, visits); f.score > 0 {
				f.Resource = reached.Resource
				f.follow(d.trail.at(f.Position), p.Phases)
				f.relate(rule.Place{Position: made.Position, Message: "the error is made here"})
				suspects = append(suspects, f.Suspect)
			}
		}
	}
	if len(users) == 0 && length >= minDistantMatch {
		made.score -= 2 * hint
		return []Suspect{made}
	}
	return suspects
}

// leadsTo scores a finding as the reason why the provider comes to an error of its own.
func (f *finding) leadsTo(p *problem.Problem, d *dossier, made Suspect, visits []visit) int {
	// Near is how far the test of a call's error usually is from the call.
	const near = 12
	in := func(visits []visit, phase provider.Phase) bool {
		return slices.ContainsFunc(visits, func(v visit) bool { return v.phase == phase })
	}
	justBefore := f.Filename == made.Filename && f.Line <= made.Line && made.Line-f.Line <= near
	sameCallback := slices.ContainsFunc(d.trail.at(f.Position), func(v visit) bool { return in(visits, v.phase) })
	switch {
	case f.foresees("provider's own error") && (sameCallback || justBefore):
		return made.score + f.certainty() - 2*hint + when(justBefore, 2*hint) + when(f.Line == made.Line, hint)
	case f.is("notfound") && in(visits, provider.Read) && notFound.MatchString(p.Text), f.is("lateid") && justBefore:
		return made.score + f.certainty()
	}
	return 0
}
