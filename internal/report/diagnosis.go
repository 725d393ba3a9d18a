package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/mitchellh/go-wordwrap"

	"github.com/tfprovidervet/tfprovidervet/internal/diagnose/suspect"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

// Diagnoses prints each problem with its suspects, for a terminal of the given width.
func (p *Printer) Diagnoses(diagnoses []suspect.Diagnosis, width int) {
	paragraph := func(label, text string) {
		wrapped := wordwrap.WrapString(rule.Printable(text), uint(max(width-len(label)-1, minWidth)))
		p.printf("%s%s\n", label, strings.ReplaceAll(wrapped, "\n", "\n"+strings.Repeat(" ", len(label))))
	}
	for _, d := range diagnoses {
		p.printf("%s %s\n", p.styled(bold, rule.Printable(d.Subject())), p.styled(faint, fmt.Sprintf("(line %d of the log)", d.Line)))
		for _, sentence := range append([]string{d.What}, d.Notes...) {
			paragraph("  ", sentence)
		}
		for i, s := range d.Suspects {
			const indent = "     "
			p.printf("\n  %d. %s%s\n", i+1, p.styled(bold, p.position(s.Position)), p.styled(faint, originOf(d, s)))
			p.excerpt(s.Position, 0, "", width)
			paragraph(indent+"Why:  ", s.Reason)
			if way := wayOf(s); way != "" {
				paragraph(indent+"Way:  ", way)
			}
			for _, place := range s.Related {
				p.printf("%sSee:  %s: %s\n", indent, p.position(place.Position), rule.Printable(place.Message))
			}
			if s.Cure != "" {
				paragraph(indent+"Cure: ", s.Cure)
			}
		}
		p.printf("\n")
	}
}

// originOf names the suspect's resource if that is not the problem's, and the rule if there is one.
func originOf(d suspect.Diagnosis, s suspect.Suspect) string {
	origin := ""
	if s.Resource != "" && !strings.HasSuffix(d.Resource, s.Resource) {
		origin = " in " + rule.Printable(s.Resource)
	}
	if s.Rule != suspect.NoRule {
		origin += fmt.Sprintf(" (%s, %s)", s.Rule, s.Severity)
	}
	return origin
}

func wayOf(s suspect.Suspect) string {
	var steps []string
	for _, site := range s.Way {
		steps = append(steps, fmt.Sprintf("%s:%d", site.Func, site.Line))
	}
	if s.Phase == "" {
		return strings.Join(steps, " > ")
	}
	return fmt.Sprintf("in %s, %s", s.Phase, strings.Join(steps, " > "))
}

// Ranked returns the suspects as findings. Problems of one gravity take turns, so that the best suspect of each comes early.
func Ranked(diagnoses []suspect.Diagnosis) []rule.Report {
	type entry struct {
		rule.Report
		gravity, rank int
	}
	var entries []entry
	for _, d := range diagnoses {
		for rank, s := range d.Suspects {
			entries = append(entries, entry{findingOf(d, s), int(d.Gravity), rank})
		}
	}
	slices.SortStableFunc(entries, func(a, b entry) int { return cmp.Or(a.gravity-b.gravity, a.rank-b.rank) })
	findings := make([]rule.Report, len(entries))
	for i, e := range entries {
		findings[i] = e.Report
	}
	return findings
}

func findingOf(d suspect.Diagnosis, s suspect.Suspect) rule.Report {
	f := rule.Report{
		Rule: s.Rule, Severity: s.Severity, Position: s.Position, End: s.Position, Resource: s.Resource, Attribute: s.Attribute,
		Message: s.Reason, Terraform: d.Summary(), Related: slices.Clone(s.Related),
	}
	if s.Resource != "" {
		f.Message = s.Resource + ": " + f.Message
	}
	if s.Cure != "" {
		f.Message += "; " + s.Cure
	}
	for i := len(s.Way) - 2; i >= 0; i-- {
		f.Related = append(f.Related, rule.Place{Position: s.Way[i].Position, Message: fmt.Sprintf("%s calls %s here", s.Way[i].Func, s.Way[i+1].Func)})
	}
	return f
}
