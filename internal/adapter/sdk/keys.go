package sdk

import (
	"strconv"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/internal/eval"
	"github.com/tfprovidervet/tfprovidervet/internal/ir"
	"github.com/tfprovidervet/tfprovidervet/provider"
)

// In the text of a key, these stand for a number and for any text that is not constant.
const (
	anyNumber = "\x01"
	anyText   = "\x02"
)

// A key is an address such as "rule.0.port", resolved against a schema.
type key struct {
	text string
	// attribute is what it names. If the key is partial, it is the last part that is known.
	attribute *provider.Attribute
	missing   *provider.Missing
	chosen    bool // it is one of several that the code decides between
	partial   bool
	count     bool // it ends in # or %
}

func keyText(v eval.Value) string {
	switch v := v.(type) {
	case eval.Str:
		return string(v)
	case *eval.Symbol:
		if v.Op == eval.OpConcat {
			var text strings.Builder
			for _, part := range v.Args {
				text.WriteString(keyText(part))
			}
			return text.String()
		}
		if v.Type != nil && v.Type.Kind == ir.Int || v.Op == eval.OpCall && (v.Call.Name == "Itoa" || v.Call.Name == "FormatInt") {
			return anyNumber
		}
	}
	return anyText
}

// resolve follows the SDK's own reading of addresses, in field_reader.go.
func resolve(root *provider.Attribute, text string) key {
	k := key{text: strings.NewReplacer(anyNumber, "*", anyText, "*").Replace(text), attribute: root}
	for segment := range strings.SplitSeq(text, ".") {
		at := k.attribute
		_, notIndex := strconv.Atoi(segment)
		switch {
		case strings.Contains(segment, anyText) && !at.Type.IsCollection(), at.Type == provider.UnknownType, k.count:
			k.partial = true
			return k
		case at.Type.IsCollection() && (segment == "#" || segment == "%"):
			k.count = true
		case at.Type == provider.Map:
			k.attribute = at.Elem
			return k
		case at.Type.IsCollection() && (notIndex == nil || at.Elem.Field(segment) == nil):
			k.attribute = at.Elem
		case at.Field(segment) != nil:
			k.attribute = at.Field(segment)
		case at.Open != nil || strings.Contains(segment, anyNumber) || strings.Contains(text, anyText):
			k.partial = true
			return k
		default:
			return key{text: k.text, missing: &provider.Missing{Name: segment, In: at}}
		}
	}
	return k
}

// eachKey records an access for every key that v can be, and joins what use returns for them.
func (d *domain) eachKey(c *eval.Call, kind provider.AccessKind, v eval.Value, use func(key, *provider.Access) eval.Value) eval.Value {
	choice, chosen := d.M.Narrow(v).(*eval.Choice)
	return d.M.Split(v, func(v eval.Value) eval.Value {
		k := resolve(d.Callback.Resource.Schema, keyText(v))
		if k.chosen = chosen; chosen && k.text == "" { // the zero value of a variable that a switch sets
			k = key{attribute: d.Callback.Resource.Schema, partial: true}
			return use(k, &provider.Access{})
		}
		if k.text == "" && (kind == provider.Reads || kind == provider.TestsChange) { // the address of the whole object
			d.LoseReads("the whole object is read")
			return use(key{attribute: d.Callback.Resource.Schema, partial: true}, &provider.Access{})
		}
		if k.missing != nil {
			k.missing.Uncertain = chosen && !eval.IsExact(choice)
		}
		access := provider.Access{Kind: kind, Method: c.Name, Key: k.text, Missing: k.missing}
		if k.missing == nil && !k.attribute.IsRoot() {
			access.Input = provider.Input{Attribute: k.attribute, Source: d.source()}
		}
		if k.partial && k.attribute.IsRoot() {
			reason := d.Gap("the key of "+c.Name, v, nil).Reason
			if _, constant := v.(eval.Str); constant {
				reason = strconv.Quote(k.text) + " is not among the attributes that are known"
			}
			if kind == provider.Sets || kind == provider.Plans {
				d.LoseWrites(reason)
			} else {
				d.LoseReads(reason)
			}
		}
		return use(k, d.Record(access))
	})
}

// source is what Get reads in this phase.
func (d *domain) source() provider.Source {
	switch phase := d.Callback.Phase; {
	case d.Callback.Resource.Kind != provider.Managed:
		return provider.Config
	case phase == provider.Read || phase == provider.Delete || phase == provider.Import:
		return provider.State
	}
	return provider.Planned
}
