// Package providergen writes Terraform providers for tests. One seed decides what a provider is: its
// resources, on both SDKs, and the faults planted in them. Another decides how its source says so.
// Whatever the second seed, an analysis must find the same schemas and the same faults.
package providergen

import (
	"fmt"
	"strings"
)

// A Size says how large a provider is.
type Size struct {
	Resources int
	// Attributes is the number at the top level of each resource.
	Attributes int
	// Depth is the number of extra calls on the way to each schema and each Read.
	Depth int
}

// A Provider is what the source must mean.
type Provider struct {
	name      string
	resources []*resource
	depth     int
}

type resource struct {
	name
	provider   string
	framework  bool
	attributes []*attribute
	fault      fault
}

type attribute struct {
	name
	kind     kind
	mode     mode
	children []*attribute
	fault    fault
}

// A name is a word and a number that no other name of the provider has.
type name struct {
	word   string
	number int
}

func (n name) key() string      { return fmt.Sprintf("%s_%d", n.word, n.number) }
func (n name) misspelt() string { return n.word[:2] + n.key()[1:] }
func (n name) private() string  { return fmt.Sprint(n.word, n.number) }
func (n name) public() string   { return title(n.private()) }

func title(word string) string { return strings.ToUpper(word[:1]) + word[1:] }

// words mean nothing to the rules that judge by names.
var words = strings.Fields("acorn birch clover daisy fennel hazel iris juniper laurel maple nettle poppy rowan sorrel thyme willow")

func (r *resource) typeName() string { return r.provider + "_" + r.key() }

// A kind is the type of an attribute, as the Plugin SDK calls it.
type kind string

const (
	text    kind = "String"
	number  kind = "Int"
	boolean kind = "Bool"
	texts   kind = "Set"
	block   kind = "List"
)

// A mode is the one flag that an attribute has.
type mode string

const (
	required mode = "Required"
	optional mode = "Optional"
	computed mode = "Computed"
)

// A fault goes by the name of the rule that must report it.
type fault string

const (
	sound        fault = ""
	misspeltKey  fault = "unknownkey"
	neverUpdated fault = "updateignored"
	wrongAssert  fault = "typemismatch"
	refusedEdit  fault = "diffkey"
	zeroDropped  fault = "zerovalue"
	wrongField   fault = "modelmismatch"
	leftUnknown  fault = "leftunknown"
	idNeverSet   fault = "missingid"
	neverGone    fault = "notfound"
	errorDropped fault = "lostdiag"
)

// New makes up a provider. Its resources use the two SDKs by turns.
func New(name string, seed uint64, size Size) *Provider {
	m := &maker{dealer: newDealer(seed)}
	p := &Provider{name: name, depth: size.Depth}
	for i := range size.Resources {
		r := &resource{name: m.name(), provider: name, framework: i%2 == 1}
		if r.framework {
			r.fault = deal(m.dealer, "framework fault", sound, neverGone, errorDropped)
		} else {
			r.fault = deal(m.dealer, "SDK fault", sound, neverGone, errorDropped, idNeverSet)
		}
		// With one plain input, Update always has something to send.
		r.attributes = []*attribute{{name: m.name(), kind: text, mode: required}}
		for len(r.attributes) < size.Attributes {
			r.attributes = append(r.attributes, m.attribute(r.framework))
		}
		p.resources = append(p.resources, r)
	}
	return p
}

type maker struct {
	*dealer
	names int
}

func (m *maker) name() name {
	m.names++
	return name{deal(m.dealer, "word", words...), m.names}
}

func (m *maker) attribute(framework bool) *attribute {
	a := &attribute{name: m.name(), kind: m.primitive(), mode: deal(m.dealer, "mode", required, optional, computed)}
	if framework {
		a.fault = deal(m.dealer, "framework attribute", sound, sound, sound, sound, sound, misspeltKey, neverUpdated, wrongField, leftUnknown)
	} else {
		a.fault = deal(m.dealer, "SDK attribute", sound, sound, sound, sound, sound, misspeltKey, neverUpdated, wrongAssert, refusedEdit, zeroDropped)
	}
	switch a.fault {
	case sound:
		if a.kind = deal(m.dealer, "kind", a.kind, a.kind, texts, block); a.kind == texts {
			a.mode = required
		}
	case neverUpdated, refusedEdit:
		a.mode = required
	case wrongAssert, wrongField:
		a.kind, a.mode = number, required
	case zeroDropped:
		a.kind, a.mode = boolean, optional
	case leftUnknown:
		a.mode = computed
	}
	if a.kind == block {
		a.mode = optional
		for _, mode := range []mode{required, optional, optional} {
			a.children = append(a.children, &attribute{name: m.name(), kind: m.primitive(), mode: mode})
		}
	}
	return a
}

func (m *maker) primitive() kind { return deal(m.dealer, "primitive", text, number, boolean) }
