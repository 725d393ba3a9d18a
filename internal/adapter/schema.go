package adapter

import (
	"slices"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/internal/eval"
	"github.com/tfprovidervet/tfprovidervet/internal/flow"
	"github.com/tfprovidervet/tfprovidervet/provider"
)

// Limits on one schema. A schema that contains itself, or doubles at each level, is left open there.
const (
	maxSchemaDepth = 48
	maxAttributes  = 200_000
)

// A SchemaReader turns evaluated values into one tree of attributes.
type SchemaReader struct {
	M *eval.Machine
	*flow.Sites

	count   int
	reading []eval.Value // the maps of the enclosing objects
}

// NewSchemaReader returns a reader for one schema.
func NewSchemaReader(m *eval.Machine) *SchemaReader {
	return &SchemaReader{M: m, Sites: flow.NewSites()}
}

// Plain returns an attribute with no flag set.
func Plain(t provider.Type, site *provider.Site) *provider.Attribute {
	no := provider.No
	return &provider.Attribute{
		Type: t, Site: site, Required: no, Optional: no, Computed: no, Sensitive: no, WriteOnly: no,
		ForcesReplacement: no, Normalised: no, CustomType: no, CustomHash: no, HasDefault: no,
	}
}

// AddElem gives a collection its element, which shares the flags that say who sets it.
func AddElem(collection *provider.Attribute, t provider.Type) *provider.Attribute {
	elem := Plain(t, collection.Site)
	elem.Path, elem.Parent, collection.Elem = collection.Path, collection, elem
	elem.Required, elem.Optional, elem.Computed = collection.Required, collection.Optional, collection.Computed
	return elem
}

// Fields adds the entries of a map to an object. Read fills in each attribute from its value.
func (s *SchemaReader) Fields(object *provider.Attribute, entries eval.Value, read func(*provider.Attribute, eval.Value)) {
	entries = s.M.Narrow(entries)
	switch _, isMap := entries.(eval.Map); {
	case isMap && slices.Contains(s.reading, entries):
		object.Open = &provider.Gap{Site: object.Site, Reason: "the schema contains itself"}
		return
	case len(s.reading) >= maxSchemaDepth || s.count >= maxAttributes:
		object.Open = &provider.Gap{Site: object.Site, Reason: "the schema is too large or too deeply nested"}
		return
	}
	s.reading = append(s.reading, entries)
	defer func() { s.reading = s.reading[:len(s.reading)-1] }()

	dict := s.M.Dict(entries)
	if dict.Rest != nil && s.M.Truth(dict.Rest.Present) != eval.False {
		object.Open = s.Gap("the set of attributes", dict.Rest.Key, object.Site)
	}
	for _, entry := range slices.Clone(dict.Entries) {
		name, _ := entry.Key.(eval.Str)
		present := s.M.Truth(entry.Present)
		if present == eval.False {
			continue
		}
		s.count++
		a := &provider.Attribute{Name: string(name), Path: string(name), Parent: object, Site: s.Site(entry.Site), MaxItems: -1}
		if object.Path != "" {
			a.Path = object.Path + "." + a.Name
		}
		if a.Site == nil {
			a.Site = object.Site
		}
		read(a, entry.Value)
		// The gaps of a type that a callback spells out are never shown.
		if a.Conditional = present == eval.Maybe; a.Conditional && !s.M.Serving {
			a.Gap = s.Gap("whether it exists", entry.Present, a.Site)
		}
		object.Fields = append(object.Fields, a)
	}
	slices.SortStableFunc(object.Fields, func(a, b *provider.Attribute) int { return strings.Compare(a.Name, b.Name) })
}

// Deref returns what the pointers in v point to, merged.
func (s *SchemaReader) Deref(v eval.Value) eval.Value {
	return s.M.Map(v, func(v eval.Value) eval.Value {
		if p, ok := v.(*eval.Ptr); ok {
			return s.M.Load(p, nil)
		}
		return v
	})
}

// Flag reads a boolean field of an attribute's declaration, and notes why if it is not known.
func (s *SchemaReader) Flag(a *provider.Attribute, declaration eval.Value, field string) provider.Flag {
	v := s.M.Field(declaration, field, nil)
	flag := flow.Flag(s.M, v)
	if flag == provider.Unknown && a.Gap == nil {
		a.Gap = s.Gap(field, v, a.Site)
	}
	return flag
}

// IsSet tells whether a field that can be nil has a value. The result of a call is taken to have one.
func (s *SchemaReader) IsSet(declaration eval.Value, field string) provider.Flag {
	return flow.Flag(s.M, s.M.Map(s.M.Field(declaration, field, nil), func(v eval.Value) eval.Value {
		if unknown, ok := v.(*eval.Symbol); ok && (unknown.Op == eval.OpCall || unknown.Op == eval.OpGlobal) {
			return eval.Bool(true)
		}
		return s.M.Not(s.M.IsNil(v))
	}))
}

// Describe returns the known parts of the first of the fields that holds any text.
func (s *SchemaReader) Describe(declaration eval.Value, fields ...string) string {
	for _, field := range fields {
		v := eval.Leaves(s.M.Field(declaration, field, nil))[0]
		if joined, ok := v.(*eval.Symbol); ok && joined.Op == eval.OpConcat {
			return strings.Join(s.Constants(joined.Args...), " ")
		}
		if text, _ := v.(eval.Str); text != "" {
			return string(text)
		}
	}
	return ""
}

// Constants spells the constants among values, and those in the slices among them.
func (s *SchemaReader) Constants(values ...eval.Value) []string {
	var texts []string
	for _, v := range values {
		if slice, ok := eval.Unbox(v).(eval.Slice); ok {
			for _, elem := range s.M.List(slice).Elems {
				if text, ok := flow.ConstantText(eval.Unbox(elem)); ok {
					texts = append(texts, text)
				}
			}
		} else if text, ok := flow.ConstantText(eval.Unbox(v)); ok && v != (eval.Nil{}) {
			texts = append(texts, text)
		}
	}
	return texts
}
