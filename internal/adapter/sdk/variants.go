package sdk

import (
	"slices"

	"github.com/tfprovidervet/tfprovidervet/internal/eval"
	"github.com/tfprovidervet/tfprovidervet/internal/flow"
	"github.com/tfprovidervet/tfprovidervet/provider"
)

// doubts are the reasons to think that a value which is being set is meant for another attribute.
type doubts uint8

const (
	keyIsChosen    doubts = 1 << iota // the key is one of several
	valueIsBlurred                    // the value is one of several that were merged
	valueIsVariant                    // it lies in one of several values that may each be for a block of their own
)

// doubt adds a reason if it holds, and returns the function that takes it back.
func (d *domain) doubt(reason doubts, holds bool) (undo func()) {
	outer := d.doubts
	if holds {
		d.doubts |= reason
	}
	return func() { d.doubts = outer }
}

// hasVariants reports whether v is one of several values for a block, between which a type switch or the response decides.
// Which of them goes with which key then rests on a link that the source does not show.
func hasVariants(a *provider.Attribute, v eval.Value) bool {
	if _, isChoice := v.(*eval.Choice); !isChoice || a.Type != provider.Object && len(a.Children()) == 0 {
		return false
	}
	filled := 0
	for _, leaf := range eval.Leaves(v) {
		if eval.Unbox(leaf) != (eval.Nil{}) {
			filled++
		}
	}
	if filled < 2 {
		return false
	}
	deciders := eval.Deciders(v) // none, if they were forgotten
	return len(deciders) == 0 && a.Type == provider.Object || slices.ContainsFunc(deciders, func(decider eval.Value) bool {
		s, ok := decider.(*eval.Symbol)
		// The response decides the length of nearly every list, which makes no variant.
		return ok && (s.Op == eval.OpIsType || s.Marks&flow.Remote != 0 && (a.Type == provider.Object || s.Op == eval.OpEqual))
	})
}

// fitsAnotherBlock reports whether v is a map of whose keys some other block declares more than this one.
func (d *domain) fitsAnotherBlock(object *provider.Attribute, v eval.Value) bool {
	if _, isMap := v.(eval.Map); !isMap || object.Type != provider.Object {
		return false
	}
	entries := d.M.Dict(v).Entries
	declared := func(block *provider.Attribute) (n int) {
		for _, entry := range entries {
			if name, _ := entry.Key.(eval.Str); block.Field(string(name)) != nil {
				n++
			}
		}
		return n
	}
	here := declared(object)
	if here == len(entries) {
		return false
	}
	for a := range d.Callback.Resource.Schema.All() {
		if a.Elem != nil && declared(a.Elem) > here {
			return true
		}
	}
	return false
}
