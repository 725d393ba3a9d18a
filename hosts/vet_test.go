package hosts

import (
	"path/filepath"
	"strings"
	"testing"
)

// newPlainModule has one faulty ignore comment in a package that another imports.
// It needs no SDK, which another toolchain would have to compile again.
func newPlainModule(t *testing.T) folder {
	f := emptyFolder(t)
	f.write("go.mod", "module example.test/plain\n\ngo 1.26\n")
	f.write("plain.go", "package plain\n\nimport _ \"example.test/plain/inner\"\n")
	f.write("inner/inner.go", "package inner\n\n//tfprovidervet:ignore diffkey\nvar V int\n")
	return f
}

// keepsFindings vets a package as a dependency, both before and after it is asked for.
func (f folder) keepsFindings(tool string) {
	f.Helper()
	for range 2 {
		f.run(0, "go", "vet", "-vettool="+tool, ".")
		f.exactly(f.vet(tool, "./inner"), "inner/inner.go:3  ignore")
	}
}

func TestVetCachesOnlyWhatHasNoFindings(t *testing.T) {
	f := newProvider(t)
	// To the go command this is a module with a version, like any that it downloads.
	f.write("library/go.mod", "module example.test/library\n")
	f.write("library/library.go", `package library

import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

//tfprovidervet:ignore diffkey
var V schema.Resource
`)
	f.write("library.go", "package provider\n\nimport _ \"example.test/library\"\n")
	f.run(0, "go", "mod", "edit", "-require=example.test/library@v1.0.0", "-replace=example.test/library=./library")

	f.run(0, "go", "vet", "-vettool="+tool, ".")
	f.exactly(f.vet(tool, "./..."), withoutSeverities(byDefault)...)
	f.exactly(f.vet(tool, "example.test/library"), "library/library.go:5  ignore")
	_, commands := f.run(0, "go", "vet", "-x", "-vettool="+tool, "./keys", "./near")
	if runs := strings.Count(commands, tool+" "); runs != 3 {
		t.Errorf("the tool ran %d times, want only for keys, far and near", runs)
	}
}

func withoutSeverities(briefs []string) (out []string) {
	for _, brief := range briefs {
		words := strings.Fields(brief)
		out = append(out, words[0]+"  "+words[2])
	}
	return out
}

func TestVetJSON(t *testing.T) {
	f := newProvider(t)
	stdout, _ := f.run(0, "go", "vet", "-vettool="+tool, "-json", "./disk")
	for _, want := range []string{`"category": "diffkey"`, `disk.go:17:18"`, `"suggested_fixes"`, `"related"`} {
		f.contains(stdout, want)
	}
}

func TestToolDirective(t *testing.T) {
	f := newPlainModule(t)
	f.run(0, "go", "mod", "edit", "-replace="+modulePath+"="+root, "-tool="+modulePath+"/cmd/tfprovidervet")
	f.run(0, "go", "mod", "tidy")
	f.exactly(f.commandLine("go", "tool", "tfprovidervet"), "inner/inner.go:3 error ignore")
	f.keepsFindings(f.output("go", "tool", "-n", "tfprovidervet"))
}

func TestNextGo(t *testing.T) {
	const toolchain = "go1.27.3"
	next := []string{"GOTOOLCHAIN=" + toolchain, "CGO_ENABLED=0"}
	program := filepath.Join(t.TempDir(), "tfprovidervet")
	checkout := folder{TB: t, path: root, env: next}
	checkout.run(0, "go", "build", "-o", program, "./cmd/tfprovidervet")
	checkout.contains(checkout.output(program, "-version"), toolchain)

	// An archive that was built before must go on working too.
	for _, program := range []string{program, tool} {
		f := newProvider(t).with(next...)
		f.exactly(f.commandLine(program), byDefault...)
		newPlainModule(t).with(next...).keepsFindings(program)
	}
}
