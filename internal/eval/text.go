package eval

import (
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/internal/ir"
)

// Concat joins strings. With unknown parts the result is a symbol that keeps the known ones.
func (m *Machine) Concat(parts ...Value) Value {
	var flat []Value
	hasText := false
	for _, part := range parts {
		inner := []Value{part}
		if s, ok := part.(*Symbol); ok && s.Op == OpConcat {
			inner = s.Args
		}
		for _, part := range inner {
			text, known := part.(Str)
			hasText = hasText || text != ""
			if last := len(flat) - 1; known && last >= 0 {
				if before, ok := flat[last].(Str); ok && len(before)+len(text) <= maxStringLength {
					flat[last] = before + text
					continue
				}
			}
			if !isZero(part) {
				flat = append(flat, part)
			}
		}
	}
	switch {
	case len(flat) == 0:
		return Str("")
	case len(flat) == 1:
		return flat[0]
	case len(flat) > maxLeaves:
		return m.NewSymbol(OpMixed, stringType, parts...)
	}
	joined := m.NewSymbol(OpConcat, stringType, flat...)
	joined.NonNil = hasText
	return joined
}

// add joins two strings. It keeps the alternatives of a choice apart while they are few, and some text is known.
func (m *Machine) add(a, b Value) Value {
	few := leafCount(a)*leafCount(b) <= maxBlurredLeaves
	whole := func(v Value) Value {
		if _, ok := v.(*Choice); ok && (!few || !slices.ContainsFunc(Leaves(v), hasKnownText)) {
			return m.NewSymbol(OpMixed, stringType, v)
		}
		return v
	}
	b = whole(b)
	return m.Map(whole(a), func(a Value) Value { return m.Map(b, func(b Value) Value { return m.Concat(a, b) }) })
}

func hasKnownText(v Value) bool {
	if s, ok := v.(*Symbol); ok {
		return s.Op == OpConcat && !strings.ContainsAny(firstText(s.Args), " /")
	}
	return !isZero(v)
}

func firstText(parts []Value) string {
	for _, part := range parts {
		if text, ok := part.(Str); ok {
			return string(text)
		}
	}
	return ""
}

var (
	stringType = (&ir.Type{Kind: ir.String, Name: "string"}).Seal()
	intType    = (&ir.Type{Kind: ir.Int, Name: "int"}).Seal()
)

// Text returns the string that v is, if it is known.
func (m *Machine) Text(v Value) (string, bool) {
	text, ok := m.Narrow(Unbox(m.Narrow(v))).(Str)
	return string(text), ok
}

var formatVerb = regexp.MustCompile(`%(\[\d+\])?[-+# 0-9.]*[a-zA-Z%]`)

func (m *Machine) format(c *Call) Value {
	switch {
	case c.Name == "Errorf":
		return m.NewError(c)
	case strings.HasPrefix(c.Name, "Print"):
		return m.NewSymbol(OpMixed, c.Result)
	case c.Name != "Sprintf":
		return nil
	}
	layout, known := m.Text(c.Arg(0))
	args := m.List(c.Arg(1))
	if !known || args.Len != nil {
		return m.Pure(c)
	}
	// Text with a space or a slash in it is a message or a URL, whose unknown parts need not be told apart.
	if strings.ContainsAny(layout, " /") && slices.ContainsFunc(args.Elems, func(arg Value) bool { return !isConstant(Unbox(arg)) }) {
		return m.Concat(Str(layout), m.NewSymbol(OpMixed, stringType, m.Sources(args)...))
	}
	var out Value = Str("")
	from, next := 0, 0
	for _, at := range formatVerb.FindAllStringSubmatchIndex(layout, -1) {
		text, verb := Str(layout[from:at[0]]), layout[max(at[0]+1, at[3]):at[1]]
		if from = at[1]; at[2] >= 0 {
			next, _ = strconv.Atoi(layout[at[2]+1 : at[3]-1])
			next--
		}
		var piece Value = Str("%")
		if verb != "%" {
			if next < 0 || next >= len(args.Elems) {
				return m.Pure(c)
			}
			piece = m.formatOne(verb, args.Elems[next])
			next++
		}
		out = m.add(m.add(out, text), piece)
	}
	return m.add(out, Str(layout[from:]))
}

