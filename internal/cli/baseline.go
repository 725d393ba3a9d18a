package cli

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/natefinch/atomic"

	"github.com/tfprovidervet/tfprovidervet/internal/baseline"
	"github.com/tfprovidervet/tfprovidervet/internal/report"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

const (
	maxBaselineSize = 256 << 20
	// maxStaleShown is how many stale entries are worth reading.
	maxStaleShown = 20
)

// checkBaseline refuses the options that a baseline makes no sense with.
func (o *options) checkBaseline() error {
	switch {
	case o.baseline != "" && o.writeBaseline != "":
		return errors.New("give -baseline or -write-baseline, not both")
	case strings.HasSuffix(cmp.Or(o.baseline, o.writeBaseline), "..."):
		return errors.New("-baseline and -write-baseline take the name of a file, before the packages")
	case cmp.Or(o.baseline, o.writeBaseline) != "" && o.subcommand != "":
		return fmt.Errorf("a baseline does not apply to %s", o.subcommand)
	}
	return nil
}

func (c *command) baselinePath() string {
	name := cmp.Or(c.baseline, c.writeBaseline)
	if filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(c.Dir, name)
}

// readBaseline comes before the analysis, so that a wrong file is named at once.
// The file of -write-baseline is read too: it may have entries to keep, or be no baseline at all.
func (c *command) readBaseline() (entries []baseline.Entry, err error) {
	if c.baseline == "" && c.writeBaseline == "" {
		return nil, nil
	}
	info, err := os.Stat(c.baselinePath())
	switch missing := errors.Is(err, fs.ErrNotExist); {
	case missing && c.baseline != "":
		return nil, fmt.Errorf("there is no baseline %s; -write-baseline makes one", c.baselinePath())
	case missing:
		_, err = os.Stat(filepath.Dir(c.baselinePath()))
	case err != nil:
	case !info.Mode().IsRegular():
		err = errors.New("it is not a file")
	case info.Size() > maxBaselineSize:
		err = fmt.Errorf("it is larger than %d MiB", maxBaselineSize>>20)
	case info.Size() > 0 || c.baseline != "":
		var text []byte
		if text, err = os.ReadFile(c.baselinePath()); err == nil {
			entries, err = baseline.Parse(text)
		}
	}
	switch {
	case err == nil:
		return entries, nil
	case c.baseline != "":
		return nil, fmt.Errorf("cannot use the baseline %s: %w", c.baseline, err)
	}
	return nil, fmt.Errorf("will not write the baseline %s: %w", c.writeBaseline, err)
}

// applyBaseline takes the accepted findings out of an outcome.
func (c *command) applyBaseline(out *outcome) {
	fresh, unmatched := baseline.Apply(c.accepted, out.scope.Root, out.findings)
	out.hide(fresh)
	out.stale = slices.DeleteFunc(unmatched, func(e baseline.Entry) bool { return !c.looksFor(out, e) })
}

func (o *outcome) hide(allBut []rule.Report) {
	o.hidden = len(report.Distinct(o.findings)) - len(report.Distinct(slices.Clone(allBut)))
	o.findings = allBut
}

// saveBaseline accepts all the findings of an outcome. It keeps the old entries that this run cannot judge.
func (c *command) saveBaseline(out *outcome) error {
	_, kept := baseline.Apply(c.accepted, out.scope.Root, out.findings)
	kept = slices.DeleteFunc(kept, func(e baseline.Entry) bool { return c.looksFor(out, e) })
	if err := replaceFile(c.baselinePath(), baseline.Format(append(baseline.Entries(out.scope.Root, out.findings...), kept...))); err != nil {
		return fmt.Errorf("cannot write the baseline %s: %w", c.writeBaseline, err)
	}
	if out.hide(nil); len(kept) > 0 {
		out.notes = append(out.notes, fmt.Sprintf("%s: kept %s of other files or rules", c.writeBaseline, report.Count(len(kept), "finding")))
	}
	return nil
}

// replaceFile writes a file whole or not at all, through a link if it is one.
func replaceFile(name string, content []byte) error {
	// The replacement takes its permissions from the file, so a new one is first made as any other would be.
	file, err := os.OpenFile(name, os.O_CREATE|os.O_WRONLY, 0o666)
	if err != nil {
		return err
	}
	target, err := filepath.EvalSymlinks(name)
	if err := errors.Join(err, file.Close()); err != nil {
		return err
	}
	return atomic.WriteFile(target, bytes.NewReader(content))
}

// looksFor reports whether this run would have met an entry's finding, if that were still there.
func (c *command) looksFor(out *outcome, e baseline.Entry) bool {
	switch {
	case len(out.problems) > 0, !c.suite.Enabled(e.Rule), e.Severity == rule.Audit.String() && !c.suite.Audit:
		return false
	case e.Rule == rule.IgnoreRule:
		// Whether a comment is needed depends on every package, and on the rules that it names.
		if !out.scope.Whole || !c.suite.HasAllRules() {
			return false
		}
	}
	file := filepath.Join(out.scope.Root, filepath.FromSlash(e.File))
	if out.scope.Files[file] {
		return true
	}
	// A file that exists was left out by the patterns, the build tags or -test.
	_, err := os.Stat(file)
	return errors.Is(err, fs.ErrNotExist) && (out.scope.Whole || out.scope.Folders[filepath.Dir(file)])
}

// describeBaseline is the baseline's part of the summary.
func (c *command) describeBaseline(out *outcome) string {
	hidden := report.Count(out.hidden, "finding")
	switch {
	case c.writeBaseline != "" && len(out.problems) > 0:
		return "The baseline was not written, since it would be incomplete."
	case c.writeBaseline != "":
		return fmt.Sprintf("Wrote %s to %s.", hidden, c.writeBaseline)
	case len(out.stale) > 0:
		return fmt.Sprintf("The baseline hides %s. -write-baseline would remove %s.", hidden, report.Count(len(out.stale), "stale line"))
	case c.baseline != "":
		return fmt.Sprintf("The baseline hides %s.", hidden)
	}
	return ""
}

// describeStale names the entries whose findings are gone.
func (c *command) describeStale(stale []baseline.Entry) []string {
	var lines []string
	for _, e := range stale[:min(len(stale), maxStaleShown)] {
		about := slices.DeleteFunc([]string{e.File, cmp.Or(e.Resource, e.In), e.Attribute}, func(part string) bool { return part == "" })
		lines = append(lines, rule.Printable(fmt.Sprintf("%s: stale entry: %s (%s)", c.baseline, strings.Join(about, ": "), e.Rule)))
	}
	if more := len(stale) - len(lines); more > 0 {
		lines = append(lines, fmt.Sprintf("%s: and %d more", c.baseline, more))
	}
	return lines
}
