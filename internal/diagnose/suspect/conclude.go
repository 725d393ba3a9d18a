package suspect

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/internal/diagnose/problem"
	"github.com/tfprovidervet/tfprovidervet/provider"
)

// A Diagnosis is one problem and its suspects, best first. It holds no value from the log.
type Diagnosis struct {
	// Line is where the log has the problem.
	Line                int
	Gravity             problem.Gravity
	Resource, Attribute string
	// What is one sentence. Notes say what else the reader must know, such as why there is no suspect.
	What     string
	Notes    []string
	Suspects []Suspect
}

// Subject names the resource and the attribute, as far as they are known.
func (d *Diagnosis) Subject() string {
	subject := cmp.Or(d.Resource, "Unnamed resource")
	if d.Attribute != "" {
		subject += ", " + d.Attribute
	}
	return subject
}

// Summary is all but the suspects, on one line.
func (d *Diagnosis) Summary() string {
	return strings.Join(append([]string{d.Subject() + ":", d.What}, d.Notes...), " ")
}

func (d *Diagnosis) notef(format string, args ...any) {
	d.Notes = append(d.Notes, fmt.Sprintf(format, args...))
}

func (d *Diagnosis) best() int {
	if len(d.Suspects) == 0 {
		return 0
	}
	return d.Suspects[0].score
}

// Conclude returns the diagnoses: those with suspects first, and among them what stopped the run.
func (s *Search) Conclude() []Diagnosis {
	slices.SortStableFunc(s.dossiers, func(a, b *dossier) int { return cmp.Compare(a.id, b.id) })
	for _, d := range s.dossiers {
		d.names = append(d.names, s.registered[d.id]...)
		slices.SortFunc(d.names, func(a, b problem.Address) int { return cmp.Compare(a.Type, b.Type) })
	}
	var all []Diagnosis
	for _, p := range s.log.Problems {
		d := s.diagnose(p)
		// The keys of one map are one problem, which only the schema could tell.
		if !slices.ContainsFunc(all, func(other Diagnosis) bool {
			return p.Kind != problem.OtherError && p.Kind != problem.Panic && other.Resource == d.Resource && other.What == d.What
		}) {
			all = append(all, d)
		}
	}
	slices.SortStableFunc(all, func(a, b Diagnosis) int {
		return cmp.Or(when(a.best() == 0, 1)-when(b.best() == 0, 1), cmp.Compare(a.Gravity, b.Gravity), when(a.Gravity != problem.Fatal, b.best()-a.best()))
	})
	return all
}

func (s *Search) diagnose(p *problem.Problem) Diagnosis {
	out := Diagnosis{Line: p.Line, Gravity: p.Gravity(), Resource: p.Resource.String()}
	if len(p.Path) > 0 && p.Kind != problem.LateOutput {
		out.Attribute = p.Path[0]
	}
	meant, named := s.meant(p), p.Resource != problem.Address{}
	var suspects []Suspect
	for _, d := range meant {
		found := s.suspectsIn(d, p)
		for i := range found {
			found[i].Resource = d.label(p)
			found[i].score += when(!named && found[i].score > 0 && s.isActive(d), 4*hint)
		}
		suspects = append(suspects, found...)
	}
	switch {
	case p.Kind == problem.OtherError:
		suspects = append(suspects, s.authors(p, meant)...)
	case p.Kind == problem.Panic:
		suspects = append(suspects, s.traced(p, meant, &out)...)
	case hasProducer(p):
		suspects = append(suspects, s.producers(p, named && len(meant) == 0)...)
	}
	out.Suspects = rank(suspects)
	for i := range out.Suspects {
		way := &out.Suspects[i].Way
		*way = slices.DeleteFunc(slices.Clone(*way), func(site *provider.Site) bool { return !s.holds(site.Filename) })
	}

	switch {
	case named && len(meant) == 0:
		out.notef("This provider has no %s.%s", p.Resource, s.nearestNames(p.Resource))
	case named:
		l := meant[0].leads[p]
		if len(meant[0].names) == 0 {
			out.notef("No resource was seen to be registered as %s, so those without a known name were searched.", p.Resource)
		}
		if out.Attribute = cmp.Or(l.attribute, out.Attribute); l.lacks != "" && !namesWhatIsMissing(p) && len(p.Path) > 0 && l.attribute == "" {
			out.notef("Its schema here has no %q, so the text may come from another version.%s", l.lacks, suggest(l.nearest))
		}
	case len(out.Suspects) > 0 && p.Kind != problem.Panic && !hasProducer(p):
		out.notef("The text names no resource, so all were searched.")
	}
	if namesWhatIsMissing(p) {
		out.Attribute = p.Attribute()
	}
	out.What = p.Describe(out.Attribute)
	explain(p, &out)
	return out
}

func explain(p *problem.Problem, out *Diagnosis) {
	switch {
	case p.Kind == problem.InconsistentPlan:
		out.notef("This error usually names the resource that consumes a value, not the culprit: that is the one which the argument refers to, " +
			"whose attribute changed in the apply after its plan had promised to keep it.")
	case p.Tolerated && p.Kind == problem.InvalidPlan && p.Change != problem.Differs:
		out.notef("Every Default and StateFunc causes this warning, and it is harmless by itself.")
	}
	switch {
	case len(out.Suspects) > 0 || len(out.Notes) > 0:
	case p.Kind == problem.OtherError:
		out.notef("Its words are not in this provider's source, so they come from Terraform, a library or the API.")
	case p.Resource == problem.Address{} && len(p.Path) == 0:
		out.notef("The text names neither a resource nor an attribute. Pass the whole of the error.")
	default:
		out.notef("No line of this provider fits.")
	}
}

func (s *Search) suspectsIn(d *dossier, p *problem.Problem) []Suspect {
	l := d.leads[p]
	if p.Resource == (problem.Address{}) && l.attribute == "" && len(p.Path) > 0 && aboutValue(p) {
		return nil
	}
	suspects := slices.Clone(l.suspects)
	for _, f := range d.findings {
		if f.score = f.fit(p, l); f.score > 0 {
			visits := d.trail.at(f.Position)
			// A rule reports one callback's write, and the text may tell that another is meant.
			if !f.follow(visits, p.Phases) && len(visits) > 0 && aboutValue(p) && f.isAtWrite() {
				f.score -= 3 * hint
			}
			suspects = append(suspects, f.Suspect)
		}
	}
	if l.blind && p.Resource != (problem.Address{}) {
		suspects = append(suspects, s.mentions(d, p)...)
	}
	return suspects
}
