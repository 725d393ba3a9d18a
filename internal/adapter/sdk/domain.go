package sdk

import (
	"strings"

	"github.com/tfprovidervet/tfprovidervet/internal/eval"
	"github.com/tfprovidervet/tfprovidervet/internal/flow"
	"github.com/tfprovidervet/tfprovidervet/internal/ir"
	"github.com/tfprovidervet/tfprovidervet/internal/sdkpath"
	"github.com/tfprovidervet/tfprovidervet/provider"
)

// A domain gives the Plugin SDK's functions their meaning, in a constructor or in one callback.
type domain struct {
	*flow.Recorder
	data        *eval.Symbol // the callback's ResourceData or ResourceDiff
	id          *eval.Ptr    // holds the symbol of an idTag
	response    *eval.Ptr    // of a callback that takes a request
	hasContexts bool
	doubts      doubts // about the value that is being set
	callErrors  map[*eval.Symbol]*provider.Access
}

func newDomain(recorder *flow.Recorder) *domain { return &domain{Recorder: recorder} }

// NewDomain returns the meaning of the Plugin SDK outside any callback.
func NewDomain(recorder *flow.Recorder) eval.Domain { return newDomain(recorder) }

var (
	intType   = (&ir.Type{Kind: ir.Int, Name: "int"}).Seal()
	errorType = (&ir.Type{Kind: ir.Interface, Name: "error"}).Seal()
)

type dataTag struct{}

func (dataTag) IsTag()              {}
func (dataTag) Description() string { return "the resource's data" }

// An idTag is the resource's id, and the call that set it.
type idTag struct {
	value eval.Value
	write *provider.IDWrite
}

func (idTag) IsTag() {}

func (d *domain) start(hasContexts bool) {
	m := d.M
	d.data, d.hasContexts, d.callErrors = m.Given(dataTag{}, 0), hasContexts, map[*eval.Symbol]*provider.Access{}
	d.data.NonNil = true
	var id eval.Value = eval.Str("")
	if phase := d.Callback.Phase; phase != provider.Create && d.Callback.Resource.Kind == provider.Managed {
		prior := m.Given(flow.IDTag{}, 0)
		if id = prior; phase != provider.Plan && phase != provider.Compare {
			m.Assume(m.IsEmpty(prior), false)
		}
	}
	d.id = m.New(nil, m.Given(idTag{value: id}, 0))
}

func (d *domain) client() eval.Value {
	client := d.M.Given(nil, flow.Client)
	client.NonNil = true
	return client
}

func (d *domain) exit(exit eval.Exit) {
	result := exit.Result
	if results, ok := result.(*eval.Tuple); ok {
		result = results.Values[len(results.Values)-1]
	}
	fails := d.M.Not(d.M.IsNil(result))
	if d.Callback.Phase == provider.Compare {
		fails = eval.Bool(false) // its result is an answer, not an error
	} else if d.response != nil {
		result = d.M.Load(d.response.Field("Diagnostics"), nil)
		fails = d.hasError(result)
		d.noteVerdicts(result)
	} else if exit.Site.Frame != nil {
		if types := exit.Site.Frame.Func.Results; len(types) > 0 && types[len(types)-1].Kind == ir.SliceKind {
			fails = d.hasError(result)
		}
	}
	reported := d.Reported(result)
	for err, access := range d.callErrors {
		access.Returned = access.Returned || reported[err]
	}
	d.Returns(exit, fails, d.M.Load(d.id, nil), func(end *provider.Return, id eval.Value) {
		if tag, ok := id.(*eval.Symbol).Tag.(idTag); ok {
			end.ID = tag.write
		} else {
			end.Exact = false
		}
	})
}

// noteVerdicts records the errors that a validator writes as literals, which no call announces.
func (d *domain) noteVerdicts(diagnostics eval.Value) {
	m := d.M
	if d.Callback.Phase != provider.Validate {
		return
	}
	m.Each(diagnostics, func(list eval.Value) {
		for _, diagnostic := range m.List(list).Elems {
			if severity := slotOf(diagnostic, "Severity"); severity != nil && severity.Value == severityError {
				d.Callback.Failures = append(d.Callback.Failures, &provider.Failure{Step: d.StepAt(severity.Site), Reported: true})
			}
		}
	})
}

const severityError = eval.Int(0)

