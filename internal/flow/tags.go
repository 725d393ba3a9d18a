package flow

import (
	"github.com/tfprovidervet/tfprovidervet/internal/eval"
	"github.com/tfprovidervet/tfprovidervet/provider"
)

// The marks of symbols.
const (
	Client eval.Marks = 1 << iota // derived from what the provider's Configure made
	Remote                        // derived from a response
)

// An InputTag marks the symbol of an attribute's value.
type InputTag struct {
	provider.Input
	Form Form
}

// A Form is the Go representation of an input.
type Form uint8

// The forms.
const (
	Native  Form = iota // a plain Go value, which is zero when the input is null or unknown
	Wrapped             // a framework value
	Raw                 // a cty or tftypes value
)

// A Handle marks a symbol through which a whole object can be read or written.
type Handle interface {
	eval.Tag
	// Description names it in the reason for a gap.
	Description() string
}

// An IDTag marks the id that a resource had before the callback.
type IDTag struct{}

// A NilTag marks a value that is always nil. It stays a symbol so that the code behind a panic on it is followed too.
type NilTag interface{ IsAlwaysNil() }

// A ConditionTag marks a symbol that answers one of the model's questions.
type ConditionTag struct {
	Kind  provider.ConditionKind
	Input provider.Input
}

// IsTag implements [eval.Tag].
func (InputTag) IsTag() {}

// IsTag implements [eval.Tag].
func (IDTag) IsTag() {}

// IsTag implements [eval.Tag].
func (ConditionTag) IsTag() {}

// InputOf returns the input that v is, in whatever form.
func InputOf(v eval.Value) (InputTag, bool) {
	if s, ok := v.(*eval.Symbol); ok {
		tag, ok := s.Tag.(InputTag)
		return tag, ok
	}
	return InputTag{}, false
}
