// Package rule turns a query on the provider model into an analyzer. It applies ignore
// comments and severities, and reports each finding once, in the package that holds the resource.
package rule

import (
	"errors"
	"fmt"
	"reflect"

	"golang.org/x/tools/go/analysis"

	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/buildmodel"
	"github.com/tfprovidervet/tfprovidervet/provider/fix"
)

// A Rule is one kind of fault.
type Rule struct {
	Name string
	// Summary is one line, and Doc the page that "tfprovidervet explain" prints.
	Summary, Doc string
	// Check is called for each resource.
	Check func(*Pass, *provider.Resource)
	// CheckPackage, if set, is called once, for faults that need no resource to be seen.
	CheckPackage func(*Pass)
	// ComesFirst says that the rule reports why a resource cannot start. What other rules find in such a resource is at most a warning.
	ComesFirst bool
}

// Settings are the options that every host offers.
type Settings struct {
	Audit bool
	// Apart keeps the findings of one Kin apart, for a host that looks them up by attribute.
	Apart bool
	// Terraform is the oldest CLI that the provider supports, if the user said.
	Terraform provider.Version
	// Disabled holds the names of the rules that are switched off.
	Disabled map[string]bool
}

// A Severity says how sure a finding is.
type Severity uint8

// The severities.
const (
	// Audit: the shape allows the fault, and nothing more speaks for it.
	Audit Severity = iota
	// Warning: the source shows a strong sign, and the remote API has the last word, or another fault comes first.
	Warning
	// Error: some valid configuration fails, panics or never converges.
	Error
)

func (s Severity) String() string { return [...]string{"audit", "warning", "error"}[s] }

// A Finding is what a rule has to say about one resource.
type Finding struct {
	Severity  Severity
	Site      *provider.Site
	Attribute *provider.Attribute
	// Key stands in for Attribute if the schema has no such attribute.
	Key string
	// Kin, if set, makes one report of all the findings in the package that have the same Kin and severity, above audit.
	// It is for what is one habit of one piece of code, however many attributes or resources meet it.
	// If it is Site.String(), the command line also joins the reports of all the packages that call that code.
	Kin string
	// Covers holds the findings that this one speaks for, if the rule groups them itself. A baseline needs an entry for each.
	// Leave out those that are [Pass.Ignored].
	Covers []Finding
	// Message says what goes wrong and gives the cure. The resource's name is put before it.
	Message string
	// Terraform is what the user sees.
	Terraform string
	Related   []Related
	// Fix, if set, is a cure that needs no person to decide on it.
	Fix fix.Fix
}

// A Related is another place that explains a finding.
type Related struct {
	Site    *provider.Site
	Message string
}

// Declared points at the declaration of an attribute.
func Declared(a *provider.Attribute, how string) Related {
	if how != "" {
		how = ", " + how
	}
	if a.Named().IsRoot() {
		return Related{a.Site, "the schema is declared here" + how}
	}
	return Related{a.Site, fmt.Sprintf("%q is declared here%s", a.Named().Name, how)}
}

// A Pass is one run of a rule over one package.
type Pass struct {
	Settings
	Package *provider.Package

	rule     *Rule
	resource *provider.Resource
	found    []pending
	shared   map[uintptr]any
}

type pending struct {
	Finding
	resource *provider.Resource
}

// Report notes a finding about the resource that is being checked.
func (p *Pass) Report(f Finding) {
	if p.resource != nil && p.resource.IsUnused {
		f.Severity = Audit // no configuration can name it
	}
	if f.Severity == Error && p.resource != nil && !p.rule.ComesFirst && p.resource.CannotStart() {
		f.Severity = Warning // no configuration gets as far yet
	}
	if f.Severity != Audit || p.Audit {
		// Outside any resource, a finding goes by the name of its function.
		about := p.resource
		if about == nil {
			about = &provider.Resource{GoName: f.Site.Func, Site: f.Site}
		}
		if p.Apart || f.Severity == Audit {
			f.Kin = ""
		}
		p.found = append(p.found, pending{f, about})
	}
}

// Ignored reports whether a comment covers a finding about the resource that is being checked.
// Report such a finding by itself: it is dropped, and shows that the comment is needed.
func (p *Pass) Ignored(f Finding) bool {
	return ignored(p.rule.Name, p.Package.Ignores, pending{f, p.resource})
}

// Shared returns what compute makes of the whole package. It is computed once for all its resources.
func Shared[T any](p *Pass, compute func(*provider.Package) T) T {
	key := reflect.ValueOf(compute).Pointer()
	if p.shared == nil {
		p.shared = map[uintptr]any{}
	}
	if _, ok := p.shared[key]; !ok {
		p.shared[key] = compute(p.Package)
	}
	return p.shared[key].(T)
}

// Analyzer returns the rule as an analyzer, whose result is a slice of [Report].
// The settings are read when it runs, so that flags can still fill them in.
func (r *Rule) Analyzer(settings *Settings) *analysis.Analyzer {
	return &analysis.Analyzer{
		Name:       r.Name,
		Doc:        r.Summary + "\n\n" + r.Doc,
		Requires:   []*analysis.Analyzer{buildmodel.Analyzer},
		ResultType: reflect.TypeFor[[]Report](),
		Run: func(pass *analysis.Pass) (any, error) {
			if settings.Disabled[r.Name] {
				return []Report(nil), nil
			}
			pkg := pass.ResultOf[buildmodel.Analyzer].(*provider.Package)
			found, err := r.find(*settings, pkg)
			var reports []Report
			err = errors.Join(err, r.isolate(nil, func() { reports = publish(pass, merge(r.Name, pkg, found)) }))
			return reports, err
		},
	}
}
