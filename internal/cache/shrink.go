package cache

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// entryPattern matches the names that the library gives to entries, and so nothing else that the folder may hold.
var entryPattern = "??/" + strings.Repeat("[0-9a-f]", 2*len(Key{})) + "-[ad]"

// shrink keeps the most recently used entries that fit into limit bytes.
func shrink(dir string, limit int64) {
	type entry struct {
		fs.FileInfo
		path string
	}
	var entries []entry
	names, _ := fs.Glob(os.DirFS(dir), entryPattern) // the pattern is valid
	for _, name := range names {
		path := filepath.Join(dir, name)
		if info, err := os.Lstat(path); err == nil {
			entries = append(entries, entry{info, path})
		}
	}
	slices.SortFunc(entries, func(a, b entry) int { return b.ModTime().Compare(a.ModTime()) })
	for _, e := range entries {
		if limit -= e.Size(); limit < 0 {
			_ = os.Remove(e.path) // another run may have been first
		}
	}
}
