package framework

import (
	"slices"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/internal/adapter"
	"github.com/tfprovidervet/tfprovidervet/internal/eval"
	"github.com/tfprovidervet/tfprovidervet/internal/flow"
	"github.com/tfprovidervet/tfprovidervet/internal/ir"
	"github.com/tfprovidervet/tfprovidervet/internal/sdkpath"
	"github.com/tfprovidervet/tfprovidervet/provider"
)

type schemaReader struct {
	*adapter.SchemaReader
	// semantics remembers, by custom type, whether it has semantic equality. Without it, only types are read.
	semantics map[string]provider.Flag
	attached  []attachment
}

func (f *finder) newSchemaReader() *schemaReader {
	return &schemaReader{SchemaReader: adapter.NewSchemaReader(f.M), semantics: f.semantics}
}

func (s *schemaReader) root(schema eval.Value, site *provider.Site) *provider.Attribute {
	root := adapter.Plain(provider.Object, site)
	s.object(root, s.Deref(schema))
	return root
}

// object reads a schema or a nested object.
func (s *schemaReader) object(object *provider.Attribute, declaration eval.Value) {
	for _, field := range []string{"Attributes", "Blocks"} {
		s.Fields(object, s.M.Field(declaration, field, nil), s.attribute)
	}
}

// unwrap returns the framework's own struct in v, looking through pointers and the provider's types that embed one.
func (s *schemaReader) unwrap(v eval.Value) (*ir.Type, eval.Value) {
	var t *ir.Type
	for range maxEmbedding {
		if t == nil || t.Kind == ir.Interface {
			boxed, ok := s.M.Narrow(v).(*eval.Iface)
			if !ok {
				break
			}
			t, v = boxed.Type.Deref(), s.Deref(boxed.Value)
		}
		if sdkpath.InFramework(t.Pkg) != "" {
			return t, v
		}
		fields, _ := s.M.Program.Fields(t)
		i := slices.IndexFunc(fields, func(field ir.StructField) bool { return field.Embedded })
		if i < 0 {
			break
		}
		t, v = fields[i].Type.Deref(), s.Deref(s.M.Field(v, fields[i].Name, nil))
	}
	return nil, nil
}

const maxEmbedding = 8

func (s *schemaReader) attribute(a *provider.Attribute, v eval.Value) {
	t, declaration := s.unwrap(v)
	if t == nil {
		a.Gap = s.Gap("its declaration", v, a.Site)
		a.Open = a.Gap
		return
	}
	a.Required, a.Optional = s.Flag(a, declaration, "Required"), s.Flag(a, declaration, "Optional")
	a.Computed, a.Sensitive = s.Flag(a, declaration, "Computed"), s.Flag(a, declaration, "Sensitive")
	a.WriteOnly, a.HasDefault, a.CustomHash = s.Flag(a, declaration, "WriteOnly"), s.IsSet(declaration, "Default"), provider.No
	if a.Block = strings.HasSuffix(t.Name, "Block"); a.Block {
		a.Optional = provider.Yes
	}
	a.MaxItems, a.Description = 0, s.Describe(declaration, "Description", "MarkdownDescription")
	a.Deprecated = s.Describe(declaration, "DeprecationMessage") != ""
	if made, ok := eval.Unbox(s.M.Field(declaration, "Default", nil)).(*eval.Symbol); ok && made.Op == eval.OpCall && sdkpath.IsSDK(made.Call.Pkg) {
		a.Default = flow.Constant(s.M, made.Call.Arg(0))
	}
	s.shape(a, t.Name, declaration)
	s.customType(a, declaration)
	s.extensions(a, declaration)
}

// shape reads the type from the name of the framework's struct, and what is nested in it from its fields.
func (s *schemaReader) shape(a *provider.Attribute, name string, declaration eval.Value) {
	m := s.M
	stem, nested := strings.CutSuffix(strings.TrimSuffix(strings.TrimSuffix(name, "Block"), "Attribute"), "Nested")
	if a.Type = flow.FrameworkTypes[stem]; stem == "Single" {
		a.Type = provider.Object
	}
	custom := m.Narrow(m.Field(declaration, "CustomType", nil))
	switch {
	case nested && a.Type == provider.Object:
		s.object(a, declaration)
	case nested:
		object := m.Field(declaration, "NestedObject", nil)
		elem := adapter.AddElem(a, provider.Object)
		s.object(elem, object)
		s.customType(elem, object)
		s.extensions(elem, object)
	case a.Type.IsCollection() && m.Field(declaration, "ElementType", nil) != eval.Nil{}:
		s.attrType(adapter.AddElem(a, provider.UnknownType), m.Field(declaration, "ElementType", nil))
	case a.Type == provider.Object && m.Field(declaration, "AttributeTypes", nil) != eval.Nil{}:
		s.attrTypes(a, m.Field(declaration, "AttributeTypes", nil))
	case (a.Type.IsCollection() || a.Type == provider.Object) && custom != eval.Nil{}:
		declared := a.Type
		if s.attrType(a, custom); a.Type != declared {
			if a.Type = declared; declared.IsCollection() {
				adapter.AddElem(a, provider.UnknownType).Open = a.Open
			}
		}
	case a.Type.IsCollection():
		adapter.AddElem(a, provider.UnknownType)
	}
}

func (s *schemaReader) customType(a *provider.Attribute, declaration eval.Value) {
	a.CustomType = s.IsSet(declaration, "CustomType")
	a.Normalised = s.semanticEquality(s.M.Field(declaration, "CustomType", nil))
}

// semanticEquality asks a custom type for its value type, and looks for a method such as StringSemanticEquals on that.
func (s *schemaReader) semanticEquality(custom eval.Value) provider.Flag {
	m := s.M
	boxed, ok := m.Narrow(custom).(*eval.Iface)
	switch {
	case custom == eval.Nil{}, ok && sdkpath.InFramework(boxed.Type.Deref().Pkg) != "":
		return provider.No
	case !ok || s.semantics == nil:
		return provider.Unknown
	}
	name := boxed.Type.Deref().Pkg + "." + boxed.Type.Deref().Name
	flag, known := s.semantics[name]
	if known {
		return flag
	}
	if value, ok := m.Attempt(func() eval.Value { return m.Invoke(boxed, "ValueType", m.Given(nil, 0)) }).(*eval.Iface); ok {
		if decl := m.Program.Decl(value.Type); decl != nil {
			flag = provider.FlagOf(slices.ContainsFunc(decl.Methods, func(method ir.Method) bool {
				return strings.HasSuffix(method.Name, "SemanticEquals")
			}))
		}
	}
	s.semantics[name] = flag
	return flag
}
