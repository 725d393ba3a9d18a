// Package directive reads //tfprovidervet:ignore comments.
package directive

import (
	"go/ast"
	"go/token"
	"slices"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/provider"
)

// Prefix starts every directive.
const Prefix = "tfprovidervet:"

// A Directive is one comment.
type Directive struct {
	provider.Ignore
	Comment *ast.Comment
	// Problem says why it has no effect, if it has none.
	Problem string
}

// Parse reads the text of a comment. It reports whether that is meant as a directive.
func Parse(text string) (rules []string, problem string, ok bool) {
	text, ok = strings.CutPrefix(strings.TrimLeft(strings.TrimPrefix(text, "//"), " \t"), Prefix)
	if !ok {
		return nil, "", false
	}
	text, _, _ = strings.Cut(text, " //") // another comment on the same line is no reason
	const usage = "write //" + Prefix + "ignore RULE reason"
	switch words := strings.Fields(text); {
	case len(words) == 0 || words[0] != "ignore":
		return nil, "unknown directive; " + usage, true
	case len(words) == 1:
		return nil, "this ignore comment names no rule, and has no effect; " + usage, true
	case len(words) == 2:
		return strings.Split(words[1], ","), "this ignore comment gives no reason, and has no effect; " + usage, true
	default:
		return strings.Split(words[1], ","), "", true
	}
}

// In returns the directives of a file.
func In(fset *token.FileSet, file *ast.File) []Directive {
	var all []Directive
	var spans *spans
	for _, group := range file.Comments {
		for _, comment := range group.List {
			rules, problem, ok := Parse(comment.Text)
			if !ok {
				continue
			}
			tokens := fset.File(comment.Pos())
			if spans == nil {
				spans = spansOf(tokens, file)
			}
			d := Directive{Ignore: provider.Ignore{Rules: slices.Compact(rules), File: tokens.Name()}, Comment: comment, Problem: problem}
			// At the end of a line it is about that line, and alone about the line after its group of comments.
			if d.From = spans.line(comment.Pos()); !spans.hasCode[d.From] {
				d.From = spans.line(group.End()) + 1
			}
			d.To = max(d.From, spans.lastLine[d.From])
			all = append(all, d)
		}
	}
	return all
}

// spans tells, for each line, where the largest declaration, statement or element that starts on it ends.
type spans struct {
	tokens   *token.File
	lastLine map[int]int
	hasCode  map[int]bool
}

func (s *spans) line(pos token.Pos) int { return s.tokens.PositionFor(pos, false).Line }

func spansOf(tokens *token.File, file *ast.File) *spans {
	s := &spans{tokens, map[int]int{}, map[int]bool{}}
	ast.Inspect(file, func(node ast.Node) bool {
		switch node.(type) {
		case nil, *ast.CommentGroup:
			return false
		case *ast.File:
			return true
		}
		from, to := s.line(node.Pos()), s.line(node.End()-1)
		s.hasCode[from], s.hasCode[to], s.lastLine[from] = true, true, max(s.lastLine[from], to)
		return true
	})
	return s
}
