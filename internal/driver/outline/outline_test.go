package outline

import (
	"fmt"
	"go/ast"
	"go/build"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const awkward = `package p

import (
	"bytes"
	"io"
	_ "os"
	text "strings"
)

type hidden struct{ r io.Reader }
type alias = Shown
type Shown struct{ hidden }
type unreached bytes.Buffer

func (h hidden) Promoted() string { return "}" + ` + "`{`" + ` + string('}') /* } */ }
func (alias) OnAlias()            {} // }
func Anonymous() struct{ A int }  { return struct{ A int }{} }
func Empty() interface{}          { return text.ToLower("\"}") }
func Generic[T interface{ ~int }](T) func() [len("}")]T { return nil }
func makes() *hidden /* a
*/
var Inferred = makes()
var Literal = func() int { return 1 }
var funcs = []int{1}
var Sized =
	[...]int{1, 2, 3}
`

// describe lists all that can be reached from a package's exported names.
func describe(t *testing.T, sources [][]byte, reduce bool) (lines, imports []string) {
	fset := token.NewFileSet()
	var files []*ast.File
	for _, source := range sources {
		if reduce {
			source = Strip(source)
		}
		file, err := parser.ParseFile(fset, "", source, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		files = append(files, file)
	}
	if reduce {
		Prune(files, path.Base)
	}
	pkg, err := (&types.Config{IgnoreFuncBodies: true, Importer: compiled}).Check("p", fset, files, nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range slices.DeleteFunc(pkg.Scope().Names(), func(name string) bool { return !token.IsExported(name) }) {
		object := pkg.Scope().Lookup(name)
		lines = append(lines, object.String(), types.NewMethodSet(object.Type()).String(), types.NewMethodSet(types.NewPointer(object.Type())).String())
	}
	for _, imported := range pkg.Imports() {
		imports = append(imports, imported.Path())
	}
	return lines, imports
}

var compiled = importer.Default()

func sameExports(t *testing.T, sources [][]byte) (imports []string) {
	want, _ := describe(t, sources, false)
	got, imports := describe(t, sources, true)
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
	return imports
}

func TestAwkwardSourceKeepsItsExports(t *testing.T) {
	for _, source := range []string{awkward, "\ufeff" + strings.ReplaceAll(awkward, "\n", "\r\n")} {
		if imports := sameExports(t, [][]byte{[]byte(source)}); !slices.Equal(imports, []string{"io"}) {
			t.Errorf("imports %v, want io alone", imports)
		}
		if stripped := string(Strip([]byte(source))); strings.Contains(stripped, "ToLower") {
			t.Errorf("a body is left in\n%s", stripped)
		}
	}
}

func TestStandardPackagesKeepTheirExports(t *testing.T) {
	for _, name := range []string{"go/ast", "reflect", "slices", "text/template", "time"} {
		t.Run(name, func(t *testing.T) {
			pkg, err := build.Import(name, "", 0)
			if err != nil {
				t.Fatal(err)
			}
			var sources [][]byte
			for _, file := range pkg.GoFiles {
				source, err := os.ReadFile(filepath.Join(pkg.Dir, file))
				if err != nil {
					t.Fatal(err)
				}
				sources = append(sources, source)
			}
			sameExports(t, sources)
		})
	}
}

// FuzzStrip checks that whatever still parses declares the same names. What does not is parsed whole.
func FuzzStrip(f *testing.F) {
	f.Add(awkward)
	names := func(source []byte) (string, error) {
		file, err := parser.ParseFile(token.NewFileSet(), "", source, parser.SkipObjectResolution)
		var all [][]string
		for i := 0; err == nil && i < len(file.Decls); i++ {
			all = append(all, namesOf(file.Decls[i]))
		}
		return fmt.Sprint(all), err
	}
	f.Fuzz(func(t *testing.T, source string) {
		want, invalid := names([]byte(source))
		if got, err := names(Strip([]byte(source))); invalid == nil && err == nil && got != want {
			t.Errorf("declares %s, want %s", got, want)
		}
	})
}
