package sdk

import (
	"slices"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/internal/adapter"
	"github.com/tfprovidervet/tfprovidervet/internal/eval"
	"github.com/tfprovidervet/tfprovidervet/internal/flow"
	"github.com/tfprovidervet/tfprovidervet/internal/sdkpath"
	"github.com/tfprovidervet/tfprovidervet/provider"
)

type schemaReader struct {
	*adapter.SchemaReader
	callbacks  []callback // those of attributes
	strayDiffs []provider.StrayDiff
}

// valueTypes is indexed by schema.ValueType.
var valueTypes = []provider.Type{
	provider.UnknownType, provider.Bool, provider.Int, provider.Float, provider.String, provider.List, provider.Map, provider.Set,
}

func valueType(v eval.Value) provider.Type {
	if i, ok := v.(eval.Int); ok && i >= 0 && int(i) < len(valueTypes) {
		return valueTypes[i]
	}
	return provider.UnknownType
}

// schemaMap does what Resource.SchemaMap does.
func schemaMap(m *eval.Machine, resource eval.Value) eval.Value {
	fn := m.Field(resource, "SchemaFunc", nil)
	if _, unknown := resource.(*eval.Symbol); unknown {
		return m.Field(resource, "Schema", nil)
	}
	return m.When(m.Not(m.IsNil(fn)), func() eval.Value { return m.Call(fn) }, m.Field(resource, "Schema", nil))
}

// object reads the attributes of a schema.Resource or a schema.Provider.
func (s *schemaReader) object(object *provider.Attribute, declaration eval.Value) {
	entries := s.M.Attempt(func() eval.Value { return schemaMap(s.M, declaration) })
	s.Fields(object, entries, func(a *provider.Attribute, v eval.Value) { s.attribute(a, s.Deref(v)) })
}

func (s *schemaReader) attribute(a *provider.Attribute, declaration eval.Value) {
	m := s.M
	s.shape(a, declaration, func() {
		a.Required, a.Optional = s.Flag(a, declaration, "Required"), s.Flag(a, declaration, "Optional")
		a.Computed, a.ForcesReplacement = s.Flag(a, declaration, "Computed"), s.Flag(a, declaration, "ForceNew")
	})
	a.Sensitive, a.WriteOnly = s.Flag(a, declaration, "Sensitive"), s.Flag(a, declaration, "WriteOnly")
	a.Normalised = s.IsSet(declaration, "StateFunc").Or(s.IsSet(declaration, "DiffSuppressFunc"))
	a.Suppressed = s.IsSet(declaration, "DiffSuppressFunc")
	a.CustomType, a.CustomHash = provider.No, s.IsSet(declaration, "Set")
	a.HasDefault = s.IsSet(declaration, "Default").Or(s.IsSet(declaration, "DefaultFunc"))
	if boxed, ok := m.Narrow(m.Field(declaration, "Default", nil)).(*eval.Iface); ok {
		a.DefaultType = flow.NewGoTypes(m.Program).GoType(boxed.Type)
		a.Default = flow.Constant(m, boxed.Value)
	}
	if limit, ok := m.Field(declaration, "MaxItems", intType).(eval.Int); ok {
		a.MaxItems = int(limit)
	}
	a.Description, a.Deprecated = s.Describe(declaration, "Description"), s.Describe(declaration, "Deprecated") != ""
	for _, field := range []string{"ConflictsWith", "ExactlyOneOf", "AtLeastOneOf", "RequiredWith"} {
		for _, key := range s.Constants(m.Field(declaration, field, nil)) {
			a.Relatives = append(a.Relatives, key)
			if field == "ConflictsWith" || field == "ExactlyOneOf" {
				a.Rivals = append(a.Rivals, strings.ReplaceAll(key, ".0.", "."))
			}
		}
	}
	a.OneOfGroup = s.IsSet(declaration, "ExactlyOneOf").Or(s.IsSet(declaration, "AtLeastOneOf")) != provider.No
	s.validators(a, declaration)
	s.comparers(a, declaration)
}

