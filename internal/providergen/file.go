package providergen

import (
	"fmt"
	"go/format"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
)

// A file is Go source in the making. Its text names packages by the keys of [source.packages],
// and the imports follow from that.
type file struct {
	*source
	dir     string
	imports importStyle
	// ownHelpers says that it calls its package's own copy of the helpers.
	ownHelpers bool
	text       strings.Builder
}

type importStyle uint8

const (
	plainImports importStyle = iota
	renamedImports
	dotImports
	aliasedTypes // the SDKs' types are known by aliases in another package
)

// declare adds a declaration. As in all templates here, $1 to $9 stand for the arguments.
func (f *file) declare(template string, args ...any) {
	f.text.WriteString(fill(template, args...) + "\n\n")
}

func fill(template string, args ...any) string {
	var pairs []string
	for i, arg := range args {
		pairs = append(pairs, fmt.Sprint("$", i+1), fmt.Sprint(arg))
	}
	return strings.NewReplacer(pairs...).Replace(template)
}

// lines joins what line makes of each item. It leaves out those that are empty.
func lines[T any](items []T, line func(T) string) string {
	var out strings.Builder
	for _, item := range items {
		if text := line(item); text != "" {
			out.WriteString(text + "\n")
		}
	}
	return out.String()
}

// A form is one way to write something: an expression, and the declarations that it needs.
type form struct{ expression, declarations string }

// oneOf picks a form, and fills it in. In it, $0 is a name that nothing else has.
func (f *file) oneOf(question string, forms []form, args ...any) string {
	chosen := deal(f.dealer, question, forms...)
	f.helpers++
	unique := strings.NewReplacer("$0", fmt.Sprint("helper", f.helpers))
	if chosen.declarations != "" {
		f.declare(unique.Replace(chosen.declarations), args...)
	}
	return fill(unique.Replace(chosen.expression), args...)
}

var (
	qualified = regexp.MustCompile(`\b[a-z][a-z0-9]*\.[A-Z]\w*`)
	aliasable = regexp.MustCompile(`^(schema\.(Schema|Resource(Data|Diff)?)|fwschema\.\w*Attribute|types\.(String|Int64|Bool|Set)|resource\.\w+(Request|Response))$`)
)

func (f *file) bytes() ([]byte, error) {
	imports := map[string]bool{}
	body := qualified.ReplaceAllStringFunc(f.text.String(), func(reference string) string {
		pkg, member, _ := strings.Cut(reference, ".")
		if f.imports == aliasedTypes && aliasable.MatchString(reference) {
			pkg, member = "alias", title(pkg)+member
			f.aliases[member] = reference
		}
		importPath, isPackage := f.packages[pkg]
		switch {
		case !isPackage:
			return reference
		case importPath == path.Join(f.root, f.dir), f.ownHelpers && strings.HasSuffix(pkg, "util"):
			return member
		case f.imports == dotImports && (pkg == "schema" || pkg == "fwschema"):
			imports[fmt.Sprintf(". %q", importPath)] = true
			return member
		case f.imports == renamedImports:
			pkg = "the" + pkg
		}
		if pkg == path.Base(importPath) {
			imports[fmt.Sprintf("%q", importPath)] = true
		} else {
			imports[fmt.Sprintf("%s %q", pkg, importPath)] = true
		}
		return pkg + "." + member
	})
	return format.Source(fmt.Appendf(nil, "package %s\n\nimport (\n%s\n)\n\n%s",
		path.Base(f.dir), strings.Join(slices.Sorted(maps.Keys(imports)), "\n"), body))
}
