package directive_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/tfprovidervet/tfprovidervet/internal/directive"
)

func TestParse(t *testing.T) {
	for _, test := range []struct {
		text    string
		rules   []string
		problem string
	}{
		{"//tfprovidervet:ignore a because", []string{"a"}, ""},
		{"// tfprovidervet:ignore\ta,b  see https://example.test/1", []string{"a", "b"}, ""},
		{"//tfprovidervet:ignore a", []string{"a"}, "no reason"},
		{"//tfprovidervet:ignore a //nolint:all", []string{"a"}, "no reason"},
		{"//tfprovidervet:ignore", nil, "names no rule"},
		{"//tfprovidervet:ignored a b", nil, "unknown directive"},
	} {
		rules, problem, ok := directive.Parse(test.text)
		if !ok || !slices.Equal(rules, test.rules) || !strings.Contains(problem, test.problem) || (problem == "") != (test.problem == "") {
			t.Errorf("%q gives %q, %q, %v", test.text, rules, problem, ok)
		}
	}
	if _, _, ok := directive.Parse("// see tfprovidervet:ignore a b"); ok {
		t.Error("a mention is taken for a directive")
	}
}

// FuzzParse checks that a comment takes effect only with a rule and a reason.
func FuzzParse(f *testing.F) {
	f.Add("//tfprovidervet:ignore a,b reason")
	f.Add("// tfprovidervet:ignore , //")
	f.Fuzz(func(t *testing.T, text string) {
		rules, problem, ok := directive.Parse(text)
		if ok && problem == "" && (len(rules) == 0 || len(strings.Fields(text)) < 3 || !strings.Contains(text, strings.Join(rules, ","))) {
			t.Errorf("%q takes effect for %q", text, rules)
		}
	})
}
