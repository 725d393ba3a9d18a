package rule

import (
	"slices"

	"github.com/tfprovidervet/tfprovidervet/provider"
)

// A Subject is one resource and attribute that a report is about. A fault in shared code has several.
type Subject struct {
	// Label names the resource as the package that holds it does. Registered is its label
	// in a package that gives it its Terraform name, if that is another and was analysed.
	Label, Registered string
	ID                string
	Kind              provider.Kind
	Attribute         string
	Severity          Severity
	// Message is the finding's own, without the resource's name.
	Message string
}

func subjects(group []pending) []Subject {
	type identity struct{ id, label, attribute string }
	var all []Subject
	index := map[identity]int{}
	each := slices.Clone(group)
	for _, f := range group {
		for _, covered := range f.Covers {
			each = append(each, pending{covered, f.resource})
		}
	}
	for _, f := range each {
		s := Subject{
			Label: f.resource.Label(), ID: f.resource.ID, Kind: f.resource.Kind,
			Attribute: f.attributeName(), Severity: f.Severity, Message: Printable(f.Message),
		}
		key := identity{s.ID, s.Label, s.Attribute}
		if i, seen := index[key]; !seen {
			index[key], all = len(all), append(all, s)
		} else if s.Severity > all[i].Severity {
			all[i] = s
		}
	}
	return all
}

func (f *Finding) attributeName() string {
	if f.Attribute != nil && f.Key == "" {
		return f.Attribute.Path
	}
	return f.Key
}

// Name fills in the Terraform names that other packages give, which are found by the resources' identities.
func (r *Report) Name(names map[string]string) {
	if r.Resource == "" {
		r.Resource = names[r.ResourceID]
	}
	for i, s := range r.Subjects {
		if label := (&provider.Resource{Name: names[s.ID], Kind: s.Kind}).Label(); label != s.Label {
			r.Subjects[i].Registered = label
		}
	}
}
