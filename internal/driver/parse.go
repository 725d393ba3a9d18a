package driver

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"go/ast"
	"go/parser"
	"go/scanner"
	"os"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/tfprovidervet/tfprovidervet/internal/directive"
	"github.com/tfprovidervet/tfprovidervet/internal/driver/outline"
)

func (r Request) readFile(name string) ([]byte, error) {
	if source, ok := r.Overlay[name]; ok {
		return source, nil
	}
	return os.ReadFile(name)
}

const doesNotParse = "does not parse"

// parse reads each of the unit's files and hands it to parseFile, which may be called for several at a time.
func (r *Run) parse(u *unit, parseFile func(i int, source []byte) (*ast.File, error)) ([]*ast.File, *Problem) {
	files, errs := make([]*ast.File, len(u.GoFiles)), make([]error, len(u.GoFiles))
	var group errgroup.Group
	group.SetLimit(cap(r.workers))
	for i, name := range u.GoFiles {
		group.Go(func() error {
			r.readers <- struct{}{}
			defer func() { <-r.readers }()
			source, err := r.readFile(name)
			if err != nil {
				return err
			}
			if r.Cache != nil && sha256.Sum256(source) != u.sums[i] {
				r.edited.Store(true)
			}
			files[i], errs[i] = parseFile(i, source)
			return nil
		})
	}
	err := group.Wait()
	files = slices.DeleteFunc(files, func(file *ast.File) bool { return file == nil || !file.Package.IsValid() })
	if err != nil {
		return files, u.newProblem("cannot be read", err)
	}
	var syntaxErrors []error
	for _, err := range errs {
		list, _ := errors.AsType[scanner.ErrorList](err)
		for _, err := range list {
			syntaxErrors = append(syntaxErrors, err)
		}
	}
	return files, u.newProblem(doesNotParse, syntaxErrors...)
}

// parseFully also returns the text of each file.
func (r *Run) parseFully(u *unit) ([]*ast.File, [][]byte, *Problem) {
	sources := make([][]byte, len(u.GoFiles))
	files, problem := r.parse(u, func(i int, source []byte) (*ast.File, error) {
		mode := parser.SkipObjectResolution
		if sources[i] = source; u.requested || bytes.Contains(source, []byte(directive.Prefix)) {
			mode |= parser.ParseComments
		}
		return parser.ParseFile(r.fset, u.GoFiles[i], source, mode)
	})
	return files, sources, problem
}

func (r *Run) parseOutline(u *unit) ([]*ast.File, *Problem) {
	files, problem := r.parse(u, func(i int, source []byte) (*ast.File, error) {
		if file, err := parser.ParseFile(r.fset, u.GoFiles[i], outline.Strip(source), parser.SkipObjectResolution); err == nil {
			return file, nil
		}
		return parser.ParseFile(r.fset, u.GoFiles[i], source, parser.SkipObjectResolution) // for the true place of the error
	})
	outline.Prune(files, func(path string) string {
		if imported := u.Imports[path]; imported != nil {
			return imported.Name
		}
		return ""
	})
	return files, problem
}
