package rule

import (
	"crypto/sha256"
	"go/ast"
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

// FixOf makes plain data of an analyzer's suggestion. It returns nil unless that edits exactly one file.
func FixOf(pass *analysis.Pass, suggested analysis.SuggestedFix) *Fix {
	if len(suggested.TextEdits) == 0 || pass.ReadFile == nil {
		return nil
	}
	file := pass.Fset.File(suggested.TextEdits[0].Pos)
	source, err := pass.ReadFile(file.Name())
	if err != nil {
		return nil
	}
	out := &Fix{Message: Printable(suggested.Message), File: file.Name(), Digest: sha256.Sum256(source)}
	for _, edit := range suggested.TextEdits {
		if pass.Fset.File(edit.Pos) != file {
			return nil
		}
		out.Edits = append(out.Edits, Edit{file.Offset(edit.Pos), file.Offset(max(edit.Pos, edit.End)), string(edit.NewText)})
	}
	return out
}

// agreed returns the edits that every resource which shares a finding asks for, or nil if they differ.
func agreed(pass *analysis.Pass, syntax *ast.File, cures []fix.Fix) *analysis.SuggestedFix {
	if slices.Contains(cures, nil) {
		return nil
	}
	file := rewrite.Open(pass, syntax)
	if file == nil {
		return nil
	}
	suggested := file.Suggest(cures[0])
	for _, other := range cures[1:] {
		if suggested == nil || !reflect.DeepEqual(file.Suggest(other), suggested) {
			return nil
		}
	}
	return suggested
}
