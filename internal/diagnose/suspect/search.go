package suspect

import (
	"path/filepath"
	"slices"

	"github.com/tfprovidervet/tfprovidervet/internal/diagnose/problem"
	"github.com/tfprovidervet/tfprovidervet/internal/diagnose/source"
	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

// A Search looks for the causes of one log's problems.
type Search struct {
	log *problem.Log
	// root is the folder of the checkout.
	root     string
	dossiers []*dossier
	// registered holds the Terraform names of each resource, by its ID.
	registered map[string][]problem.Address
	source     source.Index
}

// NewSearch starts a search in a checkout.
func NewSearch(log *problem.Log, root string) *Search {
	return &Search{log: log, root: root, registered: map[string][]problem.Address{}}
}

// A dossier is what is kept of a resource once its package is done. It must not hold on to the model.
type dossier struct {
	id, goName string
	kind       provider.Kind
	site       *provider.Site
	// names are known in full only at the end.
	names    []problem.Address
	trail    trail
	findings []finding
	leads    map[*problem.Problem]*lead
	// feeders are the attributes that can hand other resources one value in the plan, and another after the apply.
	feeders []Suspect
}

// A lead is what the model of one resource has to say about one problem.
type lead struct {
	// attribute is as much of the problem's path as the schema has.
	attribute string
	// lacks is the first name that it has not, and nearest the one most like that.
	lacks, nearest string
	// blind says that the model shows no write of the attribute.
	blind    bool
	suspects []Suspect
}

// Visit takes in one package.
func (s *Search) Visit(pkg *provider.Package, reports []rule.Report) {
	for _, r := range pkg.Registered {
		if r.Name != "" {
			s.registered[r.ID] = append(s.registered[r.ID], problem.Address{Kind: r.Kind, Type: r.Name})
		}
	}
	for _, r := range pkg.Resources {
		d := &dossier{id: r.ID, goName: r.GoName, kind: r.Kind, site: r.Site, leads: map[*problem.Problem]*lead{}}
		s.dossiers = append(s.dossiers, d)
		own := problem.Address{Kind: r.Kind, Type: r.Name}
		if r.Name != "" {
			d.names = []problem.Address{own}
		}
		for _, p := range s.log.Problems {
			if p.Resource == own || p.Resource == (problem.Address{}) || r.Name == "" && p.Resource.Kind == r.Kind {
				d.leads[p] = inquire(p, r)
			}
		}
		if slices.ContainsFunc(s.log.Problems, hasProducer) {
			d.feeders = feedersOf(r)
		}
		if len(d.leads) > 0 || len(d.feeders) > 0 {
			d.trail = trailOf(r)
			d.findings = findingsOf(r, d.trail, reports)
		}
	}
}

// holds reports whether a file or a folder is in the checkout.
func (s *Search) holds(name string) bool {
	relative, err := filepath.Rel(s.root, name)
	return err == nil && filepath.IsLocal(relative)
}

// label names the resource as the problem does, if it has that name.
func (d *dossier) label(p *problem.Problem) string {
	switch {
	case slices.Contains(d.names, p.Resource), len(d.names) == 0 && d.resembles(p.Resource):
		return p.Resource.Type
	case len(d.names) > 0:
		return d.names[0].Type
	}
	return d.goName
}
