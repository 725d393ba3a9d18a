package cli

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/internal/driver"
	"github.com/tfprovidervet/tfprovidervet/internal/report"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

// maxErrorsShown is how many errors of one package are worth reading.
const maxErrorsShown = 3

// describeProblems names each package that could not be analysed, with its first errors.
// All those that lack a dependency share one sentence.
func describeProblems(problems []driver.Problem, dir string) []string {
	text := func(err error) string { return oneLine(err.Error(), dir) }
	var lines []string
	var lacking []driver.Problem
	for _, problem := range problems {
		heading := fmt.Sprintf("tfprovidervet: package %s %s:", problem.Package, problem.What)
		switch {
		case problem.Lacks != "":
			lacking = append(lacking, problem)
		case len(problem.Errors) == 1:
			lines = append(lines, heading+" "+text(problem.Errors[0]))
		default:
			lines = append(lines, heading)
			for _, err := range problem.Errors[:min(len(problem.Errors), maxErrorsShown)] {
				lines = append(lines, "\t"+text(err))
			}
			if more := len(problem.Errors) - maxErrorsShown; more > 0 {
				lines = append(lines, fmt.Sprintf("\tand %d more", more))
			}
		}
	}
	if len(lacking) == 0 {
		return lines
	}
	first, verb, others := lacking[0], "were", ""
	if len(lacking) == 1 {
		verb = "was"
	}
	if slices.ContainsFunc(lacking, func(problem driver.Problem) bool { return problem.Lacks != first.Lacks }) {
		others = ", among others,"
	}
	return append(lines, fmt.Sprintf("tfprovidervet: %s %s not analysed, because %s%s cannot be loaded: %s",
		report.Count(len(lacking), "package"), verb, first.Lacks, others, text(first.Errors[0])))
}

// oneLine makes an error's text printable, with file names relative to dir.
func oneLine(text, dir string) string {
	return rule.Printable(strings.NewReplacer(dir+string(os.PathSeparator), "", "\n", " ").Replace(text))
}
