package main

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/tfprovidervet/tfprovidervet/internal/providergen"
)

var keep = flag.String("keep", "", "a folder to copy the generated providers to")

// TestEveryStyleMeansTheSame writes one provider in several ways, and finds in each what was planted.
func TestEveryStyleMeansTheSame(t *testing.T) {
	t.Parallel()
	m := newModule(t)
	providers := map[string]*providergen.Provider{}
	for style := range uint64(4) {
		name := fmt.Sprint("style", style)
		providers[name] = providergen.New(name, *seed, providergen.Size{Resources: 36, Attributes: 7, Depth: int(*seed % 3)})
		m.generate(providers[name], name, *seed<<8+style)
	}
	if *keep != "" {
		m.check(os.CopyFS(*keep, os.DirFS(m.dir)))
	}
	findings, attributes := m.findings(), m.attributes()
	for folder, p := range providers {
		compare(t, folder, findings[folder], p.Findings())
		compare(t, folder, attributes[folder], p.Attributes())
	}
}

func topFolder(file string) string {
	folder, _, _ := strings.Cut(file, "/")
	return folder
}

// findings returns those of each folder at the top of the module.
func (m *module) findings() map[string][]providergen.Finding {
	var document struct {
		Findings []struct {
			providergen.Finding
			File string
		}
	}
	m.decode(&document, 1)
	byFolder := map[string][]providergen.Finding{}
	for _, f := range document.Findings {
		byFolder[topFolder(f.File)] = append(byFolder[topFolder(f.File)], f.Finding)
	}
	return byFolder
}

// attributes does the same for the schemas, which must be fully understood.
func (m *module) attributes() map[string][]providergen.Attribute {
	type gaps []struct {
		File, Reason string
		Line         int
	}
	var document struct {
		Resources []struct {
			Name, File string
			Gaps       gaps
			Attributes []struct {
				providergen.Attribute
				Gaps gaps
			}
		}
	}
	m.decode(&document, 0, "schema")
	byFolder := map[string][]providergen.Attribute{}
	for _, r := range document.Resources {
		for _, a := range r.Attributes {
			a.Resource, r.Gaps = r.Name, append(r.Gaps, a.Gaps...)
			byFolder[topFolder(r.File)] = append(byFolder[topFolder(r.File)], a.Attribute)
		}
		if len(r.Gaps) > 0 {
			m.Errorf("%s has gaps: %v", r.Name, r.Gaps)
		}
	}
	return byFolder
}

// compare takes both as sets.
func compare[T comparable](t *testing.T, folder string, got, want []T) {
	t.Helper()
	for _, item := range want {
		if !slices.Contains(got, item) {
			t.Errorf("%s lacks %+v", folder, item)
		}
	}
	for _, item := range got {
		if !slices.Contains(want, item) {
			t.Errorf("%s has %+v, which was not planted", folder, item)
		}
	}
}
