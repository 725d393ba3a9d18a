package hosts

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

var tool = filepath.Join(root, "bin", "tfprovidervet")

// byDefault are the faults in testdata/provider.txtar.
var byDefault = []string{
	"disk/disk.go:17 error diffkey",
	"disk/disk.go:22 error typemismatch",
	"disk/disk.go:13 warning stalecomputed",
	"disk/disk.go:30 warning unknownkey",
	"disk/disk.go:34 error ignore",
	"disk/image.go:15 warning unknownkey",
	"volume/volume.go:25 error unknownkey",
}

// agree checks that the other three hosts give what the command line gave, and returns that.
func (f folder) agree(want []finding, flags ...string) []finding {
	f.Helper()
	f.same("go vet", want, f.vet(tool, append(flags, "./...")...), finding.withoutSeverity)
	f.same("golangci-lint", want, f.golangci(), finding.whole)
	f.same("gopls", want, f.gopls(flags...), finding.whole)
	return want
}

// TestSameFindings stays in one folder, so that each host's cache is put to the test too.
func TestSameFindings(t *testing.T) {
	f := newProvider(t)
	f.exactly(f.agree(f.commandLine(tool)), byDefault...)

	t.Log("with other settings")
	f.edit(".golangci.yml", "audit: false", "audit: true\n          S019: false\n          terraform: '1.3'")
	f.edit(".golangci.yml", "[all]", "[all, -diffkey, R001, S019]")
	flags := []string{"-audit", "-S019=false", "-terraform=1.3", "-checks=all,-diffkey,R001,S019"}
	changed := append(slices.Clone(byDefault[1:]), "disk/disk_test.go:7 warning R001", "pool/pool.go:10 audit nilblock")
	f.exactly(f.agree(f.commandLine(tool, flags...), flags...), changed...)

	t.Log("after an edit three imports away")
	f.edit("keys/keys.go", `"label"`, `"lable"`)
	if found := spell(f.agree(f.commandLine(tool, flags...), flags...), finding.brief); !slices.Contains(found, "disk/disk.go:22 error unknownkey") {
		t.Errorf("the edit was missed: %v", found)
	}
}

// The one difference: only the command line sees two packages at once, and can leave out the repeat of a fault in code that both call.
func TestSharedFault(t *testing.T) {
	f := newProvider(t)
	f.unpack("testdata/shared.txtar")
	first, repeat := "bed/bed.go:9 error diffkey", "shed/shed.go:9 error diffkey"
	f.exactly(f.commandLine(tool), append(slices.Clone(byDefault), first)...)
	all := slices.Concat(f.commandLine(tool), f.commandLine(tool, "./shed"))
	f.exactly(f.agree(all), append(slices.Clone(byDefault), first, repeat)...)
}

func TestSameFixes(t *testing.T) {
	for host, fix := range map[string]func(folder){
		"command line":  func(f folder) { f.run(1, tool, "-fix") },
		"go vet":        func(f folder) { f.run(0, "go", "vet", "-vettool="+tool, "-fix", "./...") },
		"go fix":        func(f folder) { f.run(0, "go", "fix", "-fixtool="+tool, "./...") },
		"golangci-lint": func(f folder) { f.golangci("--fix") },
	} {
		t.Run(host, func(t *testing.T) {
			f := newProvider(t)
			want, generated := strings.Replace(f.read("disk/disk.go"), `"lable"`, `"label"`, 1), f.read("disk/image.go")
			fix(f)
			if got := f.read("disk/disk.go"); got != want {
				t.Errorf("the fixed file is:\n%s", got)
			}
			if f.read("disk/image.go") != generated {
				t.Error("a generated file was changed")
			}
		})
	}
}
