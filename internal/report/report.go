// Package report prints findings and schemas in the command line's formats.
package report

import (
	"cmp"
	"encoding/json"
	"fmt"
	"go/token"
	"io"
	"path/filepath"
	"slices"

	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

// A Printer writes to one stream. The caller buffers it, and learns of a failed write when it flushes.
type Printer struct {
	Out io.Writer
	// Dir is what file names are made relative to.
	Dir    string
	Colour bool

	sources map[string][]string
}

// From returns a printer that names files from a folder above Dir, or from Dir if it is none.
func (p *Printer) From(folder string) *Printer {
	if relative, err := filepath.Rel(folder, p.Dir); err != nil || !filepath.IsLocal(relative) {
		return p
	}
	return &Printer{Out: p.Out, Dir: folder}
}

func (p *Printer) printf(format string, args ...any) { _, _ = fmt.Fprintf(p.Out, format, args...) }

func (p *Printer) file(name string) string {
	if relative, err := filepath.Rel(p.Dir, name); err == nil && filepath.IsLocal(relative) {
		return filepath.ToSlash(relative)
	}
	return name
}

func (p *Printer) position(at token.Position) string {
	at.Filename = rule.Printable(p.file(at.Filename))
	return at.String()
}

func (p *Printer) json(document any) error {
	encoder := json.NewEncoder(p.Out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(document)
}

// Sort puts findings in the order in which they are printed.
func Sort(findings []rule.Report) {
	// Ties come from one rule in one package, and so arrive in a fixed order.
	slices.SortStableFunc(findings, func(a, b rule.Report) int {
		return cmp.Or(
			cmp.Compare(a.Position.Filename, b.Position.Filename), cmp.Compare(a.Position.Line, b.Position.Line),
			cmp.Compare(a.Position.Column, b.Position.Column), cmp.Compare(a.Rule, b.Rule), cmp.Compare(a.Message, b.Message),
		)
	})
}

// Distinct keeps the first report of a fault that lies wholly in shared code, which every package that calls it reports.
func Distinct(findings []rule.Report) []rule.Report {
	seen := map[string]bool{}
	return slices.DeleteFunc(findings, func(f rule.Report) bool {
		repeated := seen[f.SharedCause]
		seen[f.SharedCause] = f.SharedCause != ""
		return repeated
	})
}

// Lines prints one line for each finding.
func (p *Printer) Lines(findings []rule.Report) {
	for _, f := range findings {
		p.printf("%s: %s\n", p.position(f.Position), f.Line())
	}
}

// LinesInContext prints each finding's line of source after it, with some lines around that.
func (p *Printer) LinesInContext(findings []rule.Report, around int) {
	for i, f := range findings {
		p.Lines(findings[i : i+1])
		at, count := f.Position, len(p.lines(f.Position.Filename))
		around := min(around, count)
		for at.Line = max(1, at.Line-around); at.Line <= min(f.Position.Line+around, count); at.Line++ {
			line, _ := p.line(at)
			p.printf("%d\t%s\n", at.Line, rule.Printable(line))
		}
	}
}

type jsonFinding struct {
	Rule      string        `json:"rule"`
	Severity  string        `json:"severity"`
	File      string        `json:"file"`
	Line      int           `json:"line"`
	Column    int           `json:"column"`
	Resource  *string       `json:"resource"`
	Attribute *string       `json:"attribute"`
	Message   string        `json:"message"`
	Terraform *string       `json:"terraform"`
	Generated bool          `json:"generated"`
	Related   []jsonRelated `json:"related"`
	Fix       *jsonFix      `json:"fix"`
}

type jsonRelated struct {
	File    string `json:"file"`
	Line    int    `json:"line"`
	Message string `json:"message"`
}

func orNull(text string) *string {
	if text == "" {
		return nil
	}
	return &text
}

// JSON prints findings as one document.
func (p *Printer) JSON(findings []rule.Report) error {
	out := make([]jsonFinding, len(findings))
	for i, f := range findings {
		out[i] = jsonFinding{
			Rule: f.Rule, Severity: f.Severity.String(), File: p.file(f.Position.Filename), Line: f.Position.Line, Column: f.Position.Column,
			Resource: orNull(f.Resource), Attribute: orNull(f.Attribute), Message: f.Message, Terraform: orNull(f.Terraform),
			Generated: f.Generated, Related: []jsonRelated{}, Fix: fixAsJSON(f),
		}
		for _, place := range f.Related {
			out[i].Related = append(out[i].Related, jsonRelated{p.file(place.Filename), place.Line, place.Message})
		}
	}
	return p.json(struct {
		Findings []jsonFinding `json:"findings"`
	}{out})
}
