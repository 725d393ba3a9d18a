//go:build unix

package main

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

var declaresCreate = regexp.MustCompile(`\n\s+Create(Context|WithoutTimeout)?: +[a-z]|\) Create\(ctx context.Context, \w+ resource\.`)

// resourceFile returns the middle one, by name, of the files that hold a resource.
func resourceFile(dir string) (string, error) {
	var names []string
	err := filepath.WalkDir(dir, func(name string, entry fs.DirEntry, err error) error {
		if err == nil && (entry.Name() == "vendor" || entry.Name() == "testdata") {
			return filepath.SkipDir
		}
		if err != nil || filepath.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
			return err
		}
		source, err := os.ReadFile(name)
		if declaresCreate.Match(source) {
			names = append(names, name)
		}
		return err
	})
	if err == nil && len(names) == 0 {
		err = errors.New("no file holds a resource")
	}
	if err != nil {
		return "", err
	}
	return names[len(names)/2], nil
}

// edit adds a function that is not exported.
func edit(name string) error {
	source, err := os.ReadFile(name)
	if err != nil {
		return err
	}
	return os.WriteFile(name, append(source, "\nfunc addedByTheBenchmark() {}\n"...), 0o600)
}
