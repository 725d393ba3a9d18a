package report

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"go/token"
	"net/url"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

const (
	sarifSchema = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
	sourceRoot  = "%SRCROOT%"
	// fingerprintName needs a new version whenever fingerprint changes.
	fingerprintName = "tfprovidervet/v1"
)

var sarifLevels = map[rule.Severity]string{rule.Error: "error", rule.Warning: "warning", rule.Audit: "note"}

// A Run is what SARIF tells of a run beside its findings.
type Run struct {
	Version string
	Rules   []Description
	// Problems are the lines that say what could not be analysed.
	Problems []string
}

// A Description is a rule's name, its summary, and its page in Markdown.
type Description struct{ Name, Summary, Page string }

// SARIF prints findings as a SARIF 2.1.0 log.
func (p *Printer) SARIF(run Run, findings []rule.Report) error {
	out := sarifRun{
		Tool:               sarifTool{sarifDriver{Name: "tfprovidervet", Version: run.Version, Rules: []sarifRule{}}},
		Invocations:        []sarifInvocation{{ExecutionSuccessful: len(run.Problems) == 0}},
		OriginalURIBaseIDs: map[string]sarifArtifact{sourceRoot: {URI: strings.TrimSuffix(fileURI(p.Dir), "/") + "/"}},
		ColumnKind:         "utf16CodeUnits",
		Results:            []sarifResult{},
	}
	for _, d := range run.Rules {
		out.Tool.Driver.Rules = append(out.Tool.Driver.Rules, sarifRule{d.Name, sarifText{Text: d.Summary}, sarifText{Text: d.Summary}, sarifText{d.Page, d.Page}})
	}
	if len(run.Problems) > 0 {
		out.Invocations[0].Notifications = []sarifNotification{{"error", sarifMessage(strings.Join(run.Problems, "\n"))}}
	}
	seen := map[string]int{}
	for _, f := range findings {
		result := p.sarifResult(f)
		result.RuleIndex = slices.IndexFunc(run.Rules, func(d Description) bool { return d.Name == f.Rule })
		hash := p.fingerprint(f)
		seen[hash]++
		result.PartialFingerprints = map[string]string{fingerprintName: fmt.Sprintf("%s:%d", hash, seen[hash])}
		out.Results = append(out.Results, result)
	}
	return p.json(sarifLog{sarifSchema, "2.1.0", []sarifRun{out}})
}

func (p *Printer) sarifResult(f rule.Report) sarifResult {
	result := sarifResult{
		RuleID: f.Rule, Level: sarifLevels[f.Severity], Message: sarifMessage(f.Text()),
		Locations:  []sarifLocation{{Physical: sarifPhysical{p.artifact(f.Position.Filename), p.region(f.Position, f.End)}}},
		Properties: sarifProperties{f.Resource, f.Attribute, f.Terraform, f.Generated},
	}
	if f.End == f.Position { // the extent is not known, and a region without an end takes the rest of the line
		result.Locations[0].Physical.Region = p.region(f.Position, token.Position{})
	}
	for i, place := range f.Related {
		physical := sarifPhysical{p.artifact(place.Filename), p.region(place.Position, token.Position{})}
		result.RelatedLocations = append(result.RelatedLocations, sarifLocation{i + 1, physical, sarifMessage(place.Message)})
	}
	if f.Fixable() {
		change := sarifChange{Artifact: p.artifact(f.Fix.File)}
		for _, edit := range f.Fix.Edits {
			deleted := p.region(p.at(f.Fix.File, edit.Start), p.at(f.Fix.File, edit.End))
			change.Replacements = append(change.Replacements, sarifReplacement{deleted, sarifText{Text: edit.Text}})
		}
		result.Fixes = []sarifFix{{sarifMessage(f.Fix.Message), []sarifChange{change}}}
	}
	return result
}

// fingerprint leaves out what changes while a finding stays: its line, its file's name, its wording and its severity.
func (p *Printer) fingerprint(f rule.Report) string {
	about := f.Code
	if len(f.Subjects) > 0 {
		about = slices.MinFunc(f.Subjects, func(a, b rule.Subject) int { return cmp.Compare(a.Label, b.Label) }).Label
	}
	sum := sha256.Sum256(fmt.Appendf(nil, "%q", []string{f.Rule, path.Dir(p.file(f.Position.Filename)), f.Within, about, f.Attribute}))
	return fmt.Sprintf("%x", sum[:16])
}

func (p *Printer) region(from, to token.Position) sarifRegion {
	return sarifRegion{from.Line, p.textColumn(from), to.Line, p.textColumn(to)}
}

func (p *Printer) artifact(file string) sarifArtifact {
	if relative := p.file(file); relative != file {
		return sarifArtifact{(&url.URL{Path: relative}).String(), sourceRoot}
	}
	return sarifArtifact{URI: fileURI(file)}
}

func fileURI(name string) string {
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(name), "/")}).String()
}

var (
	escapeBraces   = strings.NewReplacer("{", "{{", "}", "}}").Replace
	escapeBrackets = strings.NewReplacer(`\`, `\\`, "[", `\[`, "]", `\]`).Replace
)

// sarifMessage keeps text from being read as a placeholder or a link.
func sarifMessage(text string) sarifText {
	if strings.Contains(text, "](") {
		text = escapeBrackets(text)
	}
	return sarifText{Text: escapeBraces(text)}
}
