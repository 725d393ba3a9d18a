package rule

import (
	"fmt"
	"go/token"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/fix"
)

// A Report is a finding as hosts print it.
type Report struct {
	Rule     string
	Severity Severity
	// Position and End enclose the place. End is on the same line.
	Position, End token.Position
	// Resource is the Terraform name if this package knows it, and ResourceID finds it in one that does.
	Resource, ResourceID string
	Attribute            string
	Message, Terraform   string
	Related              []Place
	// Generated says that a program wrote the file, so that the cure belongs in that program or its input.
	Generated bool
	// Within names the declaration around the place, and Code is its line. They know a finding again after it has moved.
	Within, Code string
	// Subjects is empty if the report does not come from the model.
	Subjects []Subject
	// Fix is nil if there is no cure that is mechanical and safe.
	Fix *Fix
	// SharedCause is set if all the places of the fault are in other packages, and is the same for all who call that code.
	SharedCause string
}

// A Place is a related position.
type Place struct {
	token.Position
	Message string
}

// Text is the message, with a mark if the file is generated.
func (r *Report) Text() string {
	if r.Generated {
		return r.Message + " [generated file]"
	}
	return r.Message
}

// Line is the text with the rule's name, as every host shows it.
func (r *Report) Line() string { return r.Text() + " (" + r.Rule + ")" }

// A draft is a report before it has met the syntax, with the fix that each of its findings names.
type draft struct {
	Report
	cures [][]fix.Fix // by place
}

// merge drops what is ignored, and makes one report of the findings that several resources share.
func merge(rule string, pkg *provider.Package, found []pending) []draft {
	type cause struct {
		at   token.Position
		name string
	}
	found = slices.DeleteFunc(slices.Clone(found), func(f pending) bool { return ignored(rule, pkg.Ignores, f) })
	places := make([]cause, len(found))
	gravest := map[cause]pending{}
	firstCall := map[[2]token.Position]cause{}
	for i, f := range found {
		c := cause{anchor(pkg.Path, f).Position, f.Key[strings.LastIndex(f.Key, ".")+1:]}
		if f.Key == "" && f.Attribute != nil {
			c.name = f.Attribute.Named().Name
		}
		if f.Site != nil && f.Site.Package != pkg.Path && !f.Site.Relays && f.Attribute != nil && f.Attribute.Site != nil && f.Key == "" {
			// A line of another package is one cause for an attribute, however many calls lead there.
			line := [2]token.Position{f.Site.Position, f.Attribute.Site.Position}
			if first, met := firstCall[line]; met && first.name == c.name {
				c = first
			}
			firstCall[line] = c
		}
		if known, met := gravest[c]; !met || f.Severity > known.Severity {
			gravest[c] = f
		}
		places[i] = c
	}
	var causes []cause
	groups := map[cause][]pending{}
	for i, f := range found {
		// What is at one place stays together, whatever its kin and its severity.
		c := places[i]
		if lead := gravest[c]; lead.Kin != "" {
			c = cause{name: lead.Severity.String() + " " + lead.Kin}
		}
		if groups[c] == nil {
			causes = append(causes, c)
		}
		groups[c] = append(groups[c], f)
	}
	drafts := make([]draft, len(causes))
	for i, c := range causes {
		drafts[i].Report = report(rule, pkg.Path, groups[c])
		drafts[i].cures = curesByPlace(pkg.Path, groups[c])
	}
	return drafts
}

// anchor returns the place in the package to report at. For code in another package, that is the call of it.
func anchor(pkg string, f pending) *provider.Site {
	sites := []*provider.Site{f.Site}
	if f.Attribute != nil {
		sites = append(sites, f.Attribute.Site)
	}
	for _, site := range append(sites, f.resource.Site) {
		if own := site.In(pkg); own != nil {
			return own
		}
	}
	return new(provider.Site)
}

func report(rule, pkg string, group []pending) Report {
	f := slices.MaxFunc(group, func(a, b pending) int { return int(a.Severity) - int(b.Severity) })
	f = withKin(pkg, f, group)
	label := f.resource.Label()
	others := map[string]bool{}
	for _, other := range group {
		if other.Severity == f.Severity && other.resource.Label() != label {
			others[other.resource.Label()] = true
		}
	}
	if len(others) > 0 {
		label += fmt.Sprintf(" and %d more", len(others))
	}
	r := Report{
		Rule: rule, Severity: f.Severity, Position: anchor(pkg, f).Position, Resource: f.resource.Name, ResourceID: f.resource.ID,
		Attribute: f.attributeName(), Subjects: subjects(group), Message: Printable(label + ": " + f.Message), Terraform: Printable(f.Terraform),
	}
	related := f.Related
	if f.Site != nil && f.Site.Position != r.Position {
		related = slices.Insert(slices.Clone(related), 0, Related{f.Site, "it happens here"})
		// A plain line shows no related place, and has to say where the code is.
		if fault, cure, found := strings.Cut(r.Message, "; "); found && f.Key == "" && !f.Site.Relays && f.Site.IsValid() {
			r.Message = fmt.Sprintf("%s (at %s/%s:%d); %s", fault, path.Base(f.Site.Package), Printable(filepath.Base(f.Site.Filename)), f.Site.Line, cure)
		}
	}
	for _, other := range related {
		if other.Site != nil && other.Site.IsValid() && other.Site.Position != r.Position {
			r.Related = append(r.Related, Place{other.Site.Position, Printable(other.Message)})
		}
	}
	isOwn := func(other Related) bool { return other.Site == nil || other.Site.Package == pkg }
	switch {
	case f.Site != nil && f.Site.Package != pkg && f.Kin == f.Site.String():
		r.SharedCause = fmt.Sprint(rule, f.Severity, f.Kin)
	case len(f.Related) > 0 && len(related) > len(f.Related) && !slices.ContainsFunc(related, isOwn):
		r.SharedCause = fmt.Sprint(rule, f.Severity, f.Message, r.Related)
	}
	return r
}

// Printable keeps text from the analysed source from acting on a terminal, or from starting a new line.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if r != '\t' && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// ignored reports whether a comment covers the finding's place, a call on the way there, its attribute or its resource.
func ignored(rule string, ignores []provider.Ignore, f pending) bool {
	if len(ignores) == 0 {
		return false
	}
	var sites []*provider.Site
	for site := f.Site; site != nil; site = site.Caller {
		sites = append(sites, site, site.Closure)
	}
	for site := f.resource.Site; site != nil; site = site.Caller {
		sites = append(sites, site)
	}
	if f.Attribute != nil {
		for a := range f.Attribute.Lineage() {
			sites = append(sites, a.Site)
		}
	}
	return slices.ContainsFunc(ignores, func(ignore provider.Ignore) bool {
		return slices.Contains(ignore.Rules, rule) && slices.ContainsFunc(sites, func(site *provider.Site) bool {
			return site != nil && site.Filename == ignore.File && ignore.From <= site.Line && site.Line <= ignore.To
		})
	})
}
