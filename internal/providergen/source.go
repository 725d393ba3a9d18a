package providergen

import (
	_ "embed"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/tools/txtar"

	"github.com/tfprovidervet/tfprovidervet/internal/sdkpath"
)

//go:embed helpers.txtar
var helpersText []byte

// A source is one way of writing a provider.
type source struct {
	*dealer
	depth    int
	root     string
	packages map[string]string // import paths, by the names that templates use
	files    map[string]*file
	aliases  map[string]string
	helpers  int // how many names were made up
}

// Write puts the provider's source in dir, whose import path is root. The seed decides its style.
// The module must require both SDKs. Each resource is in a file that has its name.
func (p *Provider) Write(dir, root string, seed uint64) error {
	s := &source{
		dealer: newDealer(seed), depth: p.depth, root: root,
		packages: libraries(), files: map[string]*file{}, aliases: map[string]string{},
	}
	s.addHelpers()
	var sdk, framework []entry
	for _, r := range p.resources {
		s.addClient(r)
		f := s.resourceFile(r)
		constructor := f.dir + ".New" + r.public()
		if r.framework {
			f.frameworkResource(r)
			framework = append(framework, entry{value: constructor})
		} else {
			f.sdkResource(r)
			sdk = append(sdk, entry{r.typeName(), constructor + "()"})
		}
	}
	s.file("plugin/sdk.go").sdkProvider(sdk)
	s.file("plugin/framework.go").frameworkProvider(p.name, framework)

	for name, f := range s.files {
		if err := f.save(filepath.Join(dir, name)); err != nil {
			return err
		}
	}
	aliases := s.file("alias/alias.go") // only now is it known which are used
	for _, alias := range slices.Sorted(maps.Keys(s.aliases)) {
		aliases.declare("type $1 = $2", alias, s.aliases[alias])
	}
	return aliases.save(filepath.Join(dir, "alias/alias.go"))
}

func libraries() map[string]string {
	const sdk, framework = "github.com/hashicorp/terraform-plugin-sdk/v2/", sdkpath.Framework + "/"
	packages := map[string]string{"fwschema": framework + "resource/schema", "fwdiag": framework + "diag"}
	for _, importPath := range []string{
		"context", "errors", "fmt", "iter", "maps", "net/http", "slices", "strings", "sync",
		sdk + "diag", sdk + "helper/customdiff", sdk + "helper/schema",
		framework + "datasource", framework + "path", framework + "provider", framework + "resource", framework + "tfsdk", framework + "types",
		framework + "resource/schema/planmodifier", framework + "resource/schema/stringplanmodifier",
	} {
		packages[path.Base(importPath)] = importPath
	}
	return packages
}

// file returns the file of that name, which it starts if need be.
func (s *source) file(name string) *file {
	if s.files[name] == nil {
		dir := path.Dir(name)
		s.files[name], s.packages[dir] = &file{source: s, dir: dir}, path.Join(s.root, dir)
	}
	return s.files[name]
}

func (s *source) addHelpers() {
	s.packages["alias"] = path.Join(s.root, "alias")
	for _, helper := range txtar.Parse(helpersText).Files {
		s.file(helper.Name).text.Write(helper.Data)
		if strings.HasSuffix(path.Dir(helper.Name), "util") {
			s.file("plugin/" + path.Base(helper.Name)).text.Write(helper.Data)
		}
	}
}

func (s *source) resourceFile(r *resource) *file {
	dir := deal(s.dealer, "package", "plugin", "service", r.private())
	f := s.file(path.Join(dir, r.typeName()+".go"))
	f.imports = deal(s.dealer, fmt.Sprint("imports", r.framework), plainImports, renamedImports, dotImports, aliasedTypes)
	f.ownHelpers = dir == "plugin"
	return f
}

func (f *file) save(name string) error {
	content, err := f.bytes()
	if err != nil {
		return fmt.Errorf("%s: %w\n%s", name, err, &f.text)
	}
	if err := os.MkdirAll(filepath.Dir(name), 0o700); err != nil {
		return err
	}
	return os.WriteFile(name, content, 0o600)
}

// deepen puts a chain of calls before a function, and returns the first of them.
func (f *file) deepen(function, signature, call string) string {
	for range f.depth {
		function = f.oneOf("link", []form{{"$0", "func $0$1 {\n$2\n}"}}, signature, fill(call, function))
	}
	return function
}

// addClient gives the remote API the resource's object, and its four calls.
func (s *source) addClient(r *resource) {
	f := s.file("api/api.go")
	f.declare(`type $1 struct {
		ID string
		$2}

		func (*Client) Create$1(request $1) (*$1, error) { return &request, nil }
		func (*Client) Get$1(id string) (*$1, error) { return nil, ErrNotFound }
		func (*Client) Update$1(id string, request $1) (*$1, error) { return &request, nil }
		func (*Client) Delete$1(id string) error { return nil }`, r.public(), f.apiFields(r, r.attributes))
}

func (f *file) apiFields(r *resource, attributes []*attribute) string {
	return lines(attributes, func(a *attribute) string {
		if a.kind == block {
			f.declare("type $1 struct {\n$2}", a.public(), f.apiFields(r, a.children))
		}
		if a.fault == zeroDropped || r.framework && a.kind != texts && a.kind != block {
			return a.public() + " *" + a.goType(r)
		}
		return a.public() + " " + a.goType(r)
	})
}

// goType is the type of the attribute in the API.
func (a *attribute) goType(r *resource) string {
	switch {
	case a.kind == block:
		return "[]api." + a.public()
	case a.kind == texts:
		return "[]string"
	case a.fault == wrongField:
		return "string"
	case a.kind == number && (r.framework || a.fault == wrongAssert):
		return "int64"
	}
	return strings.ToLower(string(a.kind))
}
