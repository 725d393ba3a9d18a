package main

import (
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/rogpeppe/go-internal/diff"
	"golang.org/x/tools/txtar"

	"github.com/tfprovidervet/tfprovidervet/internal/cache"
	"github.com/tfprovidervet/tfprovidervet/internal/providergen"
)

// A cachedModule is a provider of many packages, with a cache of its own.
type cachedModule struct {
	*module
	provider *providergen.Provider
	cacheDir string
	cached   *module
}

func newCachedModule(t *testing.T) *cachedModule {
	m := &cachedModule{module: newModule(t), cacheDir: t.TempDir()}
	m.provider = providergen.New("garden", *seed, providergen.Size{Resources: 6, Attributes: 6})
	m.cached = m.with(cache.Variable + "=" + m.cacheDir)
	m.generate(m.provider, "garden", *seed)
	archive, err := txtar.ParseFile("testdata/cache/edited.txtar")
	m.check(err)
	for _, file := range archive.Files {
		m.write(file.Name, string(file.Data))
	}
	m.check(os.CopyFS(m.path("_remote2"), os.DirFS(m.path("_remote1"))))
	m.replace("_remote2/keys/keys.go", "bool", "uint")
	m.write("go.mod", m.read("go.mod")+"\nrequire example.test/remote v0.0.0\n\nreplace example.test/remote => ./_remote1\n")
	return m
}

// replace edits a file and keeps its time of modification, and also its size.
func (m *cachedModule) replace(name, old, replacement string) {
	m.Helper()
	info, err := os.Stat(m.path(name))
	m.check(err)
	if len(old) != len(replacement) || !strings.Contains(m.read(name), old) {
		m.Fatalf("cannot put %q for %q in %s", replacement, old, name)
	}
	m.write(name, strings.ReplaceAll(m.read(name), old, replacement))
	m.check(os.Chtimes(m.path(name), info.ModTime(), info.ModTime()))
}

func (m *cachedModule) same(what string, got, want output) {
	m.Helper()
	if got != want {
		m.Errorf("%s:\n%s", what, diff.Diff("without the cache", fmt.Append(nil, want), "with it", fmt.Append(nil, got)))
	}
}

// entries returns the content of the cache's files. Whatever is stored again gets a new time in there.
func (m *cachedModule) entries() map[string]string {
	names, err := filepath.Glob(filepath.Join(m.cacheDir, "??", "*"))
	m.check(err)
	entries := map[string]string{}
	for _, name := range names {
		content, err := os.ReadFile(name)
		m.check(err)
		entries[name] = string(content)
	}
	return entries
}

// An edit changes the output. It may return how to undo it, if it would hide the edits that follow.
type edit func() (undo func())

func (m *cachedModule) edits() map[string]edit {
	lasting := func(name, old, replacement string) edit {
		return func() func() { m.replace(name, old, replacement); return nil }
	}
	passing := func(name, old, replacement string) edit {
		return func() func() {
			m.replace(name, old, replacement)
			return func() { m.replace(name, replacement, old) }
		}
	}
	rename := func(from, to string) { m.check(os.Rename(m.path(from), m.path(to))) }
	return map[string]edit{
		"a helper two imports away":    lasting("garden/collect/collect.go", `word + "_"`, `word + "-"`),
		"a flag in a helper":           lasting("garden/sdkutil/sdkutil.go", "default:\n\t\ts.Computed", "default:\n\t\ts.Optional"),
		"a comment":                    lasting("pond/pond.go", "tfprovidervet-ignore", "tfprovidervet:ignore"),
		"a type in another module":     passing("_remote1/wire/wire.go", "string", "[]bool"),
		"a replace directive":          passing("go.mod", "_remote1", "_remote2"),
		"a dependency's version of Go": passing("_remote1/go.mod", "go 1.22", "go 1.21"),
		"a type error in a helper":     passing("pond/names/names.go", "collect.Key", "collect.Kez"),
		"a syntax error in a client":   passing("_remote1/wire/wire.go", "type Response", "tpye Response"),
		"a file more, and then less": func() func() {
			rename("pond/_added.go", "pond/added.go")
			return func() { rename("pond/added.go", "pond/_added.go") }
		},
		"a file's name": func() func() {
			rename("pond/pond.go", "pond/lake.go")
			return func() { rename("pond/lake.go", "pond/pond.go") }
		},
		"every resource": func() func() {
			rename("garden", "_garden")
			m.generate(m.provider, "garden", *seed+1)
			return func() {
				m.check(os.RemoveAll(m.path("garden")))
				rename("_garden", "garden")
			}
		},
	}
}

