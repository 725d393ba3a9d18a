package rule

import (
	"crypto/sha256"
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

// agreed returns the edits that every resource which shares a finding asks for, in the form for hosts and as plain data.
func agreed(open func() *rewrite.File, cures []fix.Fix) (*analysis.SuggestedFix, *Fix) {
	if slices.Contains(cures, nil) {
		return nil, nil
	}
	file := open()
	if file == nil {
		return nil, nil
	}
	suggested := file.Suggest(cures[0])
	for _, other := range cures[1:] {
		if !reflect.DeepEqual(file.Suggest(other), suggested) {
			return nil, nil
		}
	}
	if suggested == nil {
		return nil, nil
	}
	return suggested, fixOf(file, suggested)
}