func (d *domain) hasError(diagnostics eval.Value) eval.Value {
	return d.HasError(diagnostics, func(diagnostic eval.Value) eval.Value {
		return d.M.Equal(d.M.Field(diagnostic, "Severity", intType), severityError)
	})
}

func (d *domain) diagnostic(c *eval.Call) eval.Value {
	made := &eval.Struct{Slots: []eval.Slot{{Name: "Summary", Value: d.NewDiagnostic(c)}}}
	return d.M.NewSlice(nil, &eval.List{Elems: []eval.Value{made}})
}

// Call implements [eval.Domain].
func (d *domain) Call(c *eval.Call) eval.Value {
	m := d.M
	if d.data != nil && c.Body == nil {
		if v := d.dataCall(c); v != nil {
			return v
		}
	}
	switch folder := sdkpath.InPluginSDK(c.Pkg); {
	case folder == "diag" && c.Name == "HasError":
		return d.hasError(c.Arg(0))
	case folder == "diag" && c.Name == "Errorf":
		return d.diagnostic(c)
	case folder == "diag" && c.Name == "FromErr":
		return m.When(m.Not(m.IsNil(c.Arg(0))), func() eval.Value { return d.diagnostic(c) }, eval.Nil{})
	case folder == "helper/schema":
		return d.schemaCall(c)
	case sdkpath.IsCty(c.Pkg):
		return d.ctyCall(c)
	case strings.HasSuffix(c.Pkg, "/go-multierror"):
		return d.multierror(c)
	case d.data != nil && (c.Name == "Decode" || c.Name == "Encode") && c.Body != nil && len(c.Args) == 2:
		if isMetadata(m.Program, c.Body.Params[0]) {
			return d.transferModel(c)
		}
	}
	return d.Recorder.Call(c)
}

// dataCall answers a method of the callback's own data, whether it is called directly or through an interface.
func (d *domain) dataCall(c *eval.Call) eval.Value {
	if c.Recv == "" || d.M.Narrow(c.Arg(0)) != eval.Value(d.data) {
		return nil
	}
	if v := d.readData(c); v != nil {
		return v
	}
	if v := d.writeData(c); v != nil {
		return v
	}
	return d.M.Result(c, new(eval.Reach))
}

func (d *domain) schemaCall(c *eval.Call) eval.Value {
	m := d.M
	switch {
	case c.Recv == "Resource" && c.Name == "SchemaMap":
		return schemaMap(m, m.Load(c.Arg(0), nil))
	case c.Recv == "Set", c.Name == "NewSet", c.Name == "CopySet":
		return d.setCall(c)
	case c.Recv == "Resource", strings.HasPrefix(c.Name, "Hash"):
		return m.Result(c, new(eval.Reach))
	case c.Name == "RemoveFromState" && d.data != nil:
		d.setID(eval.Str(""))
		return eval.Nil{}
	case strings.HasPrefix(c.Name, "Noop"):
		return eval.Nil{}
	case strings.HasPrefix(c.Name, "ImportStatePassthrough") && len(c.Args) > 1:
		return eval.NewTuple(m.Result(c, new(eval.Reach)), eval.Nil{})
	case c.Recv == "ResourceData" && d.data != nil && isOneOf(d.data, c.Arg(0)):
		return m.Split(c.Args[0], func(receiver eval.Value) eval.Value {
			one := *c
			one.Args = append([]eval.Value{receiver}, c.Args[1:]...)
			if v := d.dataCall(&one); v != nil {
				return v
			}
			return m.Pure(&one)
		})
	}
	return nil
}

func isOneOf(v, choice eval.Value) bool {
	for _, leaf := range eval.Leaves(choice) {
		if leaf == v {
			return true
		}
	}
	return false
}

// multierror follows the error lists that providers collect the results of Set in.
func (d *domain) multierror(c *eval.Call) eval.Value {
	m := d.M
	switch c.Name {
	case "ErrorOrNil":
		return c.Arg(0)
	case "Append":
		var failed eval.Value = eval.Bool(false)
		for _, err := range append([]eval.Value{c.Arg(0)}, m.List(c.Arg(1)).Items()...) {
			failed = m.Or(failed, m.Map(err, func(err eval.Value) eval.Value {
				if _, empty := eval.Unbox(err).(*eval.Ptr); empty {
					return eval.Bool(false)
				}
				return m.Not(m.IsNil(eval.Unbox(err)))
			}))
		}
		return m.Either(failed, m.NewError(c), eval.Nil{})
	}
	return nil
}