// shape reads the type and what is nested in it. The element needs the flags, so they are read in between.
func (s *schemaReader) shape(a *provider.Attribute, declaration eval.Value, readFlags func()) {
	m := s.M
	t := m.Narrow(m.Field(declaration, "Type", nil))
	if a.Type = valueType(t); a.Type == provider.UnknownType {
		a.Gap = s.Gap("its type", t, a.Site)
	}
	if readFlags(); !a.Type.IsCollection() {
		return
	}
	elem := adapter.AddElem(a, provider.UnknownType)
	declared := m.Narrow(m.Field(declaration, "Elem", nil))
	boxed, known := declared.(*eval.Iface)
	switch {
	case declared == eval.Nil{}, known && a.Type == provider.Map && isSchemaType(boxed.Type.Deref(), "Resource"):
		elem.Type = provider.String
	case !known:
		elem.Open = s.Gap("its element", declared, a.Site)
	case isSchemaType(boxed.Type.Deref(), "Resource"):
		a.Block, elem.Type = true, provider.Object
		block := s.Deref(boxed.Value)
		s.object(elem, block)
		if slot := slotOf(block, "CustomizeDiff"); slot != nil && s.IsSet(block, "CustomizeDiff") == provider.Yes && !hasRead(s, block) {
			s.strayDiffs = append(s.strayDiffs, provider.StrayDiff{Block: a, Site: s.Site(slot.Site)})
		}
	case isSchemaType(boxed.Type.Deref(), "Schema") && elemDepth(a) < maxElemDepth:
		inner := s.Deref(boxed.Value)
		s.shape(elem, inner, func() {})
		elem.Normalised = s.IsSet(inner, "StateFunc").Or(s.IsSet(inner, "DiffSuppressFunc"))
		s.validators(elem, inner)
		if elem.Type == provider.UnknownType {
			elem.Open = elem.Gap
		}
	case isSchemaType(boxed.Type, "ValueType"):
		elem.Type = valueType(boxed.Value)
	}
}

// maxElemDepth ends a schema that is its own element.
const maxElemDepth = 16

func elemDepth(a *provider.Attribute) int {
	depth := 0
	for ; a.IsElement(); a = a.Parent {
		depth++
	}
	return depth
}

// hasRead tells a whole resource that is reused as a block from a block.
func hasRead(s *schemaReader, declaration eval.Value) bool {
	return slices.ContainsFunc(callbacksOf(s, declaration), func(c callback) bool { return c.phase == provider.Read })
}

func slotOf(v eval.Value, field string) *eval.Slot {
	if s, ok := v.(*eval.Struct); ok {
		return s.Slot(field)
	}
	return nil
}

func (s *schemaReader) validators(a *provider.Attribute, declaration eval.Value) {
	for _, field := range []string{"ValidateFunc", "ValidateDiagFunc"} {
		s.validator(a, s.M.Field(declaration, field, nil))
	}
}

// validator adds a function, and those that it combines.
func (s *schemaReader) validator(a *provider.Attribute, v eval.Value) {
	for _, leaf := range eval.Leaves(v) {
		switch leaf := leaf.(type) {
		case *eval.Closure:
			a.Validators = append(a.Validators, &provider.Extension{Name: leaf.Name, Builtin: sdkpath.IsSDK(leaf.Pkg)})
		case eval.Slice:
			for _, elem := range s.M.List(leaf).Elems {
				if _, text := elem.(eval.Str); !text {
					s.validator(a, elem)
				}
			}
		case *eval.Symbol:
			if leaf.Op != eval.OpCall {
				a.Validators = append(a.Validators, &provider.Extension{})
				continue
			}
			a.Validators = append(a.Validators, &provider.Extension{
				Name: leaf.Call.Name, Builtin: sdkpath.IsSDK(leaf.Call.Pkg), Args: s.Constants(leaf.Call.Args...),
			})
			if slices.Contains([]string{"All", "Any", "AllDiag", "AnyDiag", "ToDiagFunc"}, leaf.Call.Name) {
				s.validator(a, leaf.Call.Arg(0))
			}
		}
	}
}

// comparers lists the hash function of a set of blocks, and a DiffSuppressFunc that looks at other attributes.
func (s *schemaReader) comparers(a *provider.Attribute, declaration eval.Value) {
	if a.Configurable() == provider.No {
		return
	}
	hash := s.M.Field(declaration, "Set", nil)
	if made, ok := hash.(*eval.Symbol); ok && made.Op == eval.OpCall && sdkpath.IsSchema(made.Call.Pkg) {
		a.CustomHash = provider.No // HashResource and HashSchema are the default
	}
	if fn, ok := hash.(*eval.Closure); ok && fn.Body != nil && a.Type == provider.Set && a.Block {
		s.callbacks = append(s.callbacks, callback{provider.Compare, fn, a.Elem, func(d *domain) []eval.Value {
			return []eval.Value{d.value(provider.Input{Attribute: a.Elem, Source: provider.Planned})}
		}})
	}
	fn, ok := s.M.Field(declaration, "DiffSuppressFunc", nil).(*eval.Closure)
	switch {
	case !ok || fn.Body == nil:
	case !usesLastParameter(fn.Body):
		a.ShowsChanges = a.Type == provider.String && s.M.Attempt(func() eval.Value {
			return s.M.Call(fn, eval.Str(a.Name), eval.Str("one"), eval.Str("another"), eval.Nil{})
		}) == eval.Bool(false)
	default:
		s.callbacks = append(s.callbacks, callback{provider.Compare, fn, a, func(d *domain) []eval.Value {
			return []eval.Value{d.M.Given(nil, 0), d.M.Given(nil, 0), d.M.Given(nil, 0), d.data}
		}})
	}
}
