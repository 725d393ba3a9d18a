// Package provider is the model that rules query: the resources of a Terraform provider,
// their schemas, and what each of their callbacks reads, writes and returns.
//
// The model says what it does not know. A [Flag] can be [Unknown], an object can be open, and a
// [Callback] lists its gaps. A rule reports only what follows from the known parts.
//
// Package buildmodel has the analyzer that builds the model, and package rule turns a query into an analyzer.
package provider

import (
	"go/token"
	"iter"
	"slices"
)

// A Package is the model of one Go package.
type Package struct {
	Path string
	// Resources are the ones that this package holds, and that are judged here.
	Resources []*Resource
	// Registered are the ones that it registers for other packages. They have a name and a schema, but no callbacks.
	Registered []*Resource
	// DroppedDiagnostics are the calls that make an error diagnostic and stand alone as a statement.
	DroppedDiagnostics []*Site
	// Ignores are the ignore comments of this package and of those that it follows calls into.
	Ignores []Ignore
	// CommentsAround returns the comments in the function that holds a site, if that is in this package. It is set if there are resources.
	CommentsAround func(*Site) string
	// Failures are the parts that could not be analysed because of a fault in the analyzer.
	Failures []*Gap
}

// An Ignore is a well-formed ignore comment and the lines that it covers.
type Ignore struct {
	Rules    []string
	File     string
	From, To int
}

// A Kind is one of Terraform's kinds of schema, under the name that its JSON uses.
type Kind string

// The kinds.
const (
	Managed      Kind = "resource"
	DataSource   Kind = "data_source"
	Ephemeral    Kind = "ephemeral_resource"
	ListResource Kind = "list_resource"
	Action       Kind = "action"
	Settings     Kind = "provider"
)

// An SDK is one of the two libraries that providers are written with.
type SDK uint8

// The libraries. PluginSDK covers v2, v1 and terraform/helper/schema.
const (
	PluginSDK SDK = iota
	Framework
)

// A Resource is a resource, a data source, a provider's own configuration, or another kind of schema with callbacks.
type Resource struct {
	// Name is the Terraform type name. It is empty if it is decided in a package that imports this one.
	Name string
	// GoName is the constructor or the type.
	GoName string
	// ID is the same in the package that holds the resource and in one that registers it.
	ID   string
	Kind Kind
	Site *Site
	// IsRegistered says that the provider was seen to take the resource, with whatever it adds to the schema.
	IsRegistered bool
	// IsUnused says that the provider is in the same package, and that nothing there mentions the constructor.
	IsUnused bool

	SDK     SDK
	Version Version // of the SDK

	Schema    *Attribute
	Callbacks []*Callback
	// Identity is where a resource of the Plugin SDK declares an identity, if it does.
	Identity *Site
	// StrayDiffs are the CustomizeDiff functions of nested blocks.
	StrayDiffs []StrayDiff
}

// A StrayDiff is a CustomizeDiff function on the Elem of a block.
type StrayDiff struct {
	Block *Attribute
	Site  *Site
}

// Label names the resource in messages.
func (r *Resource) Label() string {
	switch {
	case r.Name == "":
		return r.GoName
	case r.Kind == DataSource:
		return "data." + r.Name
	case r.Kind == Settings:
		return "provider " + r.Name
	}
	return r.Name
}

// In yields the callbacks of the given phases.
func (r *Resource) In(phases ...Phase) iter.Seq[*Callback] {
	return func(yield func(*Callback) bool) {
		for _, callback := range r.Callbacks {
			if slices.Contains(phases, callback.Phase) && !yield(callback) {
				return
			}
		}
	}
}

// Callback returns the resource's own callback for a phase, not that of an attribute, or nil.
func (r *Resource) Callback(phase Phase) *Callback {
	for callback := range r.In(phase) {
		if callback.Subject == nil {
			return callback
		}
	}
	return nil
}

// Gaps returns what is not known of the resource. It is fully understood if there are none.
func (r *Resource) Gaps() []*Gap {
	gaps := []*Gap{r.Schema.Open}
	for attribute := range r.Schema.All() {
		gaps = append(gaps, attribute.Gap, attribute.Innermost().Open)
	}
	for _, callback := range r.Callbacks {
		gaps = append(gaps, callback.ReadGap, callback.WriteGap)
	}
	return slices.DeleteFunc(gaps, func(gap *Gap) bool { return gap == nil })
}

// A Gap is a place where the analysis lost track, and why.
type Gap struct {
	Site   *Site
	Reason string
}

// A Site is a place in the source, with the calls that led to it.
type Site struct {
	token.Position
	Package string
	Func    string
	Caller  *Site
	// Closure is where the function was made, if it is a closure.
	Closure *Site
	// Relays says that the function only passes on a key that its caller names, so that the caller is the place to report.
	Relays bool
}

// In returns the innermost place on the way to s that lies in a package, or nil.
func (s *Site) In(pkg string) *Site { return s.in(pkg, map[*Site]*Site{}) }

// in remembers its answers, because the way to a closure and the way to its call share their start.
func (s *Site) in(pkg string, known map[*Site]*Site) *Site {
	found, ok := known[s]
	if ok || s == nil {
		return found
	}
	if s.Package == pkg && s.IsValid() && (!s.Relays || s.Caller.in(pkg, known) == nil) {
		return s
	}
	if s.Caller == nil || s.Caller.Package != pkg {
		found = s.Closure.in(pkg, known)
	}
	if found == nil {
		found = s.Caller.in(pkg, known)
	}
	known[s] = found
	return found
}

// Function identifies the function that the site lies in.
func (s *Site) Function() string { return s.Filename + " " + s.Func }

// isCalledAfter reports whether the site lies in something that the function of another site goes on to call.
func (s *Site) isCalledAfter(earlier *Site) bool {
	for ; s != nil && earlier != nil; s = s.Caller {
		if s.Caller != nil && s.Caller.Function() == earlier.Function() {
			return true
		}
	}
	return false
}

// SameCode reports whether two sites are one place, whatever led to them.
func (s *Site) SameCode(other *Site) bool { return s.Position == other.Position }

// MayReplace reports whether the resource's CustomizeDiff or ModifyPlan may force a replacement when the attribute changes.
func (r *Resource) MayReplace(a *Attribute) bool {
	plan := r.Callback(Plan)
	return plan != nil && (plan.WriteGap != nil || plan.ReadGap != nil || slices.ContainsFunc(plan.Accesses, func(access *Access) bool {
		other := access.Input.Attribute
		return other != nil && !other.IsRoot() && (a.Within(other) || other.Within(a))
	}))
}

// HasInPlaceInputs reports whether some change to the configuration leads to Update. One to a write-only attribute plans nothing.
func (r *Resource) HasInPlaceInputs() bool {
	for a := range r.Schema.All() {
		if a.ChangesInPlace() && a.WriteOnly == No && len(a.Children()) == 0 && a.Top().Name != "timeouts" {
			return true
		}
	}
	return false
}
