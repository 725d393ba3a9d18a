package patch_test

import (
	"crypto/sha256"
	"errors"
	"go/token"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tfprovidervet/tfprovidervet/internal/driver"
	"github.com/tfprovidervet/tfprovidervet/internal/patch"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

func write(t *testing.T, name, text string) string {
	t.Helper()
	if !filepath.IsAbs(name) {
		name = filepath.Join(t.TempDir(), name)
	}
	if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return name
}

func expect(t *testing.T, name, want string) {
	t.Helper()
	if got, err := os.ReadFile(name); err != nil || string(got) != want {
		t.Errorf("%s holds %q (%v), want %q", filepath.Base(name), got, err, want)
	}
}

// A replacer stands for an analysis: it has a finding for the first occurrence of each old text, given in pairs with the new.
type replacer struct {
	files []string
	pairs []string
}

func (r replacer) analyse(contents map[string][]byte) (out patch.Analysis, err error) {
	for _, name := range r.files {
		text, ok := contents[name]
		if !ok {
			if text, err = os.ReadFile(name); err != nil {
				return out, err
			}
		}
		if strings.Contains(string(text), "undefined") {
			out.Problems = append(out.Problems, driver.Problem{Package: name, Errors: []error{errors.New(name + ":1:1: undefined")}})
		}
		for i := 0; i < len(r.pairs); i += 2 {
			if at := strings.Index(string(text), r.pairs[i]); at >= 0 {
				out.Findings = append(out.Findings, rule.Report{Position: token.Position{Filename: name}, Fix: &rule.Fix{
					File: name, Digest: sha256.Sum256(text), Edits: []rule.Edit{{Start: at, End: at + len(r.pairs[i]), Text: r.pairs[i+1]}},
				}})
			}
		}
	}
	return out, nil
}

// run fixes and saves, and returns the reasons for what is left. The hooks run after the first analysis and before saving.
func (r replacer) run(t *testing.T, hooks ...func()) string {
	t.Helper()
	hooks = append(hooks, func() {}, func() {})
	first, err := r.analyse(nil)
	hooks[0]()
	set, settleErr := patch.Settle(first, r.analyse)
	if err := errors.Join(err, settleErr); err != nil {
		t.Fatal(err)
	}
	hooks[1]()
	set.Save()
	var reasons []string
	for _, skip := range set.Skipped(first.Findings) {
		if _, changed := set.Contents()[skip.Position.Filename]; !changed {
			reasons = append(reasons, skip.Reason.Error())
		}
	}
	return strings.Join(reasons, "\n")
}

func TestKeepsTheFormOfAFile(t *testing.T) {
	const before, after = "package p\n\nvar m = map[string]int{\n\t\"bad\": 1,\n\t\"k\":   2,\n}\n", "package p\n\nvar m = map[string]int{\n\t\"better\": 1,\n\t\"k\":      2,\n}\n"
	crlf := func(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") }
	unformatted, mixed := strings.Replace(before, "m =", "m=", 1), strings.Replace(before, "\n", "\r\n", 1)
	for source, want := range map[string]string{
		before: after, crlf(before): crlf(after), "\ufeff" + before: "\ufeff" + after, "\ufeff" + crlf(before): "\ufeff" + crlf(after),
		unformatted: strings.Replace(unformatted, "bad", "better", 1), mixed: strings.Replace(mixed, "bad", "better", 1),
	} {
		name := write(t, "p.go", source)
		replacer{[]string{name}, []string{"bad", "better"}}.run(t)
		expect(t, name, want)
	}
}

func TestKeepsModeAndLink(t *testing.T) {
	target, link := write(t, "p.go", "package bad\n"), filepath.Join(t.TempDir(), "link.go")
	if err := errors.Join(os.Chmod(target, 0o751), os.Symlink(target, link)); err != nil {
		t.Skip(err)
	}
	if left := (replacer{[]string{link, target}, []string{"bad", "good"}}).run(t); left != "" {
		t.Error(left)
	}
	expect(t, target, "package good\n")
	info, _ := os.Stat(target)
	entries, _ := os.ReadDir(filepath.Dir(target))
	if to, _ := os.Readlink(link); to != target || info.Mode().Perm() != 0o751 || len(entries) != 1 {
		t.Errorf("the link leads to %q, the mode is %v, and the folder holds %v", to, info.Mode(), entries)
	}
}

func TestLeavesAlone(t *testing.T) {
	const source, edited = "package p\n\nvar bad = 1\n", "package p\n\nvar bad = 2\n"
	nothing := func(string) {}
	edit := func(name string) { write(t, name, edited) }
	for _, c := range []struct {
		reason, want          string
		pairs                 []string
		afterRead, beforeSave func(string)
	}{
		{"has changed since", edited, []string{"bad", "good"}, edit, nothing},
		{"has changed since", edited, []string{"bad", "good"}, nothing, edit},
		{"read-only", source, []string{"bad", "good"}, func(name string) { _ = os.Chmod(name, 0o444) }, nothing},
		{"another fix", source, []string{"bad", "good", "ad =", "e ="}, nothing, nothing},
		{"would not parse", source, []string{"bad", "("}, nothing, nothing},
		{"would not compile", source, []string{"bad", "next", "next = 1", "x = undefined"}, nothing, nothing},
	} {
		name, other := write(t, "p.go", source), write(t, "q.go", "package other\n")
		r := replacer{[]string{name, other}, append(c.pairs, "other", "q")}
		if left := r.run(t, func() { c.afterRead(name) }, func() { c.beforeSave(name) }); !strings.Contains(left, c.reason) {
			t.Errorf("the reasons are %q, want %q", left, c.reason)
		}
		expect(t, name, c.want)
		expect(t, other, "package q\n")
	}
}

// TestAnyOrder checks that independent fixes, some of them repeated or hidden behind others, all come out the same.
func TestAnyOrder(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 20 {
		var pairs, words []string
		for range 8 {
			word := "w" + string(rune('a'+random.IntN(5)))
			words, pairs = append(words, word), append(pairs, word, strings.ToUpper(word)+"X")
		}
		random.Shuffle(len(words), func(i, j int) { words[i], words[j] = words[j], words[i] })
		name := write(t, "p.go", "package p\n\nvar _ = f("+strings.Join(words, ", ")+")\n")
		replacer{[]string{name}, pairs}.run(t)
		expect(t, name, "package p\n\nvar _ = f("+strings.ToUpper(strings.Join(words, "X, "))+"X)\n")
	}
}
