package baseline_test

import (
	"bytes"
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/tfprovidervet/tfprovidervet/internal/baseline"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

// sample is a file as version 1 of the format was first written. Users have such files: never change it.
func sample(t testing.TB) []byte {
	text, err := os.ReadFile("testdata/version1.json")
	if err != nil {
		t.Fatal(err)
	}
	return bytes.ReplaceAll(text, []byte("\r"), nil)
}

func TestVersion1(t *testing.T) {
	findings := []rule.Report{
		{Rule: "notfound", Position: at("zone.go"), Within: "zone.Read", Code: "return err", Subjects: []rule.Subject{
			{Label: "data.acme_zone", Severity: rule.Warning, Message: "fails when the object is gone"},
		}},
		{Rule: "diffkey", Position: at("disk/disk.go"), Within: "Resource", Code: `CustomizeDiff: recompute("size"),`, Subjects: []rule.Subject{
			{Label: "disk.Resource", Registered: "acme_disk", Attribute: "size", Severity: rule.Error, Message: "<size> is not Computed"},
		}},
		{Rule: "R001", Severity: rule.Warning, Position: at("disk/disk.go"), Within: "read", Code: "d.Set(key, v)", Message: "key argument should be string literal"},
	}
	clean := sample(t)
	if got := baseline.Format(baseline.Entries(root, findings...)); !bytes.Equal(got, clean) {
		t.Errorf("wrote\n%s", got)
	}
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(clean)
	if err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{
		"clean":          string(clean),
		"CRLF and BOM":   "\ufeff" + strings.ReplaceAll(string(clean), "\n", "\r\n"),
		"UTF-16":         string(utf16),
		"reformatted":    strings.ReplaceAll(string(clean), `":"`, "\":\n\t\""),
		"with new field": strings.ReplaceAll(string(clean), `"rule"`, `"owner":["storage"],"rule"`),
	} {
		entries, err := baseline.Parse([]byte(text))
		if fresh, stale := baseline.Apply(entries, root, findings); err != nil || len(fresh) > 0 || len(stale) > 0 {
			t.Errorf("%s: new %v, stale %v, error %v", name, fresh, stale, err)
		}
	}
}

func TestBadFiles(t *testing.T) {
	for text, want := range map[string]string{
		" \n":                "it is empty",
		`{"findings": []}`:   "not a baseline",
		`[]`:                 "not a baseline",
		"package main\n":     "line 1 is not valid JSON",
		"{\n\"a\": [1,\n]}":  "line 3 is not valid JSON",
		"{\n<<<<<<< HEAD\n}": "line 2 starts an unresolved merge conflict",
		`{"tfprovidervet_baseline": 2, "findings": {}}`:                              "version 2, and this tfprovidervet reads up to version 1; upgrade",
		`{"tfprovidervet_baseline": 1, "findings": [{"file": 1}]}`:                   `"findings.file" cannot be a JSON number`,
		`{"tfprovidervet_baseline": 1, "findings": [{"file": "a.go", "rule": "x"}]}`: "entry 1 needs",
	} {
		if _, err := baseline.Parse([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", text, err, want)
		}
	}
}

// FuzzParse checks that whatever is read can be written and read again.
func FuzzParse(f *testing.F) {
	f.Add(sample(f))
	f.Add([]byte("\xff\xfe{\x00\n\x00"))
	f.Fuzz(func(t *testing.T, text []byte) {
		entries, err := baseline.Parse(text)
		if err != nil {
			return
		}
		again, err := baseline.Parse(baseline.Format(entries))
		if err != nil || len(again) != len(entries) || slices.ContainsFunc(entries, func(e baseline.Entry) bool { return !slices.Contains(again, e) }) {
			t.Errorf("%v became %v (%v)", entries, again, err)
		}
	})
}
