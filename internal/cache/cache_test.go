package cache

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func open(t *testing.T) *Cache {
	t.Setenv(Variable, filepath.Join(t.TempDir(), "a [new] folder"))
	c := Open()
	if c == nil {
		t.Fatal("the cache did not open")
	}
	return c
}

func TestAnotherProgramMisses(t *testing.T) {
	c := open(t)
	c.Put(KeyOf("a"), "one", 2)
	var text string
	var number int
	if !c.Get(KeyOf("a"), &text, &number) || text != "one" || number != 2 {
		t.Fatalf("got %q and %d", text, number)
	}
	if c.program[0]++; c.Get(KeyOf("a"), &text, &number) {
		t.Error("another build got the entry")
	}
}

func TestPartsOfAKeyStayApart(t *testing.T) {
	if KeyOf("ab", "c") == KeyOf("a", "bc") {
		t.Error("the keys are equal")
	}
}

func TestShrinkRemovesTheOldestEntriesAndNothingElse(t *testing.T) {
	c := open(t)
	foreign := filepath.Join(c.dir, "00", "notes-d")
	if err := os.WriteFile(foreign, make([]byte, 50_000), 0o600); err != nil {
		t.Fatal(err)
	}
	c.Put(KeyOf("old"), strings.Repeat("o", 10_000))
	yesterday := time.Now().Add(-24 * time.Hour)
	err := filepath.WalkDir(c.dir, func(path string, _ os.DirEntry, _ error) error { return os.Chtimes(path, yesterday, yesterday) })
	if err != nil {
		t.Fatal(err)
	}
	c.Put(KeyOf("new"), strings.Repeat("n", 10_000))

	shrink(c.dir, 15_000)
	if old, recent := c.Get(KeyOf("old"), new(string)), c.Get(KeyOf("new"), new(string)); old || !recent {
		t.Errorf("kept the old entry: %t; kept the new one: %t", old, recent)
	}
	if _, err := os.Stat(foreign); err != nil {
		t.Error(err)
	}
}
