package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/tfprovidervet/tfprovidervet/internal/diagnose/problem"
	"github.com/tfprovidervet/tfprovidervet/internal/diagnose/suspect"
	"github.com/tfprovidervet/tfprovidervet/internal/report"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

const diagnoseCommand = "diagnose"

func (c *command) diagnose(ctx context.Context) (int, []string, error) {
	log, err := c.readLog()
	if err != nil {
		return exitNotAnalysed, nil, err
	}
	var limits []string
	if log.Incomplete {
		limits = []string{fmt.Sprintf("Part of the text was left out: it is damaged, or has more than %d problems of a kind, or a resource of over %d MB.",
			problem.MaxProblems, problem.MaxResourceSize>>20)}
	}
	if len(log.Problems) == 0 {
		status := exitClean
		if log.Incomplete {
			status = exitNotAnalysed
		}
		return status, append(limits, "No problem found in the text: it has no error, no panic, and no plan that updates or replaces a resource.",
			"Terraform writes its errors to standard error, so a pipe needs 2>&1."), c.printDiagnoses(nil)
	}

	c.suite.Audit, c.suite.Apart = true, true
	search := suspect.NewSearch(log, c.Dir)
	out, err := c.analyse(ctx, c.suite.Rules(), nil, search.Visit)
	if err != nil {
		return exitNotAnalysed, nil, err
	}
	diagnoses := search.Conclude()
	explained := len(slices.DeleteFunc(slices.Clone(diagnoses), func(d suspect.Diagnosis) bool { return len(d.Suspects) == 0 }))
	status, closing := c.closing(out, exitNotAnalysed, fmt.Sprintf("%s in the text, %d with suspects.", report.Count(len(diagnoses), "problem"), explained))
	if explained > 0 { // they stand, even if some other package could not be analysed
		status = exitFindings
	}
	if c.format == jsonFormat {
		// A problem without a suspect is no finding, and must still be heard of.
		for _, d := range diagnoses[explained:] {
			limits = append(limits, rule.Printable(d.Summary()))
		}
	}
	return status, append(limits, closing...), c.printDiagnoses(diagnoses)
}

func (c *command) printDiagnoses(diagnoses []suspect.Diagnosis) error {
	if c.format == jsonFormat {
		return c.stdout.JSON(report.Ranked(diagnoses))
	}
	c.stdout.Diagnoses(diagnoses, cmp.Or(c.width, defaultWidth))
	return nil
}

func (c *command) readLog() (*problem.Log, error) {
	input := os.Stdin
	switch {
	case c.log != "" && c.log != "-":
		file, err := os.Open(c.log)
		if err != nil {
			return nil, err
		}
		defer func() { _ = file.Close() }() // it was only read
		input = file
	case slices.ContainsFunc(c.Patterns, isLogFile):
		return nil, errors.New("the arguments of diagnose are packages; name Terraform's output with -log FILE")
	case isTerminal(os.Stdin):
		c.notef("Paste Terraform's output, then press Ctrl-D (on Windows, Ctrl-Z and Enter).")
	}
	log, err := problem.Read(input)
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", cmp.Or(c.log, "standard input"), err)
	}
	return log, nil
}

func isLogFile(pattern string) bool {
	info, err := os.Stat(pattern)
	return err == nil && info.Mode().IsRegular() && filepath.Ext(pattern) != ".go"
}
