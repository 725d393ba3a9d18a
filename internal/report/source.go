package report

import (
	"go/token"
	"os"
	"slices"
	"strings"
	"unicode/utf16"
)

// lines returns those of a file, each with its line end, or none if it cannot be read.
func (p *Printer) lines(file string) []string {
	if p.sources == nil {
		p.sources = map[string][]string{}
	}
	if _, read := p.sources[file]; !read {
		content, _ := os.ReadFile(file) // a finding stands without its source
		p.sources[file] = slices.Collect(strings.Lines(string(content)))
	}
	return p.sources[file]
}

// line returns the text at a position without its line end, and whether there is any.
func (p *Printer) line(at token.Position) (string, bool) {
	lines := p.lines(at.Filename)
	if at.Line < 1 || at.Line > len(lines) {
		return "", false
	}
	return strings.TrimRight(lines[at.Line-1], "\r\n"), true
}

// textColumn counts in UTF-16 units, as editors and browsers do, where Go counts in bytes.
func (p *Printer) textColumn(at token.Position) int {
	line, _ := p.line(at)
	if at.Column < 1 || at.Column-1 > len(line) {
		return at.Column
	}
	return 1 + len(utf16.Encode([]rune(strings.TrimPrefix(line[:at.Column-1], "\ufeff"))))
}

// at returns the position of a byte of a file.
func (p *Printer) at(file string, offset int) token.Position {
	at := token.Position{Filename: file, Line: 1, Column: offset + 1}
	for _, line := range p.lines(file) {
		if at.Column <= len(line) || !strings.HasSuffix(line, "\n") {
			break
		}
		at.Line, at.Column = at.Line+1, at.Column-len(line)
	}
	return at
}
