package rewrite

import (
	"bytes"
	"go/ast"
	"go/token"
	"strings"

	"golang.org/x/tools/go/analysis"
)

func (f *File) between(from, to token.Pos) string {
	return string(f.Source[f.Tokens.Offset(from):f.Tokens.Offset(to)])
}

func (f *File) text(node ast.Node) string { return f.between(node.Pos(), node.End()) }

// line disregards line directives.
func (f *File) line(pos token.Pos) int { return f.Tokens.PositionFor(pos, false).Line }

// replace writes text with the file's own line ends.
func (f *File) replace(from, to token.Pos, text string) analysis.TextEdit {
	if first, _, _ := bytes.Cut(f.Source, []byte("\n")); bytes.HasSuffix(first, []byte("\r")) {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	return analysis.TextEdit{Pos: from, End: to, NewText: []byte(text)}
}

func (f *File) insert(at token.Pos, text string) analysis.TextEdit { return f.replace(at, at, text) }

// indent returns what comes before a statement on its line.
func (f *File) indent(stmt ast.Stmt) string {
	return f.between(f.Tokens.LineStart(f.line(stmt.Pos())), stmt.Pos())
}

// insertLines adds lines below the one on which after lies, indented like the statement sibling. That leaves
// each comment with its statement. The edit has no position if more code follows on that line.
func (f *File) insertLines(after token.Pos, sibling ast.Stmt, lines ...string) analysis.TextEdit {
	if f.line(after) == f.Tokens.LineCount() {
		return analysis.TextEdit{}
	}
	next := f.Tokens.LineStart(f.line(after) + 1)
	rest, indent := strings.TrimSpace(f.between(after, next)), f.indent(sibling)
	if rest != "" && !strings.HasPrefix(rest, "//") || strings.TrimSpace(indent) != "" {
		return analysis.TextEdit{}
	}
	var text strings.Builder
	for _, line := range lines {
		if line != "" {
			text.WriteString(indent + line)
		}
		text.WriteString("\n")
	}
	return f.insert(next, text.String())
}

// insertExit adds "if condition { exit }" before the statement of a block that has the index i.
func (f *File) insertExit(block *ast.BlockStmt, i int, condition, exit string) analysis.TextEdit {
	lines := []string{"if " + condition + " {", "\t" + exit, "}"}
	after := block.Lbrace + 1
	if i > 0 {
		after, lines = block.List[i-1].End(), append([]string{""}, lines...)
	}
	if !f.isBlank(f.line(after) + 1) {
		lines = append(lines, "")
	}
	return f.insertLines(after, block.List[i], lines...)
}

func (f *File) isBlank(line int) bool {
	return line < f.Tokens.LineCount() && strings.TrimSpace(f.between(f.Tokens.LineStart(line), f.Tokens.LineStart(line+1))) == ""
}
