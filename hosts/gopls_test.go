package hosts

import (
	"encoding/json"
	"fmt"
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
	Seconds     float64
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
func installGopls(t testing.TB) {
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
func (f folder) editor(steps ...step) []screen {
	f.Helper()
	return f.editorWith("{}", steps)
}

// editorWith also takes gopls's "analyses" setting, as JSON.
func (f folder) editorWith(analyses string, steps []step) (screens []screen) {
	f.Helper()
	installGopls(f.TB)
	stdout, _ := f.run(0, "nvim", "--clean", "--headless", "-l", must(filepath.Abs("testdata/editor.lua")),
		filepath.Join(root, "examples/neovim/gopls.lua"), analyses, string(must(json.Marshal(steps))))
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
	f.contains(fmt.Sprint(screens[0].Diagnostics), `"size" is declared here, without Computed`)
	caused := []string{"disk/disk.go:17 error perpetualdiff"}
	f.exactly(screens[1].findings(), slices.Concat(caused, inDisk[1:])...)
	f.contains(screens[3].Text, `println("größe in 🌱", d.Get("label"))`)
	fixed := slices.Concat(caused, inDisk[1:3], inDisk[4:])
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

// BenchmarkEdit times the way from an edit of the Go file that FILE names to the diagnostics in the editor.
func BenchmarkEdit(b *testing.B) {
	file := os.Getenv("FILE")
	if !filepath.IsAbs(file) {
		b.Skip("FILE must be the absolute path of a file in a provider")
	}
	const off = `{"tfprovidervet_error": false, "tfprovidervet_warning": false, "tfprovidervet_audit": false}`
	for name, analyses := range map[string]string{"with": "{}", "without": off} {
		b.Run(name, func(b *testing.B) {
			steps := []step{{File: file}}
			for range 9 {
				steps = append(steps, step{File: file, Old: "package ", New: "package /**/"})
			}
			var seconds []float64
			for _, s := range (folder{TB: b, path: filepath.Dir(file)}).editorWith(analyses, steps)[1:] {
				seconds = append(seconds, s.Seconds)
			}
			slices.Sort(seconds)
			b.ReportMetric(seconds[len(seconds)/2], "median-s/edit")
		})
	}
}
