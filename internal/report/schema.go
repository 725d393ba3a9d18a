package report

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

// A Catalog collects the schemas of many packages.
type Catalog struct {
	own, registered []Schema
}

// A Schema is what is kept of a resource once its package is done.
type Schema struct {
	Name, GoName, ID string
	Kind             provider.Kind
	Site             *provider.Site
	Root             *provider.Attribute
	// Gaps are those of its callbacks.
	Gaps []PhaseGap

	pkg string
}

// A PhaseGap is a place where a callback could not be followed.
type PhaseGap struct {
	Phase provider.Phase
	*provider.Gap
}

// Add takes in one package.
func (c *Catalog) Add(pkg *provider.Package) {
	for _, r := range pkg.Resources {
		c.own = append(c.own, schemaOf(r, pkg.Path))
	}
	for _, r := range pkg.Registered {
		c.registered = append(c.registered, schemaOf(r, pkg.Path))
	}
}

func schemaOf(r *provider.Resource, pkg string) Schema {
	s := Schema{Name: r.Name, GoName: r.GoName, ID: r.ID, Kind: r.Kind, Site: r.Site, Root: r.Schema, pkg: pkg}
	for _, callback := range r.Callbacks {
		for _, gap := range []*provider.Gap{callback.ReadGap, callback.WriteGap} {
			if gap != nil && !slices.ContainsFunc(s.Gaps, func(known PhaseGap) bool { return known.Reason == gap.Reason }) {
				s.Gaps = append(s.Gaps, PhaseGap{callback.Phase, gap})
			}
		}
	}
	for a := range r.Schema.All() {
		// The followed code of these would keep the whole package's analysis in memory.
		a.Validators, a.Modifiers, a.Innermost().Validators, a.Innermost().Modifiers = nil, nil, nil, nil
	}
	return s
}

// Schemas returns each schema once. What a provider registers wins, since it may have added to it.
func (c *Catalog) Schemas() []Schema {
	// Of several providers that register one name, the one that adds the most is taken for the real one.
	all := slices.SortedStableFunc(slices.Values(c.registered), func(a, b Schema) int {
		return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Name, b.Name), cmp.Compare(len(b.Root.Fields), len(a.Root.Fields)), cmp.Compare(a.pkg, b.pkg))
	})
	all = slices.CompactFunc(all, func(a, b Schema) bool { return a.Kind == b.Kind && a.Name == b.Name && (a.Name != "" || a.ID == b.ID) })
	users := map[string][]int{}
	for i, s := range all {
		users[s.ID], users[string(s.Kind)+" "+s.Name] = append(users[s.ID], i), []int{i}
	}
	// Packages are added in the order in which they finish, and several can hold a resource of one name.
	for _, s := range slices.SortedStableFunc(slices.Values(c.own), func(a, b Schema) int { return cmp.Compare(a.pkg, b.pkg) }) {
		registrations := users[s.ID]
		if s.Name != "" {
			registrations = users[string(s.Kind)+" "+s.Name]
		}
		for _, i := range registrations {
			all[i].Gaps, all[i].GoName, all[i].Site = s.Gaps, s.GoName, s.Site
		}
		if len(registrations) == 0 {
			all = append(all, s)
		}
	}
	rank := func(s Schema) int {
		return slices.IndexFunc(kindNames, func(k kindName) bool { return k.Kind == s.Kind })
	}
	slices.SortStableFunc(all, func(a, b Schema) int {
		return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(a.Name, b.Name), cmp.Compare(a.GoName, b.GoName), cmp.Compare(a.ID, b.ID), cmp.Compare(a.pkg, b.pkg))
	})
	return all
}

// typeName is Terraform's name for a type, or "".
func typeName(t provider.Type) string {
	switch {
	case t == provider.UnknownType:
		return ""
	case t.IsNumber():
		return "number"
	}
	return t.String()
}

// openness returns why an attribute may have children that are not listed, or nil.
// A child that exists only under a condition is not listed as a fact.
func openness(a *provider.Attribute) *provider.Gap {
	inner := a.Innermost()
	if inner.Open != nil {
		return inner.Open
	}
	if inner.Type == provider.UnknownType {
		return cmp.Or(inner.Gap, a.Gap, &provider.Gap{Site: a.Site, Reason: "the type of its elements is not known"})
	}
	for _, child := range inner.Fields {
		if child.Conditional {
			return &provider.Gap{Site: child.Gap.Site, Reason: "for " + child.Name + ", " + child.Gap.Reason}
		}
	}
	return nil
}

// SchemaTree prints schemas for reading.
func (p *Printer) SchemaTree(schemas []Schema) {
	for _, s := range schemas {
		name := s.Name
		if name == "" {
			name = "(name not known)"
		}
		p.printf("%s %s  %s\n", s.Kind, p.styled(bold, rule.Printable(name)), p.styled(faint, s.GoName+", "+p.position(s.Site.Position)))
		p.children(s.Root, "  ")
		for _, gap := range s.Gaps {
			p.gap("  ", "in "+gap.Phase.String(), gap.Gap)
		}
		p.printf("\n")
	}
}

func (p *Printer) children(parent *provider.Attribute, indent string) {
	for _, a := range parent.Children() {
		p.printf("%s%s  %s\n", indent, rule.Printable(a.Name), p.styled(faint, strings.Join(traits(a), ", ")))
		if a.Gap != nil && a.Gap != a.Open {
			p.gap(indent+"  ", "not known", a.Gap)
		}
		p.children(a, indent+"  ")
	}
	if open := parent.Innermost().Open; open != nil {
		p.gap(indent, "open", open)
	}
}

func (p *Printer) gap(indent, label string, gap *provider.Gap) {
	place := ""
	if gap.Site != nil {
		place = " (" + p.position(gap.Site.Position) + ")"
	}
	p.printf("%s%s %s%s\n", indent, p.styled(severityStyles[rule.Warning], "? "+label+":"), rule.Printable(gap.Reason), place)
}

func traits(a *provider.Attribute) []string {
	shape := ""
	for inner := a; inner != nil; inner = inner.Elem {
		shape += " of " + cmp.Or(typeName(inner.Type), "?")
	}
	traits := []string{strings.TrimPrefix(shape, " of ")}
	if a.Implicit {
		return traits
	}
	for _, flag := range []struct {
		name string
		provider.Flag
	}{{"required", a.Required}, {"optional", a.Optional}, {"computed", a.Computed}, {"sensitive", a.Sensitive}, {"write-only", a.WriteOnly}} {
		switch flag.Flag {
		case provider.Yes:
			traits = append(traits, flag.name)
		case provider.Unknown:
			traits = append(traits, flag.name+"?")
		}
	}
	if a.ForcesReplacement == provider.Yes {
		traits = append(traits, "forces replacement")
	}
	return traits
}
