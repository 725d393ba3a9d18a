package installgopls

import (
	"io/fs"
	"os/exec"
	"strings"
	"testing"

	"github.com/tfprovidervet/tfprovidervet"
)

func TestChoose(t *testing.T) {
	for _, c := range []struct{ goVersion, wanted, version, problem string }{
		{goVersion: "go1.26.8", version: "v0.23.0"},
		{goVersion: "go1.26.11", wanted: "v0.23.0", version: "v0.23.0"},
		{goVersion: "go1.27.3-X:nodwarf5", version: "v0.25.0"},
		{goVersion: "go1.26.7", problem: "go1.26.7 is not supported; this tfprovidervet builds gopls v0.23.0 with GOTOOLCHAIN=go1.26.8"},
		{goVersion: "go1.28rc1", problem: "go1.28rc1 is not supported"},
		{goVersion: "devel", problem: "devel is not supported"},
		{goVersion: "go1.26.8", wanted: "v0.25.0", problem: "gopls v0.25.0 with go1.26.8 is not supported"},
		{goVersion: "go1.26.8", wanted: "latest", problem: `gopls "latest" is not supported`},
	} {
		got, err := choose(c.goVersion, c.wanted)
		if got.Version != c.version || err != nil && !strings.HasPrefix(err.Error(), c.problem) {
			t.Errorf("%+v gives %q, %v", c, got.Version, err)
		}
	}
}

func TestSourceIsComplete(t *testing.T) {
	const module = "github.com/tfprovidervet/tfprovidervet/"
	out, err := exec.CommandContext(t.Context(), "go", "list", "-deps", module+"gopls").Output()
	if err != nil {
		t.Fatal(err)
	}
	for pkg := range strings.FieldsSeq(string(out)) {
		if dir, ours := strings.CutPrefix(pkg, module); ours {
			if _, err := fs.Stat(tfprovidervet.Source, dir); err != nil {
				t.Errorf("source.go must embed %s: %v", dir, err)
			}
		}
	}
}
