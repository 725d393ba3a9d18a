package report

import (
	"go/token"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/mitchellh/go-wordwrap"

	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

// A style is the parameters of an ANSI escape sequence.
type style string

const (
	bold  style = "1"
	faint style = "2"
)

var severityStyles = map[rule.Severity]style{rule.Error: "1;31", rule.Warning: "1;33", rule.Audit: "1;36"}

func (p *Printer) styled(s style, text string) string {
	if !p.Colour {
		return text
	}
	return "\x1b[" + string(s) + "m" + text + "\x1b[0m"
}

// Annotated prints each finding with its source line, for a terminal of the given width.
func (p *Printer) Annotated(findings []rule.Report, width int) {
	wrap := func(text string) string {
		return strings.ReplaceAll(wordwrap.WrapString(text, uint(max(width-4, minWidth))), "\n", "\n  ")
	}
	for _, f := range findings {
		colour := severityStyles[f.Severity]
		p.printf("%s: %s %s\n", p.styled(bold, p.position(f.Position)), p.styled(colour, f.Severity.String()), p.styled(faint, "("+f.Rule+")"))
		p.printf("  %s\n", wrap(f.Text()))
		p.excerpt(f.Position, f.End.Column, colour)
		for _, place := range f.Related {
			p.printf("  %s: %s\n", p.styled(bold, p.position(place.Position)), place.Message)
			p.excerpt(place.Position, 0, "")
		}
		if f.Terraform != "" {
			p.printf("  %s\n", wrap("In Terraform: "+f.Terraform))
		}
		if f.Fixable() {
			p.printf("  %s\n", wrap("With -fix: "+f.Fix.Message))
		}
		p.printf("\n")
	}
}

const (
	minWidth       = 40
	maxExcerptSize = 200
)

// excerpt prints a line without its indentation, and marks it up to the column end if there is one.
func (p *Printer) excerpt(at token.Position, end int, colour style) {
	line, ok := p.line(at)
	if !ok {
		return
	}
	show := func(from, to int) string {
		to = min(to, len(line))
		return rule.Printable(strings.ReplaceAll(line[min(from, to):to], "\t", " "))
	}
	start := max(len(line)-len(strings.TrimLeft(line, " \t\ufeff")), at.Column-1-maxExcerptSize/2)
	number := strconv.Itoa(at.Line)
	gutter := strings.Repeat(" ", max(0, 6-len(number)))
	p.printf("%s %s\n", p.styled(faint, gutter+number+" |"), show(start, start+maxExcerptSize))
	if end > at.Column {
		before, marked := show(start, at.Column-1), show(at.Column-1, min(end-1, start+maxExcerptSize))
		p.printf("%s %s%s\n", p.styled(faint, gutter+strings.Repeat(" ", len(number))+" |"),
			strings.Repeat(" ", utf8.RuneCountInString(before)), p.styled(colour, strings.Repeat("^", utf8.RuneCountInString(marked))))
	}
}
