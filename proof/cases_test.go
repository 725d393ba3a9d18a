package main

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"
)

// A proofCase is a folder cases/SDK/RULE, or one below that. docs/proof.md describes its case.txtar.
type proofCase struct {
	// name is the folder's path below cases.
	name string
	rule string
	// fixable says that -fix mends the bad resource.
	fixable bool
	// oldSDK says that the bad provider is the module in old.
	oldSDK bool
	// oldTerraform says that the fault needs Terraform before 1.3.8.
	oldTerraform bool
	// ownError says that the output is an error that the provider words, not Terraform or an SDK.
	ownError bool
	// steps are what a sound provider does. The bad one fails at steps[failsAt].
	steps   []string
	failsAt int
	configs map[string][]byte
	// output holds excerpts of what the CLI has last printed when the bad provider fails.
	output string
	// crash is the first line of the provider's panic.
	crash string
	// harm is what has gone wrong at the API, where the output does not show it.
	harm string
}

func (c *proofCase) dir() string { return path.Join("cases", c.name) }

// eachCase runs a parallel subtest for every case.
func eachCase(t *testing.T, test func(*testing.T, *proofCase)) {
	err := fs.WalkDir(os.DirFS("cases"), ".", func(file string, _ fs.DirEntry, err error) error {
		if err != nil || path.Base(file) != "case.txtar" {
			return err
		}
		c, err := readCase(path.Dir(file))
		if err != nil {
			return fmt.Errorf("%s: %w", file, err)
		}
		t.Run(strings.ReplaceAll(c.name, "/", "_"), func(t *testing.T) {
			t.Parallel()
			test(t, c)
		})
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func readCase(name string) (*proofCase, error) {
	c := &proofCase{name: name, rule: strings.Split(name, "/")[1], configs: map[string][]byte{}}
	archive, err := txtar.ParseFile(filepath.Join(c.dir(), "case.txtar"))
	if err != nil {
		return nil, err
	}
	options := map[string]*bool{"fixable": &c.fixable, "old-sdk": &c.oldSDK, "old-terraform": &c.oldTerraform, "own-error": &c.ownError}
	for _, section := range archive.Files {
		switch text := strings.TrimSpace(string(section.Data)); {
		case section.Name == "options":
			for option := range strings.FieldsSeq(text) {
				if options[option] == nil {
					return nil, fmt.Errorf("unknown option %q", option)
				}
				*options[option] = true
			}
		case section.Name == "steps":
			c.steps = strings.Split(text, "\n")
		case section.Name == "output":
			c.output = text
		case section.Name == "panic":
			c.crash = text
		case section.Name == "api":
			c.harm = text
		case path.Ext(section.Name) == ".tf":
			c.configs[section.Name] = section.Data
		default:
			return nil, fmt.Errorf("unknown section %q", section.Name)
		}
	}
	c.failsAt = slices.IndexFunc(c.steps, func(step string) bool { return strings.HasPrefix(step, "! ") })
	if c.failsAt < 0 || c.output == "" {
		return nil, fmt.Errorf("a case needs a step that starts with %q, and its output", "!")
	}
	c.steps[c.failsAt] = strings.TrimPrefix(c.steps[c.failsAt], "! ")
	return c, nil
}

// faultyLine returns the line of the bad resource that is marked as the one to report, as FILE:LINE.
func (c *proofCase) faultyLine(t *testing.T) string {
	var marked []string
	files, _ := filepath.Glob(filepath.Join(c.dir(), "*.go"))
	for _, file := range files {
		for i, line := range strings.Split(string(must(os.ReadFile(file))(t)), "\n") {
			if strings.HasSuffix(line, "// reported here") {
				marked = append(marked, fmt.Sprintf("%s:%d", filepath.ToSlash(file), i+1))
			}
		}
	}
	if len(marked) != 1 {
		t.Fatalf("the marked lines are %v, want one", marked)
	}
	return marked[0]
}

// must turns an error into the end of the test.
func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}
