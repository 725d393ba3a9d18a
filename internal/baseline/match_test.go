package baseline_test

import (
	"fmt"
	"go/token"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"

	"github.com/tfprovidervet/tfprovidervet/internal/baseline"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

var root = filepath.FromSlash("/module")

func at(file string) token.Position {
	return token.Position{Filename: filepath.Join(root, file), Line: 1}
}

type edit func(*rule.Report)

func finding(edits ...edit) rule.Report {
	r := rule.Report{Rule: "nilblock", Position: at("disk/a.go"), Within: "read", Code: "x := l[0]", Subjects: []rule.Subject{
		{Label: "disk.Resource", Registered: "acme_disk", Attribute: "boot", Severity: rule.Warning, Message: "panics"},
	}}
	for _, e := range edits {
		e(&r)
	}
	return r
}

func TestApply(t *testing.T) {
	var (
		moved       edit = func(r *rule.Report) { r.Position.Line += 40 }
		otherFile   edit = func(r *rule.Report) { r.Position = at("disk/b.go") }
		otherFolder edit = func(r *rule.Report) { r.Position = at("net/a.go") }
		otherRule   edit = func(r *rule.Report) { r.Rule = "zerovalue" }
		otherFunc   edit = func(r *rule.Report) { r.Within = "update" }
		otherCode   edit = func(r *rule.Report) { r.Code = "y := l[0]" }
		reworded    edit = func(r *rule.Report) { r.Subjects[0].Message = "crashes" }
		otherAttr   edit = func(r *rule.Report) { r.Subjects[0].Attribute = "data" }
		otherName   edit = func(r *rule.Report) { r.Subjects[0].Registered = "acme_image" }
		otherGoName edit = func(r *rule.Report) { r.Subjects[0].Label = "disk.New" }
		partialRun  edit = func(r *rule.Report) { r.Subjects[0].Registered = "" }
		worse       edit = func(r *rule.Report) { r.Subjects[0].Severity = rule.Error }
		shared      edit = func(r *rule.Report) {
			r.Subjects = append(r.Subjects, rule.Subject{Label: "acme_image", Attribute: "boot"})
		}
		syntactic edit = func(r *rule.Report) { r.Subjects = nil }
	)
	type all = []rule.Report
	for name, test := range map[string]struct {
		old, now all
		fresh    []int
		stale    int
	}{
		"moved":                       {all{finding()}, all{finding(moved, otherFile)}, nil, 0},
		"function renamed, edited":    {all{finding()}, all{finding(otherFunc, otherCode)}, nil, 0},
		"message reworded, edited":    {all{finding()}, all{finding(reworded, otherCode)}, nil, 0},
		"constructor renamed":         {all{finding()}, all{finding(otherGoName)}, nil, 0},
		"checked in part":             {all{finding()}, all{finding(partialRun)}, nil, 0},
		"written in part":             {all{finding(partialRun)}, all{finding()}, nil, 0},
		"severity falls":              {all{finding(worse)}, all{finding()}, nil, 0},
		"severity rises":              {all{finding()}, all{finding(worse)}, []int{0}, 0},
		"cured":                       {all{finding()}, nil, nil, 1},
		"another fault with that key": {all{finding()}, all{finding(otherFunc, reworded)}, []int{0}, 1},
		"another attribute":           {all{finding()}, all{finding(otherAttr)}, []int{0}, 1},
		"another resource":            {all{finding()}, all{finding(otherName)}, []int{0}, 1},
		"another rule":                {all{finding()}, all{finding(otherRule)}, []int{0}, 1},
		"another package":             {all{finding()}, all{finding(otherFolder)}, []int{0}, 1},
		"a copy":                      {all{finding()}, all{finding(), finding(moved)}, []int{1}, 0},
		"a second one above":          {all{finding()}, all{finding(otherCode), finding(moved)}, []int{0}, 0},
		"a worse one above":           {all{finding()}, all{finding(worse), finding(otherFile)}, []int{0}, 0},
		"one more resource shares it": {all{finding()}, all{finding(shared)}, []int{0}, 0},
		"one less resource shares it": {all{finding(shared)}, all{finding()}, nil, 1},
		"no resource, moved":          {all{finding(syntactic)}, all{finding(syntactic, moved, otherFile)}, nil, 0},
		"no resource, other line":     {all{finding(syntactic)}, all{finding(syntactic, otherCode)}, []int{0}, 1},
		"no resource, other function": {all{finding(syntactic)}, all{finding(syntactic, otherFunc)}, []int{0}, 1},
	} {
		for i := range test.now {
			test.now[i].Position.Column = i
		}
		fresh, stale := baseline.Apply(baseline.Entries(root, test.old...), root, test.now)
		var got []int
		for _, f := range fresh {
			got = append(got, f.Position.Column)
		}
		if !slices.Equal(got, test.fresh) || len(stale) != test.stale {
			t.Errorf("%s: new %v and %d stale, want %v and %d", name, got, len(stale), test.fresh, test.stale)
		}
	}
}

// TestAddedFindingsShow draws from few values, so that keys collide.
func TestAddedFindingsShow(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	draw := func(n int) (findings []rule.Report) {
		word := func() string { return fmt.Sprint(random.IntN(2)) }
		for range n {
			findings = append(findings, finding(func(r *rule.Report) {
				r.Within, r.Code = word(), word()
				r.Subjects = []rule.Subject{{Label: word(), Attribute: word(), Message: word(), Severity: rule.Severity(random.IntN(3))}}[:random.IntN(2)]
			}))
		}
		return findings
	}
	for range 500 {
		old, added := draw(random.IntN(20)), draw(random.IntN(4))
		entries, err := baseline.Parse(baseline.Format(baseline.Entries(root, old...)))
		now := slices.Concat(old, added)
		random.Shuffle(len(now), func(i, j int) { now[i], now[j] = now[j], now[i] })
		fresh, stale := baseline.Apply(entries, root, now)
		got, want := baseline.Format(baseline.Entries(root, fresh...)), baseline.Format(baseline.Entries(root, added...))
		if err != nil || len(stale) > 0 || !slices.Equal(got, want) {
			t.Fatalf("new:\n%s\nwant:\n%s\nstale: %v, error: %v", got, want, stale, err)
		}
	}
}
