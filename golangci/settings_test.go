package golangci

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/tfprovidervet/tfprovidervet/suite"
)

func configured(t *testing.T, settings string) (*suite.Suite, error) {
	var raw any
	if err := json.Unmarshal([]byte(settings), &raw); err != nil {
		t.Fatal(err)
	}
	s := new(suite.Suite)
	return s, configure(s, raw)
}

func TestSettingsEqualFlags(t *testing.T) {
	for settings, flags := range map[string]string{
		`null`:                                  "",
		`{"audit": true, "terraform": "1.10"}`:  "-audit -terraform=1.10",
		`{"checks": "diffkey,tfproviderlintx"}`: "-checks=diffkey,tfproviderlintx",
		`{"checks": ["all", "-listorder"]}`:     "-checks=all,-listorder",
		`{"r001": false, "test": false}`:        "-R001=false -test=false",
		`{"checks": "AT001", "at001": {"ignored-filename-suffixes": ["a.go", "b.go"]}}`: "-checks=AT001 -AT001.ignored-filename-suffixes=a.go,b.go",
	} {
		s, err := configured(t, settings)
		if err != nil {
			t.Fatalf("%s: %v", settings, err)
		}
		got := s.String() // before the flags are set, since the options of a check are global
		var want suite.Suite
		if rest, err := want.Take(strings.Fields(flags)); err != nil || rest != nil {
			t.Fatal(rest, err)
		}
		if got != want.String() {
			t.Errorf("%s gives\n%s, want\n%s", settings, got, &want)
		}
	}
}

func TestBadSettings(t *testing.T) {
	for settings, want := range map[string]string{
		`{"adit": true}`:              `there is no setting "adit"; did you mean "audit"?`,
		`{"format": "json"}`:          `there is no setting "format"`,
		`{"checks": ["diffkye"]}`:     `setting checks: there is no rule "diffkye"`,
		`{"terraform": 1.10}`:         "setting terraform: put the number in quotes",
		`{"terraform": null}`:         "setting terraform: want a string",
		`{"r001": "perhaps"}`:         "setting R001: want true or false",
		`{"checks": {"diffkey": ""}}`: `there is no setting "checks.diffkey"`,
		`["audit"]`:                   "decoding settings",
	} {
		if _, err := configured(t, settings); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s gives %v, want %s", settings, err, want)
		}
	}
}
