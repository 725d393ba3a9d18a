package main

import (
	"io/fs"
	"os"
	"strings"
	"testing"

	"github.com/tfprovidervet/tfprovidervet/docs/rules"
	"github.com/tfprovidervet/tfprovidervet/passes"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

var repository = os.DirFS("../..")

// TestPagesAreCurrent also fails for a rule without a proof.
func TestPagesAreCurrent(t *testing.T) {
	pages, err := generate(repository)
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range pages {
		if got, _ := fs.ReadFile(repository, name); string(got) != want {
			t.Errorf(`%s is stale; run "make docs"`, name)
		}
	}
	existing, _ := fs.Glob(repository, rulePages)
	for _, name := range existing {
		if pages[name] == "" {
			t.Errorf(`%s is no rule's page; run "make docs"`, name)
		}
	}
}

func TestEmbeddedPagesStandAlone(t *testing.T) {
	for _, r := range passes.All {
		page := rules.Page(r.Name)
		if !strings.HasPrefix(page, "# "+r.Name+": "+r.Summary+"\n") || !strings.Contains(page, "// reported here") || strings.Contains(page, "](../") {
			t.Errorf("the embedded page of %s lacks its title or an example, or has a relative link:\n%s", r.Name, page)
		}
	}
}

func TestRuleWithoutProofIsRefused(t *testing.T) {
	for _, r := range []*rule.Rule{
		{Name: "unproved", Doc: "For the Plugin SDK.\n"},
		{Name: "unproved", Doc: "For everything.\n"},
		{Name: "diffkey", Doc: "For the Plugin SDK and Plugin Framework.\n"},
		{Name: "nullcheck", Doc: "For the Plugin SDK.\n"},
	} {
		if _, err := readRules(repository, []*rule.Rule{r}); err == nil || !strings.Contains(err.Error(), r.Name) {
			t.Errorf("%s, %q: the error is %v, want one that names the rule", r.Name, r.Doc, err)
		}
	}
}
