package suspect

import (
	"fmt"
	"net/netip"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/tfprovidervet/tfprovidervet/internal/diagnose/problem"
	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

// hasProducer reports whether the fault is usually in a resource other than the one that shows it.
func hasProducer(p *problem.Problem) bool {
	return p.Kind == problem.InconsistentPlan || p.Kind == problem.LateOutput
}

// feedersOf lists the attributes that the apply can change behind the plan's back.
// Only the Plugin SDK gets away with that: in the framework it is an error of the resource itself.
func feedersOf(r *provider.Resource) []Suspect {
	if r.Kind != provider.Managed || r.SDK != provider.PluginSDK {
		return nil
	}
	var feeders []Suspect
	seen := map[*provider.Attribute]bool{}
	for c, w := range r.Writes(provider.Update, provider.Create) {
		a := w.Attribute
		if seen[a] || a.Owner() != nil || a.IsElement() || w.Keeps() || w.Value.Constant {
			continue
		}
		switch seen[a] = true; {
		case a.Computed == provider.Yes && c.Phase == provider.Update && a.Site != nil:
			s := newSuspect(possible+when(a.Optional == provider.No, hint), nil, a.Site, a, fmt.Sprintf("the plan keeps the computed %q, and Update writes it anew", a.Path),
				"mark it with SetNewComputed in CustomizeDiff whenever it will change", place(w.Site, "Update writes it here"))
			s.relate(editsOf(r, a)...)
			feeders = append(feeders, s)
		case a.Configurable() == provider.Yes && w.Value.Remote():
			feeders = append(feeders, newSuspect(2*hint, c, w.Site, a, describeWrite(c, w)+", which may not be what was planned", "keep the configured value when the two mean the same"))
		}
	}
	if update := r.Callback(provider.Update); update != nil {
		for _, id := range update.IDWrites {
			if id.Empty != provider.Yes && !id.Value.FromID {
				s := newSuspect(possible-hint, update, id.Site, nil, "Update sets the id, which the plan has promised to keep", "keep the id, and make what it is built from ForceNew")
				s.Attribute = "id"
				return append(feeders, s)
			}
		}
	}
	return feeders
}

func editsOf(r *provider.Resource, a *provider.Attribute) []rule.Place {
	var places []rule.Place
	for c := range r.In(provider.Plan) {
		for _, edit := range c.PlanEdits {
			if edit.Input.Attribute == a {
				places = append(places, place(edit.Site.In(a.Site.Package), "it is planned here, perhaps not in every case"))
			}
		}
	}
	return places
}

// producers ranks what could have fed the argument that the problem names.
// If the consumer is of another provider, something in the text must point at this one.
func (s *Search) producers(p *problem.Problem, foreign bool) []Suspect {
	foreign = foreign && p.Resource.Type != "terraform_data" && p.Resource.Type != "null_resource" // these two take any value
	var suspects []Suspect
	for _, d := range s.dossiers {
		candidates := slices.Clone(d.feeders)
		for _, f := range d.findings {
			if len(d.feeders) > 0 && (f.foresees("final plan") || f.is("configoverwrite", "listorder") && f.Severity > rule.Audit) {
				f.score = possible + hint + 1 + f.certainty()
				f.follow(d.trail.at(f.Position), nil)
				candidates = append(candidates, f.Suspect)
			}
		}
		// A fault in planning that is about no one attribute is as near as the nearest of them.
		nearest := 0
		for _, c := range d.feeders {
			nearest = max(nearest, s.affinity(p, d, c, foreign))
		}
		// A log of the whole run would mention the producer.
		unmentioned := when(len(s.log.Activity) > 0 && !s.isActive(d), possible)
		for _, c := range candidates {
			affinity := nearest
			if c.Attribute != "" {
				affinity = s.affinity(p, d, c, foreign)
			}
			if affinity >= 2*hint || c.Severity > rule.Audit && !foreign {
				c.Resource, c.score = d.label(p), c.score+affinity-max(when(affinity == 0, possible), unmentioned)
				suspects = append(suspects, c)
			}
		}
	}
	return suspects
}

// affinity scores the signs that a candidate's attribute is what the problem's argument refers to.
func (s *Search) affinity(p *problem.Problem, d *dossier, c Suspect, foreign bool) int {
	argument, ofResource := strings.Join(p.Path, "_"), 0
	for _, name := range d.names {
		evidence := s.evidence(p, name, c)
		if name == p.Resource && c.Severity == rule.Audit && evidence == 0 {
			return 0 // one instance rarely feeds another
		}
		ofResource = max(ofResource, evidence+when(name != p.Resource, likeness(name.Type, argument, p.Resource.Type)))
	}
	ofAttribute := when(len(p.Path) > 0 && leaf(c.Attribute) == p.Path[len(p.Path)-1], 4*hint) + 2*hint*min(sharedWords(c.Attribute, argument), 2) +
		when(sharedWords(c.Attribute, wordsForValue(p.Got)) > 0, 3*hint)
	switch {
	case ofResource == 0 && foreign:
		return 0
	case ofResource == 0 && c.Severity == rule.Audit:
		return ofAttribute / 2
	}
	return ofResource + ofAttribute
}

// evidence is what the rest of the log says of the candidate.
func (s *Search) evidence(p *problem.Problem, name problem.Address, c Suspect) int {
	warned := slices.ContainsFunc(s.log.Problems, func(other *problem.Problem) bool {
		return other.Tolerated && other.Resource == name && closenessOf(c.Attribute, other.Attribute()) >= nested && other.Wanted == p.Wanted && other.Got == p.Got
	})
	// A computed attribute is unknown in the plan of a create, so only an overwritten one can surprise there.
	isOverwritten := len(c.Way) > 0 && c.Attribute != "id"
	phase, active := s.log.Activity[name]
	// The consumer is in the plan too, but fails before it is applied.
	applied := active && (phase == provider.Update || phase == provider.Plan && name != p.Resource || phase == provider.Create && isOverwritten)
	return when(warned, likely) + when(applied, 8*hint) + when(s.log.References[problem.Reference{Type: name.Type, Attribute: c.Attribute}], 8*hint)
}

// likeness scores how fully the argument, or else the consumer's type, spells out the producer's type.
func likeness(producer, argument, consumer string) int {
	_, noun, _ := strings.Cut(producer, "_")
	return (4*hint*sharedWords(noun, argument) + 2*hint*sharedWords(noun, consumer)) / max(sharedWords(noun, noun), 1)
}

// wordsForValue guesses from the form of a value what its attribute is called.
func wordsForValue(text string) string {
	if address, err := netip.ParseAddr(text); err == nil && address.Is6() {
		return "ip_ipv6"
	} else if err == nil {
		return "ip_ipv4"
	}
	if _, err := strconv.ParseUint(text, 10, 16); err == nil {
		return "version_revision_generation"
	}
	if _, err := time.Parse(time.RFC3339, text); err == nil {
		return "updated_modified_time"
	}
	if strings.Contains(text, "://") {
		return "url_uri_link_endpoint"
	}
	return ""
}

// sharedWords counts the words that two names have in common, in the singular or the plural.
func sharedWords(a, b string) int {
	split := func(name string) []string {
		words := strings.FieldsFunc(name, func(r rune) bool { return r == '_' || r == '.' })
		for i := range words {
			words[i] = strings.TrimSuffix(words[i], "s")
		}
		return words
	}
	others := split(b)
	return len(slices.DeleteFunc(split(a), func(word string) bool { return !slices.Contains(others, word) }))
}
