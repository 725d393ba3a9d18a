package providergen

import "strconv"

// An entry is a key of a map, and the Go expression for its value.
type entry struct{ key, value string }

// mapForms build a map of type $1, with elements of type $2. Its entries are $3, or $4 and then $5.
// $6 lists the keys, $7 the values, and $8 has one call of put for each entry.
var mapForms = []form{
	{"$1{\n$3}", ""},
	{"$0", "var $0 = $1{\n$3}"},
	{"$0", "var $0 = $1{}\n\nfunc init() {\nput := func(key string, value $2) { $0[key] = value }\n$8}"},
	{"$0()", "var $0 = sync.OnceValue(func() $1 {\nreturn $1{\n$3}\n})"},
	{"$0()", "var $0Once sync.Once\nvar $0Kept $1\n\nfunc $0() $1 {\n$0Once.Do(func() {\n$0Kept = $1{\n$3}\n})\nreturn $0Kept\n}"},
	{"$0()", "func $0() (all $1) {\nall = make($1)\nput := func(key string, value $2) { all[key] = value }\n$8return\n}"},
	{"$0()", "func $0() (all $1) {\ndefer func() { delete(all, \"scrap\") }()\nreturn $1{\n\"scrap\": nil,\n$3}\n}"},
	{"$0()", "func $0() $1 {\nall := maps.Clone($1{\n$4})\nmaps.Copy(all, $1{\n$5})\nreturn all\n}"},
	{"$0()", "func $0() $1 {\nall := $1{\n$4}\nmaps.Insert(all, maps.All($1{\n$5}))\nreturn all\n}"},
	{"$0()", "func $0() $1 {\nall := $1{\n\"scrap\": nil,\n$3}\nmaps.DeleteFunc(all, func(key string, _ $2) bool { return key == \"scrap\" })\nreturn all\n}"},
	{"$0()", "func $0() $1 {\nvar builder collect.Builder[$2]\nput := builder.Put\n$8return builder.Build()\n}"},
	{"$0()", "func $0() $1 {\nall, values := $1{}, []$2{\n$7}\nfor i, key := range []string{\n$6} {\nall[key] = values[i]\n}\nreturn all\n}"},
	{"$0()", "func $0() $1 {\nall, from := $1{}, $1{\n$3}\nfor _, key := range slices.Sorted(maps.Keys(from)) {\nall[key] = from[key]\n}\nreturn all\n}"},
	{"collect.Merge($1{\n$4}, $1{\n$5})", ""},
	{"collect.Without($1{\n\"scrap\": nil,\n$3}, \"scrap\")", ""},
	{"collect.Gather(collect.Pairs([]string{\n$6}, []$2{\n$7}))", ""},
	{"maps.Collect(collect.Pairs([]string{\n$6}, []$2{\n$7}))", ""},
}

// mapOf returns an expression for a map from strings to elem.
func (f *file) mapOf(question, elem string, entries []entry) string {
	each := func(entries []entry, template string) string {
		return lines(entries, func(e entry) string { return fill(template, strconv.Quote(e.key), e.value) })
	}
	half := len(entries) / 2
	return f.oneOf(question, mapForms, "map[string]"+elem, elem,
		each(entries, "$1: $2,"), each(entries[:half], "$1: $2,"), each(entries[half:], "$1: $2,"),
		each(entries, "$1,"), each(entries, "$2,"), each(entries, "put($1, $2)"))
}

// deepMapOf is mapOf at the end of a chain of calls.
func (f *file) deepMapOf(question, elem string, entries []entry) string {
	all := f.mapOf(question, elem, entries)
	if f.depth == 0 {
		return all
	}
	signature := "() map[string]" + elem
	return f.deepen(f.oneOf("end", []form{{"$0", "func $0$1 {\nreturn $2\n}"}}, signature, all), signature, "return $1()") + "()"
}

// listForms build a slice of $1. Its elements are $2, or $3 and then $4.
var listForms = []form{
	{"[]$1{\n$2}", ""},
	{"append([]$1{\n$3}, []$1{\n$4}...)", ""},
	{"slices.Concat([]$1{\n$3}, []$1{\n$4})", ""},
	{"slices.Collect(slices.Values([]$1{\n$2}))", ""},
	{"slices.Collect(collect.Values([]$1{\n$2}))", ""},
	{"$0", "var $0 []$1\n\nfunc init() {\nfor _, one := range []$1{\n$2} {\n$0 = append($0, one)\n}\n}"},
	{"$0()", "func $0() (all []$1) {\nfor _, one := range slices.Backward([]$1{\n$2}) {\nall = append(all, one)\n}\nreturn all\n}"},
	{"$0()", "func $0() []$1 {\nfrom := []$1{\n$2}\nall := make([]$1, len(from))\ncopy(all, from)\nreturn all\n}"},
}

// listOf returns an expression for a slice of the entries' values, in any order.
func (f *file) listOf(question, elem string, entries []entry) string {
	each := func(entries []entry) string { return lines(entries, func(e entry) string { return e.value + "," }) }
	half := len(entries) / 2
	return f.oneOf(question, listForms, elem, each(entries), each(entries[:half]), each(entries[half:]))
}

// keyForms spell the key that is the word $1 and the number $2.
var keyForms = []form{
	{`"$1_$2"`, ""},
	{`"$1_$2"`, ""},
	{"$0", `const $0 = "$1_$2"`},
	{"$0", `var $0 = "$1_$2"`},
	{"$0.key", `var $0 = struct{ key string }{"$1_$2"}`},
	{`fmt.Sprintf("%s_%d", "$1", $2)`, ""},
	{`strings.Join([]string{"$1", "$2"}, "_")`, ""},
	{`collect.Key("$1", "$2")`, ""},
}

// keyOf returns an expression for the key by which a callback means an attribute.
func (f *file) keyOf(a *attribute) string { return f.oneOf("key", keyForms, a.word, a.number) }
