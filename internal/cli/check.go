package cli

import (
	"cmp"
	"context"
	"os"
	"slices"

	"github.com/tfprovidervet/tfprovidervet/internal/report"
	"github.com/tfprovidervet/tfprovidervet/passes"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

func (c *command) check(ctx context.Context) (_ int, _ []string, err error) {
	if c.accepted, err = c.readBaseline(); err != nil {
		return exitNotAnalysed, nil, err
	}
	out, err := c.findings(ctx)
	if err == nil && (c.fix || c.diff) {
		out, err = c.repair(ctx, out)
	}
	if err == nil && !c.diff {
		err = c.print(out)
	}
	if err != nil {
		return exitNotAnalysed, nil, err
	}
	status, closing := c.sumUp(out)
	return status, closing, nil
}

// findings runs the rules, and returns in order what the baseline does not accept.
func (c *command) findings(ctx context.Context) (*outcome, error) {
	out, err := c.allFindings(ctx)
	if err == nil && c.baseline != "" {
		c.applyBaseline(out)
	}
	if err == nil && c.writeBaseline != "" && len(out.problems) == 0 {
		err = c.saveBaseline(out)
	}
	// The baseline comes first, so that it also fits a run over some of the packages.
	out.findings = report.Distinct(out.findings)
	out.spareUnregistered()
	return out, err
}

func (c *command) allFindings(ctx context.Context) (*outcome, error) {
	analyzers := c.suite.Rules()
	if analyzers != nil {
		analyzers = append(analyzers, rule.IgnoreUseAnalyzer(passes.All, &c.suite.Settings))
	}
	out, err := c.analyse(ctx, analyzers, c.suite.Checks(), nil)
	if err != nil {
		return out, err
	}
	for i := range out.findings {
		out.findings[i].Name(out.names)
	}
	// Any package that was not seen may need a comment, and so may the providers that import a module without resources.
	if out.scope.Whole && len(out.problems) == 0 && !out.IsEmpty() {
		out.findings = append(out.findings, out.ignores.Unused()...)
	}
	report.Sort(out.findings)
	return out, nil
}

func (c *command) print(out *outcome) error {
	switch {
	case c.format == jsonFormat:
		return c.stdout.JSON(out.findings)
	case c.format == sarifFormat:
		run := report.Run{Version: version(), Rules: c.descriptions(), Problems: describeProblems(out.problems, c.Dir)}
		return c.stdout.From(os.Getenv("GITHUB_WORKSPACE")).SARIF(run, out.findings)
	case c.format == githubFormat:
		c.stdout.From(os.Getenv("GITHUB_WORKSPACE")).GitHub(out.findings)
	case c.contextLines >= 0:
		c.stdout.LinesInContext(out.findings, c.contextLines)
	case c.width > 0:
		c.stdout.Annotated(out.findings, c.width)
	default:
		c.stdout.Lines(out.findings)
	}
	return nil
}

// sumUp returns the exit status, and the lines for standard error.
func (c *command) sumUp(out *outcome) (int, []string) {
	status, verdict := exitClean, []string(nil)
	if len(out.findings) > 0 {
		status = exitFindings
	}
	if out.HasGaps() {
		verdict = append(verdict, `"tfprovidervet schema" shows the gaps.`)
	}
	switch {
	case len(out.findings) > 0:
		verdict = append(verdict, report.Severities(out.findings))
	case out.hidden > 0 && c.baseline != "":
		verdict = append(verdict, "No new findings.")
	case out.hidden == 0 && (!out.IsEmpty() || out.Checks > 0):
		verdict = append(verdict, report.Severities(nil))
	}
	verdict = append(verdict, cmp.Or(out.repairs, report.Fixable(out.findings)), c.describeBaseline(out))
	status, closing := c.closing(out, status, slices.DeleteFunc(verdict, func(sentence string) bool { return sentence == "" })...)
	return status, append(c.describeStale(out.stale), closing...)
}
