package main

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
)

// hostileSDK takes declarations, and statements that run before a faulty Set.
const hostileSDK = `package p

import ("fmt"; "reflect"; "slices"; "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema")

var _, _, _ = fmt.Sprint, reflect.ValueOf, slices.Max[[]int]

func Resource() *schema.Resource {
	item := &schema.Resource{Schema: map[string]*schema.Schema{"x": {Type: schema.TypeString, Optional: true}}}
	return &schema.Resource{Read: read, Schema: map[string]*schema.Schema{"list": {Type: schema.TypeList, Optional: true, Elem: item}}}
}

%s

func read(d *schema.ResourceData, meta any) error {
	%s
	return d.Set("typo", 1)
}`

// hostileFramework takes declarations, statements that fill in the attributes, and statements that run before a faulty write.
const hostileFramework = `package p

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
)

type thing struct{ resource.Resource }

%s

func (thing) Metadata(context.Context, resource.MetadataRequest, *resource.MetadataResponse) {}

func (thing) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	all := map[string]schema.Attribute{"name": schema.StringAttribute{Optional: true}}
	%s
	resp.Schema.Attributes = all
}

func (thing) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	%s
	resp.State.SetAttribute(ctx, path.Root("typo"), 1)
}`

func numbered(n int, format string) string {
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, format, i, i+1)
	}
	return text.String()
}

func nested(n int, before, inner, after string) string {
	return strings.Repeat(before, n) + inner + strings.Repeat(after, n)
}

// TestHostileCode gives the analysis valid Go that is made to overflow its stack or keep it busy for ever.
func TestHostileCode(t *testing.T) {
	t.Parallel()
	sdk := func(declarations, statements string) string { return fmt.Sprintf(hostileSDK, declarations, statements) }
	const roundTrip = "var m model; req.Plan.Get(ctx, &m); resp.State.Set(ctx, &m)"
	stillChecked := map[string]string{
		"types": sdk("type list []list; type table map[string]table; type pointer *pointer; type node[T any] struct{ *node[T] }",
			`l, m := list{nil}, table{}; var p pointer; l[0], m["x"], p = l, m, &p; d.Set("list", l); d.Set("list", m); d.Set("list", p); d.Set("list", node[int]{})`),
		"values":    sdk("", `l, m := []any{nil}, map[string]any{}; l[0], m["x"] = m, l; d.Set("list", l); d.SetId(fmt.Sprint(m))`),
		"embedding": sdk("type doer interface{ do() }; type wrapper struct{ doer }", "w := new(wrapper); w.doer = w; w.do()"),
		"iterator":  sdk("func all(yield func(int) bool) { for v := range all { yield(v) } }", "_ = slices.Collect(all)"),
		"reflect":   sdk("", `var walk func(v reflect.Value); walk = func(v reflect.Value) { for i := range v.NumField() { walk(v.Field(i)) } }; walk(reflect.ValueOf(meta))`),
		"shared":    sdk("var v any\nfunc init() { for range 100 { v = struct{ a, b any }{v, v} } }", `d.Set("list", v)`),
		"chain":     sdk("var v any\nfunc init() { for range 19000 { for range 50 { v = struct{ next any }{v} } } }", "d.SetId(fmt.Sprint(v))"),
		"calls":     sdk(numbered(300, "func f%d() { f%d(); f%[2]d() }\n")+"func f300() {}", "f0()"),
		"brackets":  sdk("", "_ = "+nested(5000, "(", "1", ")")),
		"branches":  sdk("", numbered(500, "if meta != %d && meta != %d {")+strings.Repeat("}", 500)),
		"literal":   sdk("var data = []int{"+numbered(15000, "%d, %d,")+"}\nvar array [1 << 28]byte", `d.Set("list", data); d.Set("list", array)`),

		"schema": fmt.Sprintf(hostileFramework, "type model struct{ Self *model `tfsdk:\"self\"` }",
			`all["self"] = schema.SingleNestedAttribute{Optional: true, Attributes: all}`, roundTrip),
		"attribute": fmt.Sprintf(hostileFramework, "type wrapper struct{ schema.Attribute }; type model struct{ *model }",
			`w := new(wrapper); w.Attribute = w; all["self"] = w`, roundTrip),
		"pointer": fmt.Sprintf(hostileFramework, "", "", "var v any; v = &v; resp.State.Set(ctx, v)"),
	}
	m := newModule(t)
	for name, source := range stillChecked {
		m.write(name+"/p.go", source)
	}
	m.write("encoder/p.go", sdk(`func encoder(t reflect.Type) func(any) { return func(v any) { encoder(reflect.TypeOf(v))(v); encoder(t.Elem())(v) } }`,
		"encoder(reflect.TypeOf(meta))(d)"))
	m.write("loops/p.go", sdk("", nested(40, "for range 10 {", "meta = d", "}")))

	out := m.run()
	if out.status != 1 {
		t.Fatalf("exit status %d:\n%.2000s", out.status, out.stderr)
	}
	for name := range stillChecked {
		if !regexp.MustCompile(`(?m)^` + name + `/p.go:.*"typo"`).MatchString(out.stdout) {
			t.Errorf("the fault in %s is not found", name)
		}
	}
	if out := m.run("schema", "./encoder"); strings.Contains(out.stdout, "takes too long") {
		t.Errorf("an encoder by reflection is followed:\n%s", out.stdout)
	}
	if out := m.run("schema", "./loops"); !strings.Contains(out.stdout, "in Read: it takes too long to evaluate") {
		t.Errorf("the callback with nested loops has no gap:\n%s", out.stdout)
	}
}
