package rule

import (
	"crypto/sha256"
	"go/token"
	"reflect"
	"slices"

	"golang.org/x/tools/go/analysis"

	"github.com/tfprovidervet/tfprovidervet/internal/rewrite"
	"github.com/tfprovidervet/tfprovidervet/provider/fix"
)

// A Fix is the edits that cure a report.
type Fix struct {
	Message string
	File    string
	// Digest is the SHA-256 of the text that the edits are for.
	Digest [sha256.Size]byte
	Edits  []Edit
}

// An Edit replaces the bytes from Start up to End.
type Edit struct {
	Start, End int
	Text       string
}

// Fixable reports whether there is a fix that may be applied. The cure of a generated file belongs in its generator.
func (r *Report) Fixable() bool { return r.Fix != nil && !r.Generated }

func fixOf(file *rewrite.File, suggested *analysis.SuggestedFix) *Fix {
	out := &Fix{Message: Printable(suggested.Message), File: file.Tokens.Name(), Digest: sha256.Sum256(file.Source)}
	for _, edit := range suggested.TextEdits {
		out.Edits = append(out.Edits, Edit{file.Tokens.Offset(edit.Pos), file.Tokens.Offset(edit.End), string(edit.NewText)})
	}
	return out
}

// curesByPlace holds the fixes of one report. There are several places if it speaks for its kin.
func curesByPlace(pkg string, group []pending) [][]fix.Fix {
	var places [][]fix.Fix
	index := map[token.Position]int{}
	for _, f := range group {
		at := anchor(pkg, f).Position
		if _, met := index[at]; !met {
			index[at], places = len(places), append(places, nil)
		}
		places[index[at]] = append(places[index[at]], f.Fix)
	}
	return places
}

// combined returns the edits for the places of a report, in the form for hosts and as plain data.
// A place whose fix is of another kind than the first, or touches it, is left to the next round.
func combined(open func() *rewrite.File, places [][]fix.Fix) (*analysis.SuggestedFix, *Fix) {
	var all *analysis.SuggestedFix
	for _, cures := range places {
		switch next := agreed(open, cures); {
		case all == nil:
			all = next
		case next != nil && next.Message == all.Message && !touch(all.TextEdits, next.TextEdits):
			all.TextEdits = append(all.TextEdits, next.TextEdits...)
		}
	}
	if all == nil {
		return nil, nil
	}
	return all, fixOf(open(), all)
}

func touch(some, others []analysis.TextEdit) bool {
	return slices.ContainsFunc(some, func(a analysis.TextEdit) bool {
		return slices.ContainsFunc(others, func(b analysis.TextEdit) bool { return a.Pos <= max(b.Pos, b.End) && b.Pos <= max(a.Pos, a.End) })
	})
}

// agreed returns the edits that every resource which shares a place asks for, or nil.
func agreed(open func() *rewrite.File, cures []fix.Fix) *analysis.SuggestedFix {
	if slices.Contains(cures, nil) || open() == nil {
		return nil
	}
	suggested := open().Suggest(cures[0])
	for _, other := range cures[1:] {
		if !reflect.DeepEqual(open().Suggest(other), suggested) {
			return nil
		}
	}
	return suggested
}
