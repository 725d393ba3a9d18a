package framework

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/internal/eval"
	"github.com/tfprovidervet/tfprovidervet/internal/flow"
	"github.com/tfprovidervet/tfprovidervet/provider"
)

// A holderTag marks a tfsdk.Config, Plan or State.
type holderTag struct {
	root     *provider.Attribute
	source   provider.Source
	response bool
	save     *provider.Save // the last call that changed it
	// amended is what the callback may have changed in its copy of the request, which then is no longer what Terraform sent.
	amended []*provider.Attribute
}

func (holderTag) IsTag() {}

func (h holderTag) Description() string { return "the " + h.source.String() }

func (h holderTag) amend(changed ...*provider.Attribute) holderTag {
	for _, a := range changed {
		if !h.response && !slices.Contains(h.amended, a) {
			h.amended = append(slices.Clip(h.amended), a)
		}
	}
	return h
}

func holderOf(v eval.Value) (holderTag, bool) {
	if s, ok := v.(*eval.Symbol); ok {
		tag, ok := s.Tag.(holderTag)
		return tag, ok
	}
	return holderTag{}, false
}

// holderCall answers the calls that move values in and out of a configuration, a plan or a state.
func (d *domain) holderCall(c *eval.Call) eval.Value {
	m := d.M
	switch {
	case d.response == nil:
		return nil
	case c.Name == "ValueAs":
		return m.Split(c.Arg(1), func(v eval.Value) eval.Value { return d.decodeValue(c, eval.Unbox(v), c.Arg(2), options{}) })
	case c.Name == "ValueFrom":
		d.forget(c, c.Arg(3))
		return eval.Nil{}
	case strings.HasPrefix(c.Name, "ImportStatePassthrough"):
		importID := &eval.Iface{Type: stringType, Value: m.Given(flow.IDTag{}, 0)}
		return d.holderCall(&eval.Call{
			Ref: setAttribute, Site: c.Site, Args: []eval.Value{m.FieldAddr(c.Arg(len(c.Args)-1), "State", nil), nil, c.Arg(1), importID},
		})
	case c.Recv == "":
		return nil
	}
	self := c.Arg(0)
	if _, direct := holderOf(self); !direct && isPointer(self) {
		self = m.Load(self, nil)
	}
	// Whichever call changed it last, it is the same holder.
	holder, ok := holderOf(eval.Leaves(m.Narrow(self))[0])
	for _, leaf := range eval.Leaves(m.Narrow(self)) {
		other, isHolder := holderOf(leaf)
		if !isHolder || other.source != holder.source {
			return m.Split(self, func(self eval.Value) eval.Value {
				holder, ok := holderOf(self)
				return d.holderMethod(c, holder, ok)
			})
		}
		holder = holder.amend(other.amended...)
	}
	return d.holderMethod(c, holder, ok)
}

func isPointer(v eval.Value) bool {
	_, ok := eval.Leaves(v)[0].(*eval.Ptr)
	return ok
}

func (d *domain) holderMethod(c *eval.Call, holder holderTag, known bool) eval.Value {
	m := d.M
	switch {
	case strings.HasPrefix(c.Name, "Get") && (!known || holder.response && (holder.save != nil || d.Callback.Phase == provider.Create)):
		d.forget(c, c.Arg(len(c.Args)-1))
	case !known:
		return m.Pure(c)
	case c.Name == "Get":
		d.Record(provider.Access{Kind: provider.Mentions, Method: c.Name, Input: provider.Input{Attribute: holder.root, Source: holder.source}})
		return d.decodeInto(c, provider.Input{Attribute: holder.root, Source: holder.source}, c.Arg(2), options{amended: holder.amended})
	case c.Name == "GetAttribute":
		return m.Split(c.Arg(2), func(path eval.Value) eval.Value { return d.getAttribute(c, holder, path) })
	case c.Name == "Set":
		d.encode(holder.root, c.Arg(2), d.save(c, holder.amend(holder.root)))
	case c.Name == "SetAttribute":
		holder.save = d.save(c, holder)
		m.Cases(c.Arg(2), func(path eval.Value, _ bool) {
			a := d.resolve(path, holder.root, provider.Access{Kind: provider.Sets, Method: c.Name})
			if holder = holder.amend(cmp.Or(a, holder.root)); a != nil {
				d.encode(a, c.Arg(3), holder.save)
			}
		})
		if !holder.response && m.Alive() {
			m.Store(c.Arg(0), m.Given(holder, 0))
		}
	case c.Name == "RemoveResource":
		d.save(c, holder)
	case c.Name == "PathMatches":
		d.resolve(c.Arg(2), holder.root, provider.Access{Kind: provider.Mentions, Method: c.Name})
		return eval.NewTuple(m.NewSymbol(eval.OpMixed, nil), eval.Nil{})
	default:
		return m.Pure(c)
	}
	return eval.Nil{}
}

func (d *domain) save(c *eval.Call, holder holderTag) *provider.Save {
	holder.save = &provider.Save{
		Step: d.Step(), Whole: c.Name != "SetAttribute", Removes: c.Name == "RemoveResource", Lost: !holder.response,
	}
	d.Callback.Saves = append(d.Callback.Saves, holder.save)
	d.M.Store(c.Arg(0), d.M.Given(holder, 0))
	return holder.save
}

// forget makes the target of a decoding unknown.
func (d *domain) forget(c *eval.Call, target eval.Value) {
	d.M.Store(eval.Unbox(target), d.M.NewSymbol(eval.OpWritten, nil, d.M.Result(c, d.M.Reach(false, c.Args[:len(c.Args)-1]...))))
}

// A schemaTag marks the Schema field of a holder.
type schemaTag struct{ root *provider.Attribute }

func (schemaTag) IsTag() {}

// schemaOf returns the schema that v is, if all its attributes are known.
func schemaOf(v eval.Value) *provider.Attribute {
	if s, ok := v.(*eval.Symbol); ok {
		if tag, ok := s.Tag.(schemaTag); ok && tag.root.Open == nil {
			return tag.root
		}
	}
	return nil
}

// declarations answers GetAttributes, by which shared code asks whether this schema has an attribute.
func (d *domain) declarations(root *provider.Attribute) eval.Value {
	dict := d.M.NewMap(nil, new(eval.Dict))
	for _, a := range root.Fields {
		if !a.Block {
			d.M.Insert(dict, eval.Str(a.Name), d.M.NewSymbol(eval.OpMixed, nil))
		}
	}
	return dict
}
