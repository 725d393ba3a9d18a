// Package problem recognises what went wrong in the output of Terraform or OpenTofu. It knows nothing of any provider's code.
package problem

import (
	"fmt"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/provider"
)

// A Kind is a way in which a provider can fail.
type Kind uint8

// The kinds.
const (
	OtherError         Kind = iota // not one of the wordings below, so perhaps the provider's own
	InconsistentResult             // the apply returned something other than the plan
	ObjectLost                     // the apply returned no object, or a refresh dropped it
	InconsistentPlan               // the plan made during the apply differs from the first
	InvalidPlan                    // the plan departs from the configuration
	LeftUnknown
	Conversion  // the framework cannot convert between a value and a Go type
	BadPlanEdit // the Plugin SDK refuses Clear, SetNew, SetNewComputed or ForceNew
	BadKey      // a key or a path that the schema lacks
	BadValue    // the Plugin SDK's Set refuses a value
	Panic
	PlanNotEmpty
	LateOutput // nothing changes but an output
)

// A Change is how the value that the provider gave differs from the one that was planned or configured.
type Change uint8

// The changes.
const (
	Unstated Change = iota // the text does not show the values
	Differs
	Normalised
	Reordered
	NullToEmpty
	Defaulted // null became a value
	EmptyToNull
	Dropped // a value became null
	Grew
	Shrank
	ElementDiffers // of a set
	BecameUnknown
	ActionChanged
)

// A Problem is one thing that went wrong.
type Problem struct {
	Kind Kind
	// Line is where the log first has it.
	Line     int
	Resource Address
	// Phases are those in which it may have happened. It is empty if the text does not tell.
	Phases []provider.Phase
	// Path has no indexes. In a plan it can have the keys of maps, which only a schema tells from names.
	Path []string
	// List is how much of Path leads to the innermost list that it indexes, or 0.
	List int

	Change Change
	// Spelling says what sets two normalised values apart.
	Spelling string
	// Tolerated says that Terraform only logged it, and Replaces that the change forces a replacement.
	Tolerated, Replaces bool
	// Names are other attributes that it mentions: the fields that a struct lacks, or the null ones of a set's element.
	Names []string
	// Absence is "null" or "unknown" if that is what a Go type could not hold.
	Absence string
	GoType  string
	// Method is the function of the Plugin SDK that failed.
	Method string
	Frames []Frame

	// Wanted and Got are the two values, if they are primitive. Summary is an error's first line, and Text all of it.
	// They may hold secrets, and are for comparing only.
	Wanted, Got, Summary, Text string
}

// An Address is the type of a resource. The zero Address stands for none.
type Address struct {
	Kind provider.Kind
	Type string
}

func (a Address) String() string { return (&provider.Resource{Name: a.Type, Kind: a.Kind}).Label() }

// A Frame is one call in the trace of a panic.
type Frame struct {
	// Package is an import path. Func is a name such as "thing.Read", without the closures inside it.
	Package, Func string
	File          string
	Line          int
}

// Attribute returns the dotted path.
func (p *Problem) Attribute() string { return strings.Join(p.Path, ".") }

// A Gravity orders problems: what stopped the run comes first.
type Gravity uint8

// The gravities.
const (
	Fatal Gravity = iota
	Unrecognised
	Planned
	Logged
	gravities
)

// Gravity tells how directly the problem points at a fault of the provider.
func (p *Problem) Gravity() Gravity {
	switch {
	case p.Tolerated:
		return Logged
	case p.Kind == PlanNotEmpty || p.Kind == LateOutput:
		return Planned
	case p.Kind == OtherError:
		return Unrecognised
	}
	return Fatal
}

// identity is the same for the repeats of a problem, as in the instances of one resource.
func (p *Problem) identity() string {
	summary := ""
	if p.Kind == OtherError || p.Kind == Panic {
		summary = p.Summary
	}
	return fmt.Sprint(p.Kind, p.Path, p.Change, p.Tolerated, p.Names, p.Absence, p.GoType, p.Method, p.Frames, summary)
}
