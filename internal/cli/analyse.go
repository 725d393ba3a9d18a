package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/tfprovidervet/tfprovidervet/internal/baseline"
	"github.com/tfprovidervet/tfprovidervet/internal/cache"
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
	scope    driver.Scope
	ignores  rule.IgnoreUse
	findings []rule.Report
	// names holds the Terraform name of each resource that is registered in another package than its own.
	names map[string]string
	held  []holding
	// hidden counts the findings that the baseline accepts, and stale holds its entries that accept none.
	hidden int
	stale  []baseline.Entry
	// notes name the fixes that were not made, and repairs sums up the others.
	notes   []string
	repairs string
}

// add takes in the results for one package, and returns its findings.
func (o *outcome) add(results driver.Results) []rule.Report {
	earlier := len(o.findings)
	for _, result := range results {
		switch result := result.(type) {
		case []rule.Report:
			o.findings = append(o.findings, result...)
		case rule.IgnoreUse:
			o.ignores.Add(result)
		case census:
			o.Add(result.Resources)
			o.held = append(o.held, result.Held...)
			for _, r := range result.Registered {
				if known := o.names[r.ID]; known == "" || r.Name < known {
					o.names[r.ID] = r.Name
				}
			}
		}
	}
	return o.findings[earlier:]
}

// analyse runs analyzers on the model, and tfproviderlint's checks.
// Visit, if not nil, gets each model. Those are not cached, so every requested package is then analysed anew.
func (c *command) analyse(ctx context.Context, analyzers, checks []*analysis.Analyzer, visit func(*provider.Package, []rule.Report)) (*outcome, error) {
	c.stdout.Dir = c.Dir
	out := &outcome{Tally: report.Tally{Checks: len(checks)}, names: map[string]string{}}
	run := &driver.Run{Request: c.Request, Checks: checks, Tests: !c.suite.SkipTests, Cache: cache.Open()}
	if run.Cache != nil {
		defer run.Cache.Close()
	}
	if analyzers != nil {
		run.Analyzers = append(slices.Clip(analyzers), censusAnalyzer)
	}
	if visit == nil {
		run.Settings = c.suite.String()
	}
	run.Visit = func(results driver.Results) {
		findings := out.add(results)
		if model, ok := results[buildmodel.Analyzer].(*provider.Package); ok && visit != nil {
			visit(model, findings)
		}
	}
	if c.showProgress {
		status := func(text string) { _, _ = fmt.Fprint(c.stderr, "\r\x1b[K", text) } // only decoration
		status("Listing packages")
		run.Progress = func(done, total int) { status(fmt.Sprintf("Analysing: %d of %d packages", done, total)) }
		defer status("")
	}
	var err error
	out.problems, err = run.Do(ctx)
	out.scope = run.Scope
	// A library without provider code is clean. A provider without it was not understood.
	if err == nil && analyzers != nil && out.scope.Whole && out.scope.Server != "" && out.IsEmpty() && len(out.problems) == 0 {
		out.problems = []driver.Problem{{Package: out.scope.Server, What: "serves a provider that could not be checked", Errors: []error{errNoProviderCode}}}
	}
	return out, err
}

var errNoProviderCode = errors.New("the module declares no schema with the Plugin SDK, or with the Plugin Framework 1.0 or later")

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

func (c *command) schema(ctx context.Context) (int, []string, error) {
	var catalog report.Catalog
	out, err := c.analyse(ctx, []*analysis.Analyzer{rule.Failures}, nil, func(model *provider.Package, _ []rule.Report) { catalog.Add(model) })
	if err != nil {
		return exitNotAnalysed, nil, err
	}
	if c.format == jsonFormat {
		err = c.stdout.SchemaJSON(catalog.Schemas())
	} else {
		c.stdout.SchemaTree(catalog.Schemas())
	}
	status, closing := c.closing(out, exitClean)
	return status, closing, err
}
