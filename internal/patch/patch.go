// Package patch applies fixes to the text of files in memory, and then shows or saves the result.
package patch

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/aymanbagabas/go-udiff"
	"github.com/natefinch/atomic"

	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

// The reasons for which a fix is not made.
var (
	errGenerated = errors.New("the file is generated; correct its generator")
	ErrConflict  = errors.New("another fix changes the same text")
	errChanged   = errors.New("the file has changed since it was analysed")
	errReadOnly  = errors.New("the file is read-only")
)

// A Set holds the files that fixes have changed.
type Set struct{ files map[string]*file }

type file struct {
	before, after []byte
	fixed         int
	refusal       error
}

// A Skip is a finding whose fix is not made.
type Skip struct {
	rule.Report
	Reason error
}

// apply makes the fixes of findings in the present text, and reports whether there were any.
func (s *Set) apply(findings []rule.Report) (changed bool) {
	byFile := map[*file][]*rule.Fix{}
	for _, finding := range findings {
		if finding.Fix != nil && s.obstacle(finding, findings) == nil {
			f := s.open(finding.Fix)
			byFile[f] = append(byFile[f], finding.Fix)
		}
	}
	for f, fixes := range byFile {
		if fixes[0].Digest != sha256.Sum256(f.after) { // it was opened in an earlier round and left as it was
			f.refuse(errChanged)
		} else if after, err := edit(f.after, fixes); err != nil {
			f.refuse(err)
		} else {
			f.after, f.fixed = after, f.fixed+len(fixes)
		}
	}
	return len(byFile) > 0
}

// obstacle returns what keeps a finding's fix from being made, or nil.
func (s *Set) obstacle(finding rule.Report, all []rule.Report) error {
	switch fix := finding.Fix; {
	case fix == nil:
		return nil
	case finding.Generated:
		return errGenerated
	case s.open(fix).refusal != nil:
		return s.open(fix).refusal
	case slices.ContainsFunc(all, func(other rule.Report) bool { return other.Fix != nil && conflict(fix, other.Fix) }):
		return ErrConflict
	}
	return nil
}

// open reads a file for its first fix.
func (s *Set) open(fix *rule.Fix) *file {
	if s.files[fix.File] == nil {
		content, err := readWritable(fix.File)
		if err == nil && sha256.Sum256(content) != fix.Digest {
			err = errChanged
		}
		s.files[fix.File] = &file{before: content, after: content, refusal: err}
	}
	return s.files[fix.File]
}

// readWritable refuses a read-only file, such as one in the module cache. Renaming would replace it regardless.
func readWritable(name string) ([]byte, error) {
	const ownerWrites fs.FileMode = 0o200
	if info, err := os.Stat(name); err == nil && info.Mode()&ownerWrites == 0 {
		return nil, errReadOnly
	}
	return os.ReadFile(name)
}

// refuse takes back all that was done to a file, and keeps further fixes from it.
func (f *file) refuse(reason error) { f.after, f.fixed, f.refusal = f.before, 0, reason }

// Contents returns the new text of each changed file.
func (s *Set) Contents() map[string][]byte {
	contents := map[string][]byte{}
	for name, f := range s.files {
		if !bytes.Equal(f.before, f.after) {
			contents[name] = f.after
		}
	}
	return contents
}

// Files returns the names of the changed files, sorted.
func (s *Set) Files() []string { return slices.Sorted(maps.Keys(s.Contents())) }

// Fixed counts the findings whose fixes were made.
func (s *Set) Fixed() (n int) {
	for _, f := range s.files {
		n += f.fixed
	}
	return n
}

// Diff returns the change to a file as a unified diff that calls it label.
func (s *Set) Diff(name, label string) string {
	return udiff.Unified("a/"+label, "b/"+label, string(s.files[name].before), string(s.files[name].after))
}

// Save writes the changed files, and reports whether all were written. The others leave the set.
func (s *Set) Save() (all bool) {
	all = true
	for _, name := range s.Files() {
		if err := s.files[name].save(name); err != nil {
			s.files[name].refuse(err)
			all = false
		}
	}
	return all
}

// Skipped returns the findings whose fixes cannot be made, with the reasons.
func (s *Set) Skipped(findings []rule.Report) (skipped []Skip) {
	for _, finding := range findings {
		if reason := s.obstacle(finding, findings); reason != nil {
			skipped = append(skipped, Skip{finding, reason})
		}
	}
	return skipped
}

// save replaces the file atomically, unless someone else has changed it too. A symbolic link stays one.
func (f *file) save(name string) error {
	target, err := filepath.EvalSymlinks(name)
	if err != nil {
		return err
	}
	switch present, err := readWritable(target); {
	case err != nil:
		return err
	case bytes.Equal(present, f.after): // through another link
		return nil
	case !bytes.Equal(present, f.before):
		return errChanged
	}
	if err := atomic.WriteFile(target, bytes.NewReader(f.after)); err != nil {
		return fmt.Errorf("the file cannot be replaced: %w", err)
	}
	return nil
}
