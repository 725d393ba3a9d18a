package providergen

import "strconv"

const sdkSignature = "(ctx context.Context, d *schema.ResourceData, meta any) diag.Diagnostics"

// sdkCallbackForms make a callback with the body $1.
var sdkCallbackForms = []form{
	{"$0", "func $0" + sdkSignature + " {\n$1\n}"},
	{"$0", "var $0 = func" + sdkSignature + " {\n$1\n}"},
	{"$0()", "func $0() func" + sdkSignature + " {\nreturn func" + sdkSignature + " {\n$1\n}\n}"},
	{"$0{}.run", "type $0 struct{}\n\nfunc ($0) run" + sdkSignature + " {\n$1\n}"},
	{"sdkutil.Handler(new($0)).Handle", "type $0 struct{ $0Inner }\n\ntype $0Inner struct{}\n\nfunc (*$0Inner) Handle" + sdkSignature + " {\n$1\n}"},
	{"sdkutil.Locked($0)", "func $0" + sdkSignature + " {\n$1\n}"},
}

// sdkCallbacks returns the fields of a schema.Resource that hold its callbacks.
func (f *file) sdkCallbacks(r *resource) string {
	callback := func(body string, args ...any) string {
		return f.oneOf("SDK callback", sdkCallbackForms, fill(body, args...))
	}
	const failure = "if err != nil {\nreturn diag.FromErr(err)\n}\n"
	gone, keep := "if errors.Is(err, api.ErrNotFound) && !d.IsNewResource() {\nd.SetId(\"\")\nreturn nil\n}\n", "d.SetId(made.ID)"
	remove := "return diag.FromErr(meta.(*api.Client).Delete$1(d.Id()))"
	switch r.fault {
	case neverGone:
		gone = ""
	case idNeverSet:
		keep = "_ = made"
	case errorDropped:
		remove = "var diags diag.Diagnostics\nif err := meta.(*api.Client).Delete$1(d.Id()); err != nil {\ndiags = append(diags, diag.FromErr(err)...)\n}\nreturn nil"
	}
	read := f.deepen(
		callback("remote, err := meta.(*api.Client).Get$1(d.Id())\n$2"+failure+"$3", r.public(), gone, f.sdkRefresh(r)),
		sdkSignature, "if err := ctx.Err(); err != nil {\nreturn diag.FromErr(err)\n}\nreturn $1(ctx, d, meta)")
	create := callback("$2\nmade, err := meta.(*api.Client).Create$1(request)\n"+failure+"$3\nreturn $4(ctx, d, meta)",
		r.public(), f.sdkRequest(r, false), keep, read)
	update := callback("$2\n_, err := meta.(*api.Client).Update$1(d.Id(), request)\n"+failure+"return $3(ctx, d, meta)",
		r.public(), f.sdkRequest(r, true), read)
	return fill("Create$1: $2,\nRead$1: $3,\nUpdate$1: $4,\nDelete$1: $5,\n",
		deal(f.dealer, "timeouts", "Context", "WithoutTimeout"), create, read, update, callback(remove, r.public()))
}

// sdkInputForms put the attribute $2, of type $3, into $1.
var sdkInputForms = []form{
	{"$1 = d.Get($2).($3)", ""},
	{"$1 = sdkutil.ValueAs[$3](d, $2)", ""},
	{"sdkutil.Into(d, $2, &$1)", ""},
	{"$1 = sdkutil.Untyped(d, $2).($3)", ""},
	{"$1 = sdkutil.Data{ResourceData: d}.Get($2).($3)", ""},
	{"$1 = collect.As[$3](d.Get, $2)", ""},
	{"if _, after := d.GetChange($2); after != nil {\n$1 = after.($3)\n}", ""},
}

// requestForms declare a request of type $1, which the statements $2 fill from the parameter $3 of type $4.
var requestForms = []form{
	{"var request $1\n$2", ""},
	{"request := $0($3)", "func $0($3 $4) (request $1) {\n$2return\n}"},
	{"var request $1\n$0($3, &request)", "func $0($3 $4, request *$1) {\n$2}"},
	{"var request $1\nfunc() {\n$2}()", ""},
	{"request := collect.Filled(func(request *$1) {\n$2})", ""},
}

func (a *attribute) isSent(update bool) bool {
	return a.mode != computed && (!update || a.fault != neverUpdated)
}

func (f *file) sdkRequest(r *resource, update bool) string {
	statements := lines(r.attributes, func(a *attribute) string {
		field := "request." + a.public()
		switch {
		case !a.isSent(update):
			return ""
		case a.fault == zeroDropped:
			return fill("if v, ok := d.GetOk($2); ok {\n$1 = collect.Pointer(v.(bool))\n}", field, f.keyOf(a))
		case a.kind == texts:
			return fill("$1 = collect.Each[string](d.Get($2).(*schema.Set).List())", field, f.keyOf(a))
		case a.kind == block:
			children := lines(a.children, func(c *attribute) string { return fill("$1: fields[$2].($3),", c.public(), f.keyOf(c), c.goType(r)) })
			return fill("for _, item := range d.Get($2).([]any) {\nif fields, ok := item.(map[string]any); ok {\n$1 = append($1, api.$3{\n$4})\n}\n}",
				field, f.keyOf(a), a.public(), children)
		}
		return f.oneOf("SDK input", sdkInputForms, field, f.keyOf(a), a.goType(r))
	})
	return f.oneOf("SDK request", requestForms, "api."+r.public(), statements, "d", "*schema.ResourceData")
}

// sdkRefreshForms set attributes and return. $1 has the entries of a map, $2 calls of set, and $3 both as arguments.
var sdkRefreshForms = []form{
	{"set := func(key string, value any) { err = errors.Join(err, d.Set(key, value)) }\n$2return diag.FromErr(err)", ""},
	{"writer := sdkutil.Writer{Data: d}\nset := writer.Set\n$2return diag.FromErr(writer.Err)", ""},
	{"for key, value := range map[string]any{\n$1} {\nif err := d.Set(key, value); err != nil {\nreturn diag.FromErr(err)\n}\n}\nreturn nil", ""},
	{"return diag.FromErr(collect.Visit(map[string]any{\n$1}, d.Set))", ""},
	{"return sdkutil.SetAll(d, maps.All(map[string]any{\n$1}))", ""},
	{"return sdkutil.SetPairs(d,\n$3)", ""},
}

func (f *file) sdkRefresh(r *resource) string {
	var entries []entry
	for _, a := range r.attributes {
		value := "remote." + a.public()
		if a.kind == block {
			children := lines(a.children, func(c *attribute) string { return fill("$1: item.$2,", f.keyOf(c), c.public()) })
			value = f.oneOf("flatten", []form{
				{"$0($1)", "func $0(items []$2) (all []any) {\nfor _, item := range items {\nall = append(all, map[string]any{\n$3})\n}\nreturn all\n}"},
				{"collect.Convert($1, func(item $2) map[string]any {\nreturn map[string]any{\n$3}\n})", ""},
			}, value, "api."+a.public(), children)
		}
		if entries = append(entries, entry{f.keyOf(a), value}); a.fault == misspeltKey {
			entries = append(entries, entry{strconv.Quote(a.misspelt()), value})
		}
	}
	each := func(template string) string {
		return lines(entries, func(e entry) string { return fill(template, e.key, e.value) })
	}
	return f.oneOf("SDK refresh", sdkRefreshForms, each("$1: $2,"), each("set($1, $2)"), each("$1, $2,"))
}
