package report

import (
	"fmt"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

// The runner ends a workflow command at a new line, and a property at a comma or a colon.
var (
	escapeData     = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A").Replace
	escapeProperty = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", ":", "%3A", ",", "%2C").Replace
)

var annotationLevels = map[rule.Severity]string{rule.Error: "error", rule.Warning: "warning", rule.Audit: "notice"}

// GitHub prints each finding as a workflow command, which GitHub Actions turns into an annotation.
func (p *Printer) GitHub(findings []rule.Report) {
	for _, f := range findings {
		place := fmt.Sprintf("file=%s,line=%d,col=%d", escapeProperty(rule.Printable(p.file(f.Position.Filename))), f.Position.Line, p.textColumn(f.Position))
		if f.End.Line == f.Position.Line && f.End.Column > f.Position.Column {
			place += fmt.Sprintf(",endColumn=%d", p.textColumn(f.End))
		}
		// The job's log shows the message alone, so that repeats the place.
		lines := []string{p.position(f.Position) + ": " + f.Line()}
		for _, related := range f.Related {
			lines = append(lines, p.position(related.Position)+": "+related.Message)
		}
		if f.Terraform != "" {
			lines = append(lines, "In Terraform: "+f.Terraform)
		}
		p.printf("::%s %s,title=%s::%s\n", annotationLevels[f.Severity], place, escapeProperty("tfprovidervet "+f.Rule), escapeData(strings.Join(lines, "\n")))
	}
}
