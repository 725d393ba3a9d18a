package problem

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// A value is one of Terraform's, as far as a text shows it. Nil is null.
type value struct {
	kind   valueKind
	text   string
	items  []*value
	fields map[string]*value
}

type valueKind uint8

const (
	primitive valueKind = iota
	list                // or a set
	object              // or a map
	unknown
	hidden // sensitive
)

func primitiveOf(literal string) *value {
	if text, err := strconv.Unquote(literal); err == nil {
		literal = text
	}
	return &value{text: literal}
}

func (v *value) is(kind valueKind) bool { return v != nil && v.kind == kind }

// isZero holds for null too.
func (v *value) isZero() bool {
	return v == nil || v.kind < unknown && len(v.items)+len(v.fields) == 0 && (v.text == "" || v.text == "0" || v.text == "false")
}

// String is the same for equal values.
func (v *value) String() string {
	if v == nil {
		return "null"
	}
	var text strings.Builder
	fmt.Fprint(&text, v.kind, strconv.Quote(v.text), v.items)
	for _, name := range slices.Sorted(maps.Keys(v.fields)) {
		if field := v.fields[name]; field != nil {
			fmt.Fprintf(&text, "(%q %s)", name, field)
		}
	}
	return text.String()
}

// maxValueKept is how much of a value is enough to know it again.
const maxValueKept = 200

// compare sets the change from the value that was planned or configured to the one that the provider gave.
func (p *Problem) compare(wanted, got *value) {
	kept := func(v *value) string {
		if v == nil {
			return ""
		}
		return strings.Clone(v.text[:min(len(v.text), maxValueKept)])
	}
	p.Wanted, p.Got = kept(wanted), kept(got)
	switch {
	case wanted.is(unknown) || got.is(unknown):
		p.Change = BecameUnknown
	case wanted == nil && got.isZero():
		p.Change = NullToEmpty
	case wanted == nil:
		p.Change = Defaulted
	case got == nil && wanted.isZero():
		p.Change = EmptyToNull
	case got == nil || got.is(primitive) && got.text == "" && wanted.text != "":
		p.Change = Dropped
	case wanted.is(hidden) || got.is(hidden):
		p.Change = Unstated
	default:
		if p.Change, p.Spelling = Differs, spellingBetween(wanted.text, got.text); p.Spelling != "" {
			p.Change = Normalised
		}
	}
}

func changeOfLength(wanted, got int) Change {
	switch {
	case wanted == 0:
		return Defaulted
	case got == 0:
		return Dropped
	case wanted < got:
		return Grew
	}
	return Shrank
}

// spellingBetween names what sets two forms of one value apart. It returns "" for two values.
func spellingBetween(a, b string) string {
	const minStem = 3
	if len(a) > len(b) {
		a, b = b, a
	}
	_, notNumber := strconv.ParseFloat(b, 64)
	switch {
	case strings.Join(strings.Fields(a), "") == strings.Join(strings.Fields(b), ""):
		return "white space"
	case strings.EqualFold(a, b):
		return "upper and lower case"
	case sameJSON(a, b):
		return "the layout of the JSON"
	case len(a) < minStem || notNumber == nil:
		return ""
	case strings.HasPrefix(b, a):
		return "a suffix"
	case strings.HasSuffix(b, a):
		return "a prefix"
	}
	return ""
}

func sameJSON(a, b string) bool {
	var first, second any
	return json.Unmarshal([]byte(a), &first) == nil && json.Unmarshal([]byte(b), &second) == nil && reflect.DeepEqual(first, second)
}
