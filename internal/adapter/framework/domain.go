package framework

import (
	"slices"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/internal/adapter/sdk"
	"github.com/tfprovidervet/tfprovidervet/internal/eval"
	"github.com/tfprovidervet/tfprovidervet/internal/flow"
	"github.com/tfprovidervet/tfprovidervet/internal/ir"
	"github.com/tfprovidervet/tfprovidervet/internal/sdkpath"
	"github.com/tfprovidervet/tfprovidervet/provider"
)

// A domain gives the framework's functions their meaning, in a constructor or in one callback.
type domain struct {
	*flow.Recorder
	// pluginSDK answers for providers that derive one kind of schema from the other.
	pluginSDK       eval.Domain
	response        *eval.Ptr
	schemaReceivers []*eval.Iface
	wrapsUnknown    bool                             // a method of a resource that is not known has been called
	decoded         map[eval.ObjectID]provider.Input // what the pointers that are nil for null point to
	bound           map[binding]bool
	refusals        []*refusal
	onSuccess       func() // runs at each exit without an error
}

func newDomain(recorder *flow.Recorder) *domain {
	return &domain{
		Recorder: recorder, pluginSDK: sdk.NewDomain(recorder),
		decoded: map[eval.ObjectID]provider.Input{}, bound: map[binding]bool{},
	}
}

// NewDomain returns the meaning of both SDKs outside any callback.
func NewDomain(recorder *flow.Recorder) eval.Domain { return newDomain(recorder) }

type providerDataTag struct{}

func (providerDataTag) IsTag() {}

// Call implements [eval.Domain].
func (d *domain) Call(c *eval.Call) eval.Value {
	switch folder := sdkpath.InFramework(c.Pkg); {
	case c.Body != nil && strings.HasSuffix(c.Name, "Schema") && c.Recv != "" && len(c.Args) == 4 && !d.M.Serving:
		d.schemaReceivers = append(d.schemaReceivers, &eval.Iface{Type: c.Body.Params[0], Value: c.Args[0]})
	case c.Body == nil && c.Recv != "" && len(c.Args) == 4 && slices.ContainsFunc(kinds, func(k kind) bool { return k.folder == folder }):
		// The interface is the framework's, but the code behind it is a provider's, and fills in the response.
		wrapped := *c
		wrapped.Pkg, d.wrapsUnknown = "", true
		return d.Opaque(&wrapped)
	case strings.HasSuffix(folder, "default") && c.Recv == "":
		made := d.M.Pure(c)
		made.NonNil = true
		return made
	case c.Name == "GetAttributes" && schemaOf(c.Arg(0)) != nil:
		return d.declarations(schemaOf(c.Arg(0)))
	case sdkpath.IsTFTypes(c.Pkg) && c.Name == "Walk":
		if tag, ok := flow.InputOf(c.Arg(0)); ok {
			d.Record(provider.Access{Kind: provider.Reads, Method: c.Name, Input: tag.Input, Whole: true})
		}
	case folder == "diag":
		return d.diagnosticsCall(c)
	case folder == "path":
		return d.pathCall(c)
	case folder == "tfsdk", folder == "resource" && strings.HasPrefix(c.Name, "ImportStatePassthrough"):
		return d.holderCall(c)
	case strings.HasSuffix(folder, "schema"), strings.HasSuffix(c.Recv, "Type") && folder != "", strings.HasPrefix(c.Recv, "TypeWith"):
		return d.typeCall(c)
	case (folder == "types" || folder == "types/basetypes") && c.Recv == "":
		return d.construct(c)
	case folder == "types/basetypes", folder == "attr", sdkpath.IsTFTypes(c.Pkg) && c.Recv == "Value", c.Body == nil && isWrapped(c.Arg(0)) && c.Recv != "":
		return d.valueCall(c)
	}
	return d.pluginSDK.Call(c)
}

func isWrapped(v eval.Value) bool {
	tag, ok := flow.InputOf(v)
	return ok && tag.Form == flow.Wrapped
}

// Project implements [eval.Domain].
func (d *domain) Project(whole *eval.Symbol, op eval.Op, key eval.Value, _ *ir.Type) eval.Value {
	name, constant := key.(eval.Str)
	switch tag := whole.Tag.(type) {
	case holderTag:
		if name == "Raw" && tag.save == nil {
			return d.Input(provider.Input{Attribute: tag.root, Source: tag.source}, flow.Raw)
		}
		if name == "Schema" {
			return d.M.Given(schemaTag{tag.root}, 0)
		}
	case *builtTag:
		if op == eval.OpField {
			return whole
		}
	case typeTag:
		if field := tag.shape.Field(string(name)); op == eval.OpLookup && field != nil {
			return d.M.Given(typeTag{shape: field}, 0)
		}
		if op == eval.OpField {
			return d.typePart(map[eval.Str]string{"AttrTypes": "AttributeTypes", "ElemType": "ElementType"}[name], tag.shape)
		}
	case flow.InputTag:
		switch a := tag.Attribute; {
		case tag.Form != flow.Wrapped:
		case op == eval.OpField && strings.HasSuffix(string(name), "Value"): // the value that a custom type embeds
			return whole
		case a.Elem != nil && (op == eval.OpElem || op == eval.OpLookup):
			return d.wrapped(a.Elem, tag.Source)
		case op == eval.OpLookup && constant && a.Type == provider.Object && !whole.Edited:
			access := provider.Access{Kind: provider.Reads, Key: string(name), Input: provider.Input{Attribute: a.Field(string(name)), Source: tag.Source}}
			if access.Input.Attribute != nil {
				return d.wrapped(access.Input.Attribute, tag.Source)
			}
			if a.Open == nil {
				access.Input, access.Missing = provider.Input{}, &provider.Missing{Name: string(name), In: a}
				d.Record(access)
			}
		}
	}
	return nil
}

func (d *domain) wrapped(a *provider.Attribute, source provider.Source) *eval.Symbol {
	s := d.Input(provider.Input{Attribute: a, Source: source}, flow.Wrapped)
	s.NonNil = true
	return s
}

// Assert implements [eval.Domain].
func (d *domain) Assert(s *eval.Symbol, t *ir.Type, _ bool) eval.Value {
	switch tag := s.Tag.(type) {
	case providerDataTag:
		return eval.Bool(true)
	case flow.InputTag:
		holds, _ := flow.FrameworkValue(d.M.Program, t)
		if a := tag.Attribute; tag.Form == flow.Wrapped && holds != provider.UnknownType && a.Type != provider.UnknownType && a.CustomType == provider.No {
			return eval.Bool(holds == a.Type)
		}
	}
	return nil
}

// NilDereference implements [eval.Domain].
func (d *domain) NilDereference(others []*eval.Ptr) {
	for _, p := range others {
		if in, ok := d.decoded[p.Object]; ok && in.Attribute.Type == provider.Object && d.M.Truth(d.isNull(in)) == eval.True {
			d.Use(provider.Use{Kind: provider.Dereferences, Input: in, FailsOnNull: true})
			return
		}
	}
	d.Recorder.NilDereference(others)
}