func (m *Machine) formatOne(verb string, arg Value) Value {
	return m.Map(arg, func(arg Value) Value {
		boxed, isBoxed := arg.(*Iface)
		plain := (verb == "s" || verb == "v" || verb == "d") &&
			(!isBoxed || verb == "d" || m.Method(boxed.Type, "String") == nil)
		return m.Map(Unbox(arg), func(v Value) Value {
			switch v := v.(type) {
			case Str:
				if plain {
					return v
				}
			case Int:
				if plain {
					return Str(strconv.FormatInt(int64(v), 10))
				}
			case *Symbol:
				if verb == "d" || isBoxed && boxed.Type.Kind == ir.Int {
					return m.NewSymbol(OpMixed, intType, v)
				}
				if plain && (!isBoxed || boxed.Type.Kind == ir.String) {
					return v
				}
			}
			return m.NewSymbol(OpMixed, stringType, m.Sources(v)...)
		})
	})
}

// foldable holds the functions that are simply called when all their arguments are known.
var foldable = map[string]reflect.Value{
	"Contains": reflect.ValueOf(strings.Contains), "Count": reflect.ValueOf(strings.Count),
	"Cut": reflect.ValueOf(strings.Cut), "CutPrefix": reflect.ValueOf(strings.CutPrefix),
	"CutSuffix": reflect.ValueOf(strings.CutSuffix), "EqualFold": reflect.ValueOf(strings.EqualFold),
	"HasPrefix": reflect.ValueOf(strings.HasPrefix), "HasSuffix": reflect.ValueOf(strings.HasSuffix),
	"Index": reflect.ValueOf(strings.Index), "LastIndex": reflect.ValueOf(strings.LastIndex),
	"Replace": reflect.ValueOf(strings.Replace), "ReplaceAll": reflect.ValueOf(strings.ReplaceAll),
	"Split": reflect.ValueOf(strings.Split), "SplitN": reflect.ValueOf(strings.SplitN),
	"ToLower": reflect.ValueOf(strings.ToLower), "ToUpper": reflect.ValueOf(strings.ToUpper),
	"Trim": reflect.ValueOf(strings.Trim), "TrimSpace": reflect.ValueOf(strings.TrimSpace),
	"TrimPrefix": reflect.ValueOf(strings.TrimPrefix), "TrimSuffix": reflect.ValueOf(strings.TrimSuffix),
	"Itoa": reflect.ValueOf(strconv.Itoa),
}

// maxFoldedText keeps the result of one replacement small.
const maxFoldedText = 1024

// fold answers for the strings and strconv packages, which have no effects.
func (m *Machine) fold(c *Call) Value {
	if c.Name == "Join" {
		return m.joinStrings(c)
	}
	fn, ok := foldable[c.Name]
	if !ok {
		return nil
	}
	return m.Map(c.Arg(0), func(first Value) Value {
		one := *c
		one.Args = append([]Value{first}, c.Args[1:]...)
		in := make([]reflect.Value, len(one.Args))
		for i, arg := range one.Args {
			arg = m.Narrow(arg)
			if text, _ := arg.(Str); !isConstant(arg) || len(text) > maxFoldedText || reflect.TypeOf(arg).Kind() == reflect.Struct {
				return m.Pure(&one)
			}
			in[i] = reflect.ValueOf(arg).Convert(fn.Type().In(i))
		}
		var out []Value
		for _, result := range fn.Call(in) {
			out = append(out, m.fromGo(result))
		}
		return results(out)
	})
}

func (m *Machine) fromGo(v reflect.Value) Value {
	switch v.Kind() {
	case reflect.Bool:
		return Bool(v.Bool())
	case reflect.Int:
		return Int(v.Int())
	case reflect.String:
		return Str(v.String())
	}
	list := new(List)
	for i := range v.Len() {
		list.Elems = append(list.Elems, m.fromGo(v.Index(i)))
	}
	return m.NewSlice(nil, list)
}

func (m *Machine) joinStrings(c *Call) Value {
	list := m.List(c.Arg(0))
	if list.Len != nil || list.Order != nil {
		return m.Pure(c)
	}
	var parts []Value
	for _, elem := range list.Elems {
		parts = append(parts, c.Arg(1), elem)
	}
	return m.Concat(parts[min(1, len(parts)):]...)
}
