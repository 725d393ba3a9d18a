package rule

import (
	"fmt"
	"reflect"
	"slices"

	"golang.org/x/tools/go/analysis"

	"github.com/tfprovidervet/tfprovidervet/internal/directive"
	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/buildmodel"
)

// An IgnoreUse says which ignore comments some packages have, and which comments their findings need.
// A comment may be needed by any package that imports its own, so only a host that sees a whole module can judge it.
type IgnoreUse struct {
	Written []WrittenIgnore
	Needed  []IgnoreKey
}

// An IgnoreKey is one of the rules that a comment names, and the first line that the comment covers.
type IgnoreKey struct {
	Rule, File string
	Line       int
}

// A WrittenIgnore comes with the report to make if nothing needs it.
type WrittenIgnore struct {
	Key    IgnoreKey
	Unused Report
}

// Add takes in what another package says.
func (u *IgnoreUse) Add(other IgnoreUse) {
	u.Written, u.Needed = append(u.Written, other.Written...), append(u.Needed, other.Needed...)
}

// Unused returns a report for each comment and rule that no finding needs.
func (u *IgnoreUse) Unused() []Report {
	needed := map[IgnoreKey]bool{}
	for _, key := range u.Needed {
		needed[key] = true
	}
	var reports []Report
	for _, written := range u.Written {
		if !needed[written.Key] {
			reports = append(reports, written.Unused)
		}
	}
	return reports
}

// IgnoreUseAnalyzer returns an analyzer whose result is the [IgnoreUse] of a package, for the rules that are on.
func IgnoreUseAnalyzer(rules []*Rule, settings *Settings) *analysis.Analyzer {
	return &analysis.Analyzer{
		Name:       "ignoreuse",
		Doc:        "find the ignore comments that findings need",
		Requires:   []*analysis.Analyzer{buildmodel.Analyzer},
		ResultType: reflect.TypeFor[IgnoreUse](),
		Run: func(pass *analysis.Pass) (any, error) {
			on := slices.DeleteFunc(slices.Clone(rules), func(r *Rule) bool { return settings.Disabled[r.Name] })
			use := IgnoreUse{Written: writtenIgnores(pass, on)}
			for _, r := range on {
				needed, err := r.neededIgnores(pass.ResultOf[buildmodel.Analyzer].(*provider.Package))
				if err != nil {
					return nil, err
				}
				use.Needed = append(use.Needed, needed...)
			}
			return use, nil
		},
	}
}

func writtenIgnores(pass *analysis.Pass, rules []*Rule) []WrittenIgnore {
	var written []WrittenIgnore
	locator := NewLocator(pass)
	for _, file := range pass.Files {
		for _, d := range directive.In(pass.Fset, file) {
			for _, r := range rules {
				if d.Problem != "" || !slices.Contains(d.Rules, r.Name) {
					continue
				}
				cure := "remove the comment"
				if len(d.Rules) > 1 {
					cure = "remove that rule from the comment"
				}
				message := fmt.Sprintf("this ignore comment covers no finding of %s; %s", r.Name, cure)
				written = append(written, WrittenIgnore{IgnoreKey{r.Name, d.File, d.From}, locator.commentReport(d, Warning, message)})
			}
		}
	}
	return written
}

// neededIgnores runs the rule with the settings under which it finds most, since other runs may have those.
func (r *Rule) neededIgnores(pkg *provider.Package) (needed []IgnoreKey, err error) {
	ignores := slices.DeleteFunc(slices.Clone(pkg.Ignores), func(ignore provider.Ignore) bool { return !slices.Contains(ignore.Rules, r.Name) })
	if len(ignores) == 0 {
		return nil, nil
	}
	found, err := r.find(Settings{Audit: true, Terraform: "v0.0.0"}, pkg)
	for i, ignore := range ignores {
		if slices.ContainsFunc(found, func(f pending) bool { return ignored(r.Name, ignores[i:i+1], f) }) {
			needed = append(needed, IgnoreKey{r.Name, ignore.File, ignore.From})
		}
	}
	return needed, err
}
