package patch

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/internal/driver"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

// An Analysis is the result of one run over the packages.
type Analysis struct {
	Findings []rule.Report
	Problems []driver.Problem
}

// maxRounds is far above what real code needs. It ends a fix that would not cure its finding.
const maxRounds = 12

// Settle applies fixes and analyses the new text until none is left, since one fault can hide
// the next. A file whose package would no longer type-check is put back. Nothing is written.
func Settle(first Analysis, analyse func(contents map[string][]byte) (Analysis, error)) (*Set, error) {
	s, present := &Set{map[string]*file{}}, first
	for round := 0; round < maxRounds && s.apply(present.Findings); round++ {
		for again := true; again; again = s.refuseBroken(first.Problems, present.Problems) {
			var err error
			if present, err = analyse(s.Contents()); err != nil {
				return nil, err
			}
		}
	}
	return s, nil
}

// refuseBroken puts back the changed files that new problems name, or all of them if they name none.
func (s *Set) refuseBroken(before, after []driver.Problem) bool {
	var errs []error
	for _, problem := range after {
		if !slices.ContainsFunc(before, func(known driver.Problem) bool { return known.Package == problem.Package }) {
			errs = append(errs, problem.Errors...)
		}
	}
	files := s.Files()
	if len(errs) == 0 || len(files) == 0 {
		return false
	}
	broken := func(err error) error { return fmt.Errorf("the fixed code would not compile: %w", err) }
	for _, name := range files {
		if i := slices.IndexFunc(errs, func(err error) bool { return strings.Contains(err.Error(), name+":") }); i >= 0 {
			s.files[name].refuse(broken(errs[i]))
		}
	}
	if len(s.Files()) == len(files) {
		for _, name := range files {
			s.files[name].refuse(broken(errs[0]))
		}
	}
	return true
}
