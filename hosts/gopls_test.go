package hosts

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// A step shows a file in the editor. If Old is set, it replaces that text with New or, without New, applies the quick fix there.
type step struct {
	File string `json:"file"`
	Old  string `json:"old,omitempty"`
	New  string `json:"new,omitempty"`
}

// A screen is what the editor shows after a step.
type screen struct {
	Text        string
	Diagnostics []struct {
		finding
		Source  string
		Related []string
	}
}

func (s screen) findings() (findings []finding) {
	for _, d := range s.Diagnostics {
		if strings.HasPrefix(d.Source, "tfprovidervet") {
			d.Severity = map[string]string{"ERROR": "error", "WARN": "warning", "INFO": "audit"}[d.Severity]
			findings = append(findings, d.finding)
		}
	}
	return findings
}

// installGopls builds it once, from a released version and outside the checkout.
func installGopls(t *testing.T) {
	bin := filepath.Join(scratch, "bin")
	if _, err := os.Stat(bin); err == nil {
		return
	}
	f := emptyFolder(t).with("GOBIN=" + bin)
	f.contains(f.output(released(t), "install-gopls"), filepath.Join(bin, "tfprovidervet-gopls"))
	if installed := must(os.ReadDir(bin)); len(installed) != 1 {
		t.Errorf("installed %v, want nothing that could replace the user's gopls", installed)
	}
}

// editor plays steps in Neovim, under the example configuration.
func (f folder) editor(steps ...step) (screens []screen) {
	f.Helper()
	installGopls(f.T)
	stdout, _ := f.run(0, "nvim", "--clean", "--headless", "-l", must(filepath.Abs("testdata/editor.lua")),
		filepath.Join(root, "examples/neovim/gopls.lua"), string(must(json.Marshal(steps))))
	for line := range strings.Lines(stdout) {
		var s screen
		check(json.Unmarshal([]byte(line), &s))
		screens = append(screens, s)
	}
	return screens
}

func TestGoplsUnsavedBuffers(t *testing.T) {
	f := newProvider(t)
	saved := f.read("disk/disk.go")
	inDisk := byDefault[:6]
	screens := f.editor(
		step{File: "disk/disk.go"},
		step{File: "far/far.go", Old: "Computed: false", New: "Computed: true"},
		// This moves the place of the fix, so that the file on disk would give the wrong one.
		step{File: "disk/disk.go", Old: `"größe"`, New: `"größe in 🌱"`},
		step{File: "disk/disk.go", Old: `"lable"`},
		step{File: "disk/disk.go", Old: "return err", New: "return undefined"},
		step{File: "disk/disk.go", Old: "return undefined", New: "return err"},
	)
	f.exactly(screens[0].findings(), inDisk...)
	f.contains(string(must(json.Marshal(screens[0]))), "far.go:21:88: it happens here")
	f.exactly(screens[1].findings(), inDisk[1:]...)
	f.contains(screens[3].Text, `println("größe in 🌱", d.Get("label"))`)
	fixed := slices.Concat(inDisk[1:3], inDisk[4:])
	f.exactly(screens[3].findings(), fixed...)
	f.exactly(screens[4].findings()) // gopls analyses only code that compiles
	f.exactly(screens[5].findings(), fixed...)
	if f.read("disk/disk.go") != saved {
		t.Error("the buffer was saved")
	}
}

func TestGoplsRefusals(t *testing.T) {
	f := emptyFolder(t)
	_, stderr := f.run(2, tool, "install-gopls", "v0.16.0")
	f.contains(stderr, `gopls "v0.16.0" is not supported; this tfprovidervet builds gopls v0.23.0 with`)
	_, stderr = f.run(2, tool, "install-gopls", "-audit")
	f.contains(stderr, "TFPROVIDERVET_FLAGS")

	installGopls(t)
	f.contains(f.output("tfprovidervet-gopls", "version"), "+tfprovidervet")
	_, stderr = f.with("TFPROVIDERVET_FLAGS=-checks=diffkye").run(1, "tfprovidervet-gopls", "serve")
	f.contains(stderr, `did you mean "diffkey"?`)
	_, stderr = f.with("TFPROVIDERVET_FLAGS=-format=json").run(1, "tfprovidervet-gopls", "serve")
	f.contains(stderr, `TFPROVIDERVET_FLAGS: "-format=json" is not one of`)
}
