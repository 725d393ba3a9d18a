package tfproviderlint

import (
	"fmt"
	"go/token"
	"reflect"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

// Adapt returns an analyzer that runs a check and reports as a rule does. Its result is a slice of [rule.Report].
func Adapt(check *analysis.Analyzer, tests bool) *analysis.Analyzer {
	return &analysis.Analyzer{
		Name: check.Name, Doc: check.Doc, Requires: check.Requires, ResultType: reflect.TypeFor[[]rule.Report](),
		Run: func(pass *analysis.Pass) (_ any, err error) {
			defer func() {
				if cause := recover(); cause != nil {
					err = fmt.Errorf("tfproviderlint's check %s failed, and -%[1]s=false leaves it out: %v", check.Name, cause)
				}
			}()
			var reports []rule.Report
			type finding struct {
				token.Pos
				message string
			}
			seen, locator := map[finding]bool{}, rule.NewLocator(pass)
			inner := *pass
			inner.Report = func(d analysis.Diagnostic) {
				r := report(pass, d)
				if seen[finding{d.Pos, d.Message}] || !tests && strings.HasSuffix(r.Position.Filename, "_test.go") {
					return
				}
				seen[finding{d.Pos, d.Message}] = true
				locator.Locate(&r, d.Pos)
				d.Category, d.Message = r.Rule, r.Line()
				d.SuggestedFixes = nil // they delete calls, even of exec.Command, whatever depends on them
				pass.Report(d)
				reports = append(reports, r)
			}
			_, err = check.Run(&inner)
			return reports, err
		},
	}
}

func report(pass *analysis.Pass, d analysis.Diagnostic) rule.Report {
	id := pass.Analyzer.Name
	r := rule.Report{
		Rule: id, Severity: rule.Warning, Message: rule.Printable(settled(id, strings.TrimPrefix(d.Message, id+": "))),
		Position: pass.Fset.PositionFor(d.Pos, false), End: pass.Fset.PositionFor(d.End, false),
	}
	if r.End.Line != r.Position.Line {
		r.End = r.Position
	}
	return r
}

// settled sorts the list that ends a message of AT012, which that check makes by walking a map.
func settled(id, message string) string {
	text, list, found := strings.Cut(message, "[")
	if id != "AT012" || !found {
		return message
	}
	return fmt.Sprint(text, slices.Sorted(strings.FieldsSeq(strings.TrimSuffix(list, "]"))))
}
