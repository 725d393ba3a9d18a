// Package rewrite turns the fix that a rule names into edits of the source. Each
// kind of fix knows the shapes of code in which it is safe, and declines all others.
package rewrite

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/ast/inspector"

	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/fix"
)

// A File makes the edits for one file. A fix never reaches beyond it, since not every host could apply that.
type File struct {
	pkg    *types.Package
	info   *types.Info
	Tokens *token.File
	root   inspector.Cursor
	Source []byte
}

// Open prepares a file of the pass. It returns nil if the host cannot supply the text that it parsed.
func Open(pass *analysis.Pass, file *ast.File) *File {
	tokens := pass.Fset.File(file.FileStart)
	if pass.ReadFile == nil {
		return nil
	}
	source, err := pass.ReadFile(tokens.Name())
	if err != nil || len(source) != tokens.Size() {
		return nil
	}
	root, _ := inspector.New([]*ast.File{file}).Root().FirstChild()
	return &File{pass.Pkg, pass.TypesInfo, tokens, root, source}
}

// Suggest returns the edits that make a fix, or nil if the code is not of a shape in which that is safe.
func (f *File) Suggest(cure fix.Fix) *analysis.SuggestedFix {
	switch cure := cure.(type) {
	case fix.Respell:
		return f.respell(cure)
	case fix.Deliver:
		return f.deliver(cure)
	case fix.ReturnAfter:
		return f.returnAfter(cure)
	case fix.SkipValidator:
		return f.skipValidator(cure)
	case fix.SkipCheck:
		return f.skipCheck(cure)
	case fix.SkipUnknown:
		return f.skipUnknown(cure)
	case fix.SkipDestroy:
		return f.skipDestroy(cure)
	case fix.AllowEmptyBlock:
		return f.allowEmptyBlock(cure)
	case fix.KeepNonNullState:
		return f.keepNonNullState(cure)
	case fix.SaveToResponse:
		return f.saveToResponse(cure)
	case fix.Reassert:
		return f.reassert(cure)
	}
	return nil
}

// suggest returns nil if one of the edits found no place.
func suggest(message string, edits ...analysis.TextEdit) *analysis.SuggestedFix {
	if len(edits) == 0 || slices.ContainsFunc(edits, func(edit analysis.TextEdit) bool { return !edit.Pos.IsValid() }) {
		return nil
	}
	return &analysis.SuggestedFix{Message: message, TextEdits: edits}
}

// at returns the innermost node at a site. For a site elsewhere it returns the file, which is of no shape that has a fix.
func (f *File) at(site *provider.Site) inspector.Cursor {
	if site != nil && site.Filename == f.Tokens.Name() && 1 <= site.Line && site.Line <= f.Tokens.LineCount() {
		pos := f.Tokens.LineStart(site.Line) + token.Pos(site.Column-1)
		if c, ok := f.root.FindByPos(pos, pos+1); ok {
			return c
		}
	}
	return f.root
}
