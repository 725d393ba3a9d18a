package sdk

import (
	"regexp"
	"slices"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/internal/eval"
	"github.com/tfprovidervet/tfprovidervet/provider"
)

// A found is a schema.Resource or a schema.Provider that some value leads to.
type found struct {
	object     eval.ObjectID
	value      eval.Value // the pointer to it, or to one of its variants
	name       string
	kind       provider.Kind // empty unless a provider says which
	registered bool
}

type scanner struct {
	m       *eval.Machine
	visited map[eval.ObjectID]bool
	structs map[namedStruct]bool // one value can be a part of many others
	depth   int
	found   []found
}

type namedStruct struct {
	value *eval.Struct
	name  string
}

// maxScanDepth keeps a long chain of values from overflowing the stack.
const maxScanDepth = 50_000

// scan returns the resources that values lead to, with the names that they are kept under.
func scan(m *eval.Machine, values []eval.Value) []found {
	s := &scanner{m: m, visited: map[eval.ObjectID]bool{}, structs: map[namedStruct]bool{}}
	for _, v := range values {
		s.visit(v, "")
	}
	named := map[eval.ObjectID]bool{}
	for _, f := range s.found {
		named[f.object] = named[f.object] || f.name != ""
	}
	taken := map[found]bool{}
	return slices.DeleteFunc(s.found, func(f found) bool {
		f.value = nil
		repeated := taken[f]
		taken[f] = true
		return repeated || f.name == "" && named[f.object]
	})
}

var terraformName = regexp.MustCompile(`^[a-z][a-z0-9-]*(_[a-z0-9-]+)+$`)

func (s *scanner) visit(v eval.Value, name string) {
	if s.depth >= maxScanDepth {
		return
	}
	s.depth++
	defer func() { s.depth-- }()
	switch v := v.(type) {
	case *eval.Choice:
		s.m.Each(v, func(leaf eval.Value) { s.visit(leaf, name) })
	case *eval.Iface:
		s.visit(v.Value, name)
	case *eval.Tuple:
		s.visit(v.Values[0], name)
	case *eval.Ptr:
		switch t := s.m.Object(v.Object).Type; {
		case isSchemaType(t, "Resource"):
			s.found = append(s.found, found{object: v.Object, value: v, name: name})
		case isSchemaType(t, "Provider"):
			if s.first(v.Object) {
				s.provider(v)
			}
		case !isSchemaType(t, "Schema") && s.first(v.Object):
			s.visit(s.m.Content(v.Object), name)
		}
	case eval.Slice:
		if s.first(eval.ObjectID(v)) {
			for _, item := range s.m.List(v).Items() {
				s.visit(item, "")
			}
		}
	case eval.Map:
		if s.first(eval.ObjectID(v)) {
			for _, entry := range s.m.Dict(v).Entries {
				s.visit(entry.Value, nameIn(entry.Key, ""))
			}
		}
	case *eval.Struct:
		if s.structs[namedStruct{v, name}] {
			return
		}
		s.structs[namedStruct{v, name}] = true
		for _, slot := range v.Slots {
			if field := strings.ToLower(slot.Name); field == "name" || field == "typename" {
				name = nameIn(slot.Value, name)
			}
		}
		for _, slot := range v.Slots {
			s.visit(slot.Value, name)
		}
	}
}

func nameIn(v eval.Value, otherwise string) string {
	if text, ok := v.(eval.Str); ok && terraformName.MatchString(string(text)) {
		return string(text)
	}
	return otherwise
}

func (s *scanner) first(id eval.ObjectID) bool {
	defer func() { s.visited[id] = true }()
	return !s.visited[id]
}

func (s *scanner) provider(p *eval.Ptr) {
	own := found{object: p.Object, value: p, kind: provider.Settings, registered: true}
	for _, table := range []struct {
		field string
		kind  provider.Kind
	}{{"ResourcesMap", provider.Managed}, {"DataSourcesMap", provider.DataSource}} {
		for _, entry := range s.m.Dict(s.m.Load(p.Field(table.field), nil)).Entries {
			name, _ := entry.Key.(eval.Str)
			variants := eval.Leaves(s.m.Narrow(entry.Value))
			i := slices.IndexFunc(variants, func(v eval.Value) bool { _, ok := v.(*eval.Ptr); return ok })
			if i < 0 || s.m.Truth(entry.Present) == eval.False {
				continue
			}
			s.found = append(s.found, found{variants[i].(*eval.Ptr).Object, entry.Value, string(name), table.kind, true})
			own.name, _, _ = strings.Cut(string(name), "_")
		}
	}
	s.found = append(s.found, own)
}
