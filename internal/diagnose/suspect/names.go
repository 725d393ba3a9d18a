package suspect

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/internal/diagnose/problem"
	"github.com/tfprovidervet/tfprovidervet/internal/diagnose/source"
	"github.com/tfprovidervet/tfprovidervet/internal/spelling"
	"github.com/tfprovidervet/tfprovidervet/provider"
)

// meant returns the resources that the problem may be about.
func (s *Search) meant(p *problem.Problem) []*dossier {
	having := func(matches func(*dossier) bool) []*dossier {
		return slices.DeleteFunc(slices.Clone(s.dossiers), func(d *dossier) bool { return d.leads[p] == nil || !matches(d) })
	}
	found := having(func(d *dossier) bool { return p.Resource == problem.Address{} || slices.Contains(d.names, p.Resource) })
	if len(found) > 0 {
		return found
	}
	// Where the registration was not understood or not analysed, the Go names are all there is.
	if found = having(func(d *dossier) bool { return len(d.names) == 0 && d.resembles(p.Resource) }); len(found) > 0 {
		return found
	}
	// One constructor may serve many types under names that are computed. Then the attribute has to tell.
	prefix, _, _ := strings.Cut(p.Resource.Type, "_")
	if !strings.Contains(filepath.Base(s.root), prefix) && !slices.ContainsFunc(s.dossiers, func(d *dossier) bool { return strings.HasPrefix(d.label(p), prefix+"_") }) {
		return nil
	}
	return having(func(d *dossier) bool {
		return len(d.names) == 0 && len(p.Path) > 0 && d.leads[p].attribute == p.Attribute()
	})
}

var kindWords = strings.NewReplacer("resource", "", "datasource", "", "new", "")

// resembles reports whether the resource's constructor, type or file is named after a Terraform type.
func (d *dossier) resembles(address problem.Address) bool {
	_, noun, _ := strings.Cut(address.Type, "_")
	named := func(name string) bool {
		name = kindWords.Replace(source.Fold(name))
		return name != "" && (name == kindWords.Replace(source.Fold(noun)) || name == kindWords.Replace(source.Fold(address.Type)))
	}
	return named(leaf(d.goName)) || d.site != nil && named(strings.TrimSuffix(filepath.Base(d.site.Filename), ".go"))
}

// isActive reports whether the log shows the run working on the resource.
func (s *Search) isActive(d *dossier) bool {
	return slices.ContainsFunc(d.names, func(name problem.Address) bool { _, active := s.log.Activity[name]; return active })
}

func (s *Search) nearestNames(wanted problem.Address) string {
	const shown = 3
	var names, nearest []string
	for _, d := range s.dossiers {
		for _, name := range d.names {
			if name.Kind != provider.Settings && !slices.Contains(names, name.String()) {
				names = append(names, name.String())
			}
		}
	}
	slices.Sort(names)
	for len(nearest) < shown {
		name := spelling.Nearest(wanted.String(), names)
		if name == "" {
			break
		}
		nearest, names = append(nearest, name), slices.DeleteFunc(names, func(other string) bool { return other == name })
	}
	if len(nearest) == 0 && len(names) > 0 {
		slices.SortStableFunc(names, func(a, b string) int { return sharedWords(b, wanted.Type) - sharedWords(a, wanted.Type) })
		nearest = names[:min(len(names), shown)]
	}
	return suggest(nearest...)
}

func suggest(names ...string) string {
	if len(names) == 0 || names[0] == "" {
		return ""
	}
	return " Nearest: " + strings.Join(names, ", ") + "."
}
