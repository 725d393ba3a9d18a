package passes_test

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tfprovidervet/tfprovidervet/analysistest"
	"github.com/tfprovidervet/tfprovidervet/passes"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

// settingsFor names the folders below a rule's test data that need other settings than the default.
var settingsFor = map[string]rule.Settings{
	".":            {},
	"audit":        {Audit: true},
	"habit":        {},
	"handed":       {},
	"careful":      {},
	"unused":       {Audit: true},
	"oldterraform": {Terraform: "v1.3.7"},
	"newterraform": {Terraform: "v1.3.8"},
}

// TestRules runs each rule on testdata/MODULE/RULE, for every module that has such a folder.
func TestRules(t *testing.T) {
	for _, r := range passes.All {
		if _, err := os.Stat("../testdata/current/" + r.Name); err != nil {
			t.Errorf("%s has no test data for the current SDKs", r.Name)
		}
		for folder, settings := range settingsFor {
			dirs, _ := filepath.Glob(filepath.Join("..", "testdata", "*", r.Name, folder))
			for _, dir := range dirs {
				module := strings.Split(filepath.ToSlash(dir), "/")[2]
				t.Run(strings.TrimSuffix(r.Name+"/"+module+"/"+folder, "/."), func(t *testing.T) {
					t.Parallel()
					root, err := filepath.Abs(filepath.Join("..", "testdata", module))
					if err != nil {
						t.Fatal(err)
					}
					analysistest.Run(t, root, r, settings, "./"+r.Name+"/"+folder)
				})
			}
		}
	}
}

func TestEveryRuleIsDocumented(t *testing.T) {
	for _, r := range passes.All {
		for _, heading := range []string{"## Reports", "## Leaves alone", "## Cure"} {
			if !strings.Contains(r.Doc, heading) {
				t.Errorf("the page of %s lacks %q", r.Name, heading)
			}
		}
	}
}

func TestDisabled(t *testing.T) {
	for list, want := range map[string][]string{
		"diffkey":                      {"diffkey"},
		"diffkey, missingid":           {"diffkey", "missingid"},
		"diffkey,missingid,-diffkey":   {"missingid"},
		"all,-all,listorder":           {"listorder"},
		"-listorder,-all,nilblock,all": names(),
		"all,-listorder":               slices.DeleteFunc(names(), func(name string) bool { return name == "listorder" }),
		"-listorder":                   slices.DeleteFunc(names(), func(name string) bool { return name == "listorder" }),
	} {
		disabled, err := passes.Disabled(list)
		maps.DeleteFunc(disabled, func(_ string, off bool) bool { return off })
		if got := slices.Sorted(maps.Keys(disabled)); err != nil || !slices.Equal(got, want) {
			t.Errorf("%q enables %v (%v), want %v", list, got, err, want)
		}
	}
	for _, list := range []string{"", "difkey", "all,,diffkey"} {
		if _, err := passes.Disabled(list); err == nil {
			t.Errorf("%q is accepted", list)
		}
	}
}

func names() []string {
	var all []string
	for _, r := range passes.All {
		all = append(all, r.Name)
	}
	return all
}
