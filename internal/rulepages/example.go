package main

import (
	"errors"
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/tools/txtar"
)

const caseFile = "case.txtar"

// An example is a case of the proof, as far as the pages show it. docs/proof.md describes the format.
type example struct {
	Rule         string
	SDK          sdk
	Dir          string
	Title, Story string
	// Configs are applied in this order.
	Configs []string
	// Output, Panic and Harm are checked against each real run.
	Output, Panic, Harm string
	Fixable, OwnError   bool
	// Shared, Bad and Good are Go declarations. A case whose fault lies in an SDK has Shared alone.
	Shared, Bad, Good string
}

func readExample(root fs.FS, dir string) (*example, error) {
	data, err := fs.ReadFile(root, path.Join(dir, caseFile))
	if err != nil {
		return nil, err
	}
	archive := txtar.Parse(data)
	e := &example{Dir: dir}
	e.Title, e.Story, _ = strings.Cut(strings.TrimSpace(string(archive.Comment)), "\n\n")
	sections := map[string]string{}
	for _, section := range archive.Files {
		sections[section.Name] = strings.TrimSpace(string(section.Data))
		if path.Ext(section.Name) == ".tf" {
			e.Configs = append(e.Configs, sections[section.Name])
		}
	}
	options := strings.Fields(sections["options"])
	e.Output, e.Panic, e.Harm = sections["output"], sections["panic"], sections["api"]
	e.Fixable, e.OwnError = slices.Contains(options, "fixable"), slices.Contains(options, "own-error")

	for name, code := range map[string]*string{"resource.go": &e.Shared, "bad.go": &e.Bad, "good.go": &e.Good} {
		if *code, err = declarations(root, path.Join(dir, name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
	}
	return e, nil
}

// declarations returns what follows the imports of a Go file.
func declarations(root fs.FS, name string) (string, error) {
	source, err := fs.ReadFile(root, name)
	if err != nil {
		return "", err
	}
	files := token.NewFileSet()
	head, err := parser.ParseFile(files, name, source, parser.ImportsOnly)
	if err != nil {
		return "", err
	}
	return strings.TrimSpace(string(source[files.Position(head.End()).Offset:])), nil
}

// Heading is the title of the example's section.
func (e *example) Heading() string { return e.SDK.Name + ": " + e.Title }

// Anchor is the fragment that GitHub gives that section.
func (e *example) Anchor() string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == ' ', r == '-':
			return '-'
		case unicode.IsLetter(r), unicode.IsDigit(r):
			return unicode.ToLower(r)
		}
		return -1
	}, e.Heading())
}
