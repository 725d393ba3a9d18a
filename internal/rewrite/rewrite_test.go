package rewrite_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"reflect"
	"sync"
	"testing"

	"github.com/aymanbagabas/go-udiff"
	"golang.org/x/tools/go/analysis"

	"github.com/tfprovidervet/tfprovidervet/analysistest"
	"github.com/tfprovidervet/tfprovidervet/internal/driver"
	"github.com/tfprovidervet/tfprovidervet/internal/rewrite"
	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/fix"
)

func everyFix(site, later *provider.Site) []fix.Fix {
	root := new(provider.Attribute)
	attribute := func(name string) *provider.Attribute {
		return &provider.Attribute{Name: name, Path: name, Type: provider.String, Parent: root}
	}
	return []fix.Fix{
		fix.Respell{Site: site, Wrong: "nmae", Meant: attribute("name")}, fix.Deliver{Site: site}, fix.ReturnAfter{Site: site, Use: later},
		fix.SkipValidator{Validator: site, When: provider.IsNull}, fix.SkipUnknown{Site: site}, fix.SkipUnknown{Site: site, LeftOut: true},
		fix.SkipCheck{Site: site, Attribute: attribute("zone"), When: provider.IsUnknown},
		fix.SkipCheck{Site: site, Attribute: attribute("region"), When: provider.IsUnknown},
		fix.SkipDestroy{ModifyPlan: site}, fix.AllowEmptyBlock{Site: site}, fix.KeepNonNullState{Site: site},
		fix.SaveToResponse{Site: site}, fix.Reassert{Site: site, Held: provider.Set}, fix.Reassert{Site: site, Held: provider.List},
	}
}

// TestAnyFixAnywhere names each fix at every place, as a faulty rule might. It must be declined, or give code that parses.
func TestAnyFixAnywhere(t *testing.T) {
	dir, err := filepath.Abs("../../testdata/current")
	if err != nil {
		t.Fatal(err)
	}
	patterns := []string{"./fixes", "./nullcheck", "./lostdiag", "./unknownkey"}
	analysistest.Download(t, dir, patterns...)
	var made sync.Map
	probe := &analysis.Analyzer{Name: "probe", Run: func(pass *analysis.Pass) (any, error) {
		for _, syntax := range pass.Files {
			file := rewrite.Open(pass, syntax)
			for _, places := range placesIn(pass.Fset, syntax) {
				for _, cure := range everyFix(places[0], places[1]) {
					if suggested := file.Suggest(cure); suggested != nil {
						made.Store(reflect.TypeOf(cure), true)
						if err := parseEdited(file, suggested); err != nil {
							t.Errorf("%T at %s: %v", cure, places[0].Position, err)
						}
					}
				}
			}
		}
		return nil, nil
	}}
	run := &driver.Run{Request: driver.Request{Dir: dir, Patterns: patterns}, Analyzers: []*analysis.Analyzer{probe}, Visit: func(map[*analysis.Analyzer]any) {}}
	if problems, err := run.Do(t.Context()); err != nil || len(problems) > 0 {
		t.Fatal(err, problems)
	}
	for _, cure := range everyFix(nil, nil) {
		if _, ok := made.Load(reflect.TypeOf(cure)); !ok {
			t.Errorf("%T is made nowhere", cure)
		}
	}
}

// placesIn pairs a position in each node with the last statement of its function, and adds some that are not in the file.
func placesIn(fset *token.FileSet, file *ast.File) [][2]*provider.Site {
	site := func(pos token.Pos) *provider.Site { return &provider.Site{Position: fset.Position(pos)} }
	beyond := site(file.Package)
	beyond.Line = 1 << 20
	places := [][2]*provider.Site{{{Position: token.Position{Filename: "other.go", Line: 1}}}, {beyond}, {site(file.FileEnd)}}
	for _, declaration := range file.Decls {
		last := declaration.End() - 1
		if fn, ok := declaration.(*ast.FuncDecl); ok && len(fn.Body.List) > 0 {
			last = fn.Body.List[len(fn.Body.List)-1].Pos()
		}
		for node := range ast.Preorder(declaration) {
			pos := node.End() - 1
			if entry, ok := node.(*ast.KeyValueExpr); ok {
				pos = entry.Colon
			}
			places = append(places, [2]*provider.Site{site(pos), site(last)})
		}
	}
	return places
}

func parseEdited(file *rewrite.File, suggested *analysis.SuggestedFix) error {
	var edits []udiff.Edit
	for _, edit := range suggested.TextEdits {
		edits = append(edits, udiff.Edit{Start: file.Tokens.Offset(edit.Pos), End: file.Tokens.Offset(edit.End), New: string(edit.NewText)})
	}
	edited, err := udiff.ApplyBytes(file.Source, edits)
	if err == nil {
		_, err = parser.ParseFile(token.NewFileSet(), "", edited, parser.SkipObjectResolution)
	}
	return err
}
