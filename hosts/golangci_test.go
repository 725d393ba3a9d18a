package hosts

import (
	"slices"
	"testing"
)

func TestGolangciNolint(t *testing.T) {
	f := newProvider(t)
	f.edit("disk/disk.go", `d.Get("lable"))`, `d.Get("lable")) //nolint:tfprovidervet`)
	f.edit("disk/disk.go", `Recompute("size"),`, `Recompute("size"), //nolint:tfprovidervet`)
	before := f.read("disk/disk.go")
	f.exactly(f.golangci("--fix"), slices.Concat(byDefault[1:3], byDefault[4:])...)
	if f.read("disk/disk.go") != before {
		t.Error("a silenced finding was fixed")
	}
}

// The example leaves the standard linters on, which then share the process and the facts with ours.
func TestGolangciExample(t *testing.T) {
	f := newProvider(t)
	f.run(0, "golangci-lint", "config", "verify")
	stdout, _ := f.run(1, "golangci-lint", "run", "--allow-parallel-runners")
	f.contains(stdout, "(diffkey) [far/far.go:21: it happens here]")
	f.contains(stdout, "* tfprovidervet: 7\n")

	f.edit(".golangci.yml", "audit:", "adit:")
	_, stderr := f.run(3, "golangci-lint", "run", "--allow-parallel-runners")
	f.contains(stderr, `did you mean "audit"?`)
}
