package cli

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/tfprovidervet/tfprovidervet/internal/driver"
	"github.com/tfprovidervet/tfprovidervet/internal/report"
	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/buildmodel"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

// An outcome is what every command that analyses packages has to say at its end.
type outcome struct {
	report.Tally
	problems []driver.Problem
	findings []rule.Report
	// notes name the fixes that were not made, and repairs sums up the others.
	notes   []string
	repairs string
}

// analyse runs analyzers on the model, and tfproviderlint's checks. The model that visit gets is empty if only checks ran.
func (c *command) analyse(ctx context.Context, analyzers, checks []*analysis.Analyzer, visit func(*provider.Package, []rule.Report)) (*outcome, error) {
	c.stdout.Dir = c.Dir
	out := &outcome{Tally: report.Tally{Checks: len(checks)}}
	run := &driver.Run{Request: c.Request, Analyzers: analyzers, Checks: checks, Tests: !c.suite.SkipTests}
	run.Visit = func(results map[*analysis.Analyzer]any) {
		var findings []rule.Report
		for _, result := range results {
			reports, _ := result.([]rule.Report)
			findings = append(findings, reports...)
		}
		model, ok := results[buildmodel.Analyzer].(*provider.Package)
		if ok {
			out.Add(model)
		} else {
			model = new(provider.Package)
		}
		visit(model, findings)
	}
	if c.showProgress {
		status := func(text string) { _, _ = fmt.Fprint(c.stderr, "\r\x1b[K", text) } // only decoration
		status("Listing packages")
		run.Progress = func(done, total int) { status(fmt.Sprintf("Analysing: %d of %d packages", done, total)) }
		defer status("")
	}
	var err error
	out.problems, err = run.Do(ctx)
	return out, err
}

// closing returns the lines that name what was left out and sum up the rest, and the exit status.
func (c *command) closing(out *outcome, status int, verdict ...string) (int, []string) {
	lines := append(describeProblems(out.problems, c.Dir), out.notes...)
	if len(out.problems) > 0 {
		status = exitNotAnalysed
		verdict = append(verdict, report.Count(len(out.problems), "package")+" could not be analysed.")
		if out.IsEmpty() {
			return status, lines
		}
	}
	return status, append(lines, strings.Join(append([]string{out.Coverage()}, verdict...), " "))
}

// findings runs the rules, and returns what is to be reported in the order for that.
func (c *command) findings(ctx context.Context) (*outcome, error) {
	var findings []rule.Report
	names := map[string]string{}
	out, err := c.analyse(ctx, c.suite.Rules(), c.suite.Checks(), func(model *provider.Package, reports []rule.Report) {
		findings = append(findings, reports...)
		for _, r := range model.Registered {
			if known := names[r.ID]; known == "" || r.Name < known {
				names[r.ID] = r.Name
			}
		}
	})
	if err != nil {
		return out, err
	}
	for i, f := range findings {
		if f.Resource == "" {
			findings[i].Resource = names[f.ResourceID]
		}
	}
	report.Sort(findings)
	out.findings = report.Distinct(findings)
	return out, nil
}

func (c *command) check(ctx context.Context) (int, []string, error) {
	out, err := c.findings(ctx)
	if err == nil && (c.fix || c.diff) {
		out, err = c.repair(ctx, out)
	}
	if err != nil {
		return exitNotAnalysed, nil, err
	}
	findings := out.findings
	switch {
	case c.diff:
	case c.json:
		err = c.stdout.JSON(findings)
	case c.width > 0:
		c.stdout.Annotated(findings, c.width)
	default:
		c.stdout.Lines(findings)
	}

	status, verdict := exitClean, []string(nil)
	if len(findings) > 0 {
		status = exitFindings
	}
	if out.HasGaps() {
		verdict = append(verdict, `"tfprovidervet schema" shows the gaps.`)
	}
	if !out.IsEmpty() || out.Checks > 0 || len(findings) > 0 {
		verdict = append(verdict, report.Severities(findings))
	}
	if repairs := cmp.Or(out.repairs, report.Fixable(findings)); repairs != "" {
		verdict = append(verdict, repairs)
	}
	status, closing := c.closing(out, status, verdict...)
	return status, closing, err
}

func (c *command) schema(ctx context.Context) (int, []string, error) {
	var catalog report.Catalog
	out, err := c.analyse(ctx, []*analysis.Analyzer{rule.Failures}, nil, func(model *provider.Package, _ []rule.Report) { catalog.Add(model) })
	if err != nil {
		return exitNotAnalysed, nil, err
	}
	if c.json {
		err = c.stdout.SchemaJSON(catalog.Schemas())
	} else {
		c.stdout.SchemaTree(catalog.Schemas())
	}
	status, closing := c.closing(out, exitClean)
	return status, closing, err
}
