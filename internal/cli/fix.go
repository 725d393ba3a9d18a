package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"

	"github.com/tfprovidervet/tfprovidervet/internal/patch"
	"github.com/tfprovidervet/tfprovidervet/internal/report"
)

// repair applies the fixes, or with -diff prints them. It returns the outcome for the files as they then are on disk.
func (c *command) repair(ctx context.Context, before *outcome) (*outcome, error) {
	after := before
	analyse := func(contents map[string][]byte) (_ patch.Analysis, err error) {
		c.Overlay = contents
		after, err = c.findings(ctx)
		return after.analysis(), err
	}
	set, err := patch.Settle(before.analysis(), analyse)
	if err != nil {
		return nil, err
	}
	if c.diff {
		for _, name := range set.Files() {
			_, _ = io.WriteString(c.stdout.Out, set.Diff(name, filepath.ToSlash(oneLine(name, c.Dir)))) // a failure shows when it is flushed
		}
		before.notes, before.repairs = c.describeSkips(set.Skipped(after.findings)), describeRepairs("-fix would cure", set)
		return before, nil
	}
	if !set.Save() {
		if _, err := analyse(set.Contents()); err != nil {
			return nil, err
		}
	}
	after.notes, after.repairs = c.describeSkips(set.Skipped(after.findings)), describeRepairs("Fixed", set)
	return after, nil
}

func (o *outcome) analysis() patch.Analysis {
	return patch.Analysis{Findings: o.findings, Problems: o.problems}
}

func describeRepairs(verb string, set *patch.Set) string {
	if set.Fixed() == 0 {
		return "Nothing was changed."
	}
	return fmt.Sprintf("%s %s in %s.", verb, report.Count(set.Fixed(), "finding"), report.Count(len(set.Files()), "file"))
}

// describeSkips has one line for each conflict, and one for each file that is left alone as a whole.
func (c *command) describeSkips(skipped []patch.Skip) []string {
	var lines []string
	for _, skip := range skipped {
		place := skip.Position.Filename
		if errors.Is(skip.Reason, patch.ErrConflict) {
			place += fmt.Sprintf(":%d", skip.Position.Line)
		}
		lines = append(lines, oneLine(fmt.Sprintf("tfprovidervet: %s: not fixed: %v", place, skip.Reason), c.Dir))
	}
	slices.Sort(lines)
	return slices.Compact(lines)
}

// checkRepair refuses the options that -fix and -diff make no sense with.
func (o *options) checkRepair() error {
	switch {
	case (o.fix || o.diff) && o.subcommand != "":
		return fmt.Errorf("-fix and -diff do not apply to %s", o.subcommand)
	case (o.fix || o.diff) && o.writeBaseline != "":
		return errors.New("-fix and -diff do not go with -write-baseline; fix first, and write the baseline after that")
	case o.diff && o.format != textFormat:
		return errors.New("-diff prints a patch and has no other format; the JSON of a plain run has the edits")
	}
	return nil
}
