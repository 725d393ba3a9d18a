package hosts

import (
	"path/filepath"
	"testing"
)

// newPlainModule has one faulty ignore comment in a package that another imports.
// It needs no SDK, which another toolchain or module cache would have to compile again.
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

func TestToolDirective(t *testing.T) {
	f := newPlainModule(t).with(published(t)...)
	f.run(0, "go", "mod", "edit", "-require="+modulePath+"@"+tag, "-tool="+modulePath+"/cmd/tfprovidervet")
	f.run(0, "go", "list", "-mod=mod", "-deps", "tool")
	f.exactly(f.commandLine("go", "tool", "tfprovidervet"), "inner/inner.go:3 error ignore")
	f.keepsFindings(f.output("go", "tool", "-n", "tfprovidervet"))
}

func TestNextGo(t *testing.T) {
	const toolchain = "go1.27.3"
	next := []string{"GOTOOLCHAIN=" + toolchain, "CGO_ENABLED=0"}
	program := filepath.Join(t.TempDir(), "tfprovidervet")
	checkout := folder{T: t, path: root, env: next}
	checkout.run(0, "go", "build", "-o", program, "./cmd/tfprovidervet")
	checkout.contains(checkout.output(program, "-version"), toolchain)

	// An archive that was built before must go on working too.
	for _, program := range []string{program, tool} {
		f := newProvider(t).with(next...)
		f.exactly(f.commandLine(program), byDefault...)
		newPlainModule(t).with(next...).keepsFindings(program)
	}
}
