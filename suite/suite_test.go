package suite_test

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/analysis"

	"github.com/tfprovidervet/tfprovidervet/passes"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
	"github.com/tfprovidervet/tfprovidervet/suite"
)

func parse(t *testing.T, line string) *suite.Suite {
	t.Helper()
	s := new(suite.Suite)
	if rest, err := s.Take(strings.Fields(line)); err != nil || len(rest) > 0 {
		t.Fatalf("%q leaves %q (%v)", line, rest, err)
	}
	return s
}

func TestChoice(t *testing.T) {
	const standard, extended = 82, 93
	all := len(passes.All)
	for line, want := range map[string]struct{ rules, checks int }{
		"":                                        {all, 0},
		"-checks all":                             {all, 0},
		"-checks -listorder":                      {all - 1, 0},
		"-checks tfproviderlint":                  {0, standard},
		"-checks tfproviderlintx":                 {0, extended},
		"-checks diffkey,r001,XS001":              {1, 2},
		"-checks R001,-diffkey":                   {0, 1},
		"-R001":                                   {0, 1},
		"-R001 -S001=false -XS001":                {0, 2},
		"-R001=false":                             {all, standard - 1},
		"-XS001=false":                            {all, extended - 1},
		"-checks all -R001":                       {all, 1},
		"-checks all -R001=false":                 {all, 0},
		"-checks=all,tfproviderlint,-R001":        {all, standard - 1},
		"-checks tfproviderlintx,-tfproviderlint": {0, extended - standard},
		"-R001=false -checks tfproviderlint":      {0, standard - 1},
		"-checks tfproviderlint -R001 -S001":      {0, 2},
	} {
		s := parse(t, line)
		rules := len(slices.DeleteFunc(slices.Clone(passes.All), func(r *rule.Rule) bool { return !s.Enabled(r.Name) }))
		if rules != want.rules || len(s.Checks()) != want.checks {
			t.Errorf("%q gives %d rules and %d checks, want %v", line, rules, len(s.Checks()), want)
		}
		if (s.Rules() == nil) != (want.rules == 0) {
			t.Errorf("%q has %d analyzers on the model", line, len(s.Rules()))
		}
		if err := analysis.Validate(s.Analyzers()); err != nil {
			t.Errorf("%q: %v", line, err)
		}
	}
}

func TestTake(t *testing.T) {
	var s suite.Suite
	rest, err := s.Take(strings.Fields("-json -terraform 1.3.7 -c 1 --audit -test=false -fix checks"))
	if got := strings.Join(rest, " "); err != nil || got != "-json -c 1 -fix checks" || !s.Audit || !s.SkipTests || s.Terraform != "v1.3.7" {
		t.Errorf("left %q (%v) and set %v", got, err, &s)
	}
	for line, want := range map[string]string{
		"-checks":               "needs an argument",
		"-checks tfproviderlnt": `did you mean "tfproviderlint"`,
		"-checks R099":          `no rule "R099"`,
		"-R001=maybe":           "want true or false",
	} {
		if _, err := s.Take(strings.Fields(line)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", line, err, want)
		}
	}
}

func TestString(t *testing.T) {
	if a, b := parse(t, "-checks all,R001").String(), parse(t, "-R001 -checks all").String(); a != b {
		t.Errorf("%q differs from %q", a, b)
	}
	defer parse(t, "-R019.threshold 5")
	seen := map[string]string{}
	for _, line := range []string{"", "-audit", "-terraform 1.0.0", "-checks diffkey", "-R019", "-R019 -test=false", "-checks all,R019", "-R019 -R019.threshold 2"} {
		text := parse(t, line).String()
		if other, taken := seen[text]; taken {
			t.Errorf("%q and %q are both %q", line, other, text)
		}
		seen[text] = line
	}
}