var otherArguments = [][]string{
	{"-audit"}, {"-checks", "all,-unknownkey"}, {"-checks", "R001"}, {"-tags", "extra"}, {"./garden/plugin"}, {"schema"},
}

// TestCacheFollowsEdits makes edits in a seeded order, and after each compares a run on the cache with one without.
func TestCacheFollowsEdits(t *testing.T) {
	t.Parallel()
	m, random := newCachedModule(t), rand.New(rand.NewPCG(*seed, 0))
	asJSON := []string{"-format", "json"}
	compare := func(what string, before output, args ...string) output {
		args = append(args, asJSON...)
		want := m.with(fmt.Sprint("GOMAXPROCS=", 1+random.IntN(8))).run(args...)
		if m.same(what, m.cached.run(args...), want); want == before {
			t.Errorf("%s changes nothing, and so tests nothing:\n%s", what, want.stderr)
		}
		return want
	}
	now := compare("the first run", output{})
	if now.status != 1 {
		t.Fatal(now)
	}

	edits := m.edits()
	names := slices.Sorted(maps.Keys(edits))
	for step, i := range random.Perm(len(names)) {
		undo := edits[names[i]]()
		if edited := compare(names[i], now); undo == nil {
			now = edited
		} else {
			undo()
		}
		if step < len(otherArguments) {
			compare(fmt.Sprint(otherArguments[step]), now, otherArguments[step]...)
		}
		stored := m.entries()
		if m.same("after "+names[i], m.cached.run(asJSON...), now); len(stored) == 0 || !maps.Equal(m.entries(), stored) {
			t.Errorf("after %s, a run on source that was seen before did not come from the cache", names[i])
		}
	}
}

// TestCacheOnlySavesTime does to the cache what disks, users and other runs do.
func TestCacheOnlySavesTime(t *testing.T) {
	t.Parallel()
	m, random := newCachedModule(t), rand.New(rand.NewPCG(*seed, 0))
	want := m.run("-format", "json")
	check := func(what string, in *module) { m.same(what, in.run("-format", "json"), want) }

	var runs sync.WaitGroup
	for range 3 {
		runs.Go(func() { check("runs at once", m.cached) })
	}
	runs.Wait()

	damages := []func(content string, others []string) string{
		func(content string, _ []string) string { return content[:random.IntN(len(content))] },
		func(content string, _ []string) string {
			garbled := []byte(content)
			garbled[random.IntN(len(garbled))] ^= 1
			return string(garbled)
		},
		func(_ string, others []string) string { return others[random.IntN(len(others))] },
	}
	for round := range 4 {
		entries := m.entries()
		contents := slices.Sorted(maps.Values(entries))
		for _, name := range slices.Sorted(maps.Keys(entries)) {
			switch fate := random.IntN(4 * (len(damages) + 1)); {
			case fate < len(damages) && entries[name] != "":
				m.check(os.WriteFile(name, []byte(damages[fate](entries[name], contents)), 0o600))
			case fate == len(damages):
				m.check(os.Remove(name))
			}
		}
		check(fmt.Sprint("damage in round ", round), m.cached)
	}

	m.replace("pond/pond.go", `"depht"`, `"depts"`) // so that there is something to store
	want = m.run("-format", "json")
	setModes := func(mode fs.FileMode) {
		m.check(filepath.WalkDir(m.cacheDir, func(name string, _ fs.DirEntry, _ error) error { return os.Chmod(name, mode) }))
	}
	setModes(0o500)
	check("a read-only cache", m.cached)
	setModes(0o700)
	check("a file in place of the cache", m.with(cache.Variable+"="+m.path("go.sum")))
}
