package report

import (
	"fmt"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

// A Tally counts what a run has seen.
type Tally struct {
	Packages int
	// Checks is how many of tfproviderlint's checks ran.
	Checks     int
	kinds      map[provider.Kind]int
	total      int
	understood int
}

// A Counted is one resource, as far as a tally cares.
type Counted struct {
	Kind       provider.Kind
	Understood bool
}

// Add counts the resources of one package.
func (t *Tally) Add(resources []Counted) {
	if t.Packages++; t.kinds == nil {
		t.kinds = map[provider.Kind]int{}
	}
	for _, r := range resources {
		t.kinds[r.Kind]++
		if t.total++; r.Understood {
			t.understood++
		}
	}
}

type kindName struct {
	provider.Kind
	noun string
}

// kindNames is in the order in which kinds are printed.
var kindNames = []kindName{
	{provider.Managed, "resource"}, {provider.DataSource, "data source"}, {provider.Ephemeral, "ephemeral resource"},
	{provider.ListResource, "list resource"}, {provider.Action, "action"}, {provider.Settings, "provider configuration"},
}

// Count puts a number before a noun.
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

func enumerate(parts []string) string {
	if last := len(parts) - 1; last > 0 {
		return strings.Join(parts[:last], ", ") + " and " + parts[last]
	}
	return strings.Join(parts, "")
}

// Coverage says how much was found, and how much of it was understood.
func (t *Tally) Coverage() string {
	if t.Checks == 0 {
		return t.modelCoverage()
	}
	ran := fmt.Sprintf("Ran %d of tfproviderlint's checks.", t.Checks)
	switch {
	case t.Packages == 0:
		return ran
	case t.total == 0:
		return fmt.Sprintf("No provider code found in %s. %s", Count(t.Packages, "package"), ran)
	}
	return t.modelCoverage() + " " + ran
}

func (t *Tally) modelCoverage() string {
	if t.total == 0 {
		return fmt.Sprintf("No provider code found in %s: no resource or data source of the Plugin SDK or the Plugin Framework, so nothing was checked.",
			Count(t.Packages, "package"))
	}
	var parts []string
	for _, kind := range kindNames {
		if n := t.kinds[kind.Kind]; n > 0 {
			parts = append(parts, Count(n, kind.noun))
		}
	}
	found := fmt.Sprintf("Found %s in %s", enumerate(parts), Count(t.Packages, "package"))
	if t.total == t.kinds[provider.Settings] {
		return found + ", but no resource or data source, so none was checked."
	}
	return fmt.Sprintf("%s; %d of %d fully understood.", found, t.understood, t.total)
}

// HasGaps reports whether something was understood only in part.
func (t *Tally) HasGaps() bool { return t.understood < t.total }

// IsEmpty reports whether there was no provider code.
func (t *Tally) IsEmpty() bool { return t.total == 0 }

// Severities counts findings by severity.
func Severities(findings []rule.Report) string {
	counts := map[rule.Severity]int{}
	for _, f := range findings {
		counts[f.Severity]++
	}
	var parts []string
	for _, severity := range []rule.Severity{rule.Error, rule.Warning, rule.Audit} {
		noun := severity.String()
		if severity == rule.Audit {
			noun = "audit finding"
		}
		if counts[severity] > 0 {
			parts = append(parts, Count(counts[severity], noun))
		}
	}
	if parts == nil {
		return "No findings."
	}
	return enumerate(parts) + "."
}
