package report

import (
	"fmt"
	"go/token"
	"strings"

	"github.com/charmbracelet/x/ansi"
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
		p.excerpt(f.Position, f.End.Column, colour, width)
		for _, place := range f.Related {
			p.printf("  %s: %s\n", p.styled(bold, p.position(place.Position)), place.Message)
			p.excerpt(place.Position, 0, "", width)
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

const minWidth = 40

// excerpt prints as much of a line as fits the width, without its indentation, and marks it up to the column end if there is one.
func (p *Printer) excerpt(at token.Position, end int, colour style, width int) {
	line, ok := p.line(at)
	if !ok {
		return
	}
	show := func(from, to int) string {
		to = min(to, len(line))
		return rule.Printable(strings.ReplaceAll(line[min(from, to):to], "\t", " "))
	}
	gutter := fmt.Sprintf("%6d |", at.Line)
	room := max(width, minWidth) - len(gutter) - 1
	start := len(line) - len(strings.TrimLeft(line, " \t\ufeff"))
	if len(line)-start > room {
		start = max(start, at.Column-1-room/2)
	}
	p.printf("%s %s\n", p.styled(faint, gutter), ansi.Truncate(show(start, len(line)), room, "…"))
	if end > at.Column {
		before := ansi.StringWidth(show(start, at.Column-1))
		marked := min(ansi.StringWidth(show(at.Column-1, end-1)), room-before)
		p.printf("%s %s%s\n", p.styled(faint, fmt.Sprintf("%*s", len(gutter), "|")), strings.Repeat(" ", before), p.styled(colour, strings.Repeat("^", max(marked, 1))))
	}
}
