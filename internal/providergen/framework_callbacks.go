package providergen

// frameworkCallbackForms are the body of a method of the type $1, for the phase $2, that does $3.
var frameworkCallbackForms = []form{
	{"$3", ""},
	{"r.$0(ctx, req, resp)", "func (r *$1) $0(ctx context.Context, req resource.$2Request, resp *resource.$2Response) {\n$3\n}"},
	{"collect.Exclusively(func() {\n$3\n})", ""},
}

// loadForms declare data, of the type $1, and fill it from req.$2.
var loadForms = []form{
	{"var data $1\nresp.Diagnostics.Append(req.$2.Get(ctx, &data)...)\nif resp.Diagnostics.HasError() {\nreturn\n}", ""},
	{"var data $1\nif diags := req.$2.Get(ctx, &data); diags.HasError() {\nresp.Diagnostics.Append(diags...)\nreturn\n}", ""},
	{"data, ok := fwutil.Load[$1](ctx, req.$2, &resp.Diagnostics)\nif !ok {\nreturn\n}", ""},
}

var saveForms = []form{
	{"resp.Diagnostics.Append(resp.State.Set(ctx, data)...)", ""},
	{"resp.Diagnostics = append(resp.Diagnostics, resp.State.Set(ctx, &data)...)", ""},
	{"fwutil.Save(ctx, &resp.State, &data, &resp.Diagnostics)", ""},
}

var failureForms = []form{
	{"if err != nil {\nresp.Diagnostics.AddError(\"The request failed\", err.Error())\nreturn\n}", ""},
	{"if fwutil.Failed(err, &resp.Diagnostics) {\nreturn\n}", ""},
}

func (f *file) frameworkCallbacks(r *resource) {
	receiver := r.private() + "Resource"
	method := func(phase, from string, depth int, statements ...string) {
		load := f.oneOf("load", loadForms, r.private()+"Model", from)
		body := fill(lines(append([]string{load}, statements...), func(s string) string { return s }), r.public())
		body = f.oneOf("framework callback", frameworkCallbackForms, receiver, phase, body)
		for range depth {
			body = f.oneOf("link", frameworkCallbackForms[1:2], receiver, phase, "if fwutil.Failed(ctx.Err(), &resp.Diagnostics) {\nreturn\n}\n"+body)
		}
		f.declare("func (r *$1) $2(ctx context.Context, req resource.$2Request, resp *resource.$2Response) {\n$3\n}", receiver, phase, body)
	}
	failure := func() string { return f.oneOf("failure", failureForms) }
	save := func() string { return f.oneOf("save", saveForms) }
	isResult := func(a *attribute) bool { return a.mode == computed && a.fault != leftUnknown }

	method("Create", "Plan", 0, f.frameworkRequest(r, false), "remote, err := r.Client.Create$1(request)", failure(),
		"data.ID = types.StringValue(remote.ID)", f.frameworkRefresh(r, isResult), save())
	method("Update", "Plan", 0, f.frameworkRequest(r, true), "remote, err := r.Client.Update$1(data.ID.ValueString(), request)", failure(),
		"_ = remote", f.frameworkRefresh(r, isResult), save())

	gone := "if errors.Is(err, api.ErrNotFound) {\nresp.State.RemoveResource(ctx)\nreturn\n}"
	if r.fault == neverGone {
		gone = ""
	}
	method("Read", "State", f.depth, "remote, err := r.Client.Get$1(data.ID.ValueString())", gone, failure(),
		f.frameworkRefresh(r, func(*attribute) bool { return true }), save(), f.strayWrites(r))

	removed := failure()
	if r.fault == errorDropped {
		removed = "var diags fwdiag.Diagnostics\nif err != nil {\ndiags.AddError(\"The request failed\", err.Error())\n}"
	}
	method("Delete", "State", 0, "err := r.Client.Delete$1(data.ID.ValueString())", removed)
}

// frameworkInputForms give the value of the field $1, of the kind $2, as a pointer.
var frameworkInputForms = []form{
	{"$1.Value$2Pointer()", ""},
	{"fwutil.IfSet($1, $1.Value$2)", ""},
	{"$0($1)", "func $0(v types.$2) *$3 {\nif v.IsNull() {\nreturn nil\n}\nreturn collect.Pointer(v.Value$2())\n}"},
}

func (f *file) frameworkRequest(r *resource, update bool) string {
	input := func(from string, a *attribute) string {
		return f.oneOf("framework input", frameworkInputForms, from+"."+a.public(), a.fieldKind(), a.goType(r))
	}
	statements := lines(r.attributes, func(a *attribute) string {
		switch {
		case !a.isSent(update):
			return ""
		case a.kind == texts:
			return fill("for _, item := range data.$1.Elements() {\nrequest.$1 = append(request.$1, item.(types.String).ValueString())\n}", a.public())
		case a.kind == block:
			return fill("for _, item := range data.$1 {\nrequest.$1 = append(request.$1, api.$1{\n$2})\n}", a.public(),
				lines(a.children, func(c *attribute) string { return c.public() + ": " + input("item", c) + "," }))
		}
		return "request." + a.public() + " = " + input("data", a)
	})
	return f.oneOf("framework request", requestForms, "api."+r.public(), statements, "data", r.private()+"Model")
}

// frameworkRefreshForms run the statements $3 on data, of type $1, and remote, of type $2.
var frameworkRefreshForms = []form{
	{"$3", ""},
	{"$0(ctx, &data, remote, &resp.Diagnostics)", "func $0(ctx context.Context, data *$1, remote *$2, diags *fwdiag.Diagnostics) {\n$4}"},
	{"data = $0(ctx, data, *remote, &resp.Diagnostics)", "func $0(ctx context.Context, data $1, remote $2, diags *fwdiag.Diagnostics) $1 {\n$4return data\n}"},
	{"func(data *$1) {\n$3}(&data)", ""},
}

func (f *file) frameworkRefresh(r *resource, wanted func(*attribute) bool) string {
	output := func(to, from string, a *attribute) string {
		return f.oneOf("framework output", []form{
			{"$1.$3 = types.$4PointerValue($2.$3)", ""},
			{"collect.Assign(&$1.$3, $2.$3, types.$4PointerValue)", ""},
			{"if $2.$3 == nil {\n$1.$3 = types.$4Null()\n} else {\n$1.$3 = types.$4Value(*$2.$3)\n}", ""},
		}, to, from, a.public(), a.fieldKind())
	}
	statements := lines(r.attributes, func(a *attribute) string {
		switch {
		case !wanted(a):
			return ""
		case a.kind == texts:
			return "data." + a.public() + " = fwutil.Texts(ctx, remote." + a.public() + ", $1)"
		case a.kind == block:
			// What the API has is matched to what is configured, so that null and empty stay apart.
			return fill("for i := range min(len(data.$1), len(remote.$1)) {\n$2}", a.public(),
				lines(a.children, func(c *attribute) string { return output("data."+a.public()+"[i]", "remote."+a.public()+"[i]", c) }))
		}
		return output("data", "remote", a)
	})
	return f.oneOf("framework refresh", frameworkRefreshForms,
		r.private()+"Model", "api."+r.public(), fill(statements, "&resp.Diagnostics"), fill(statements, "diags"))
}

// strayWrites sets the attributes whose keys are misspelt.
func (f *file) strayWrites(r *resource) string {
	return lines(r.attributes, func(a *attribute) string {
		if a.fault != misspeltKey {
			return ""
		}
		return f.oneOf("stray write", []form{
			{`resp.Diagnostics.Append(resp.State.SetAttribute(ctx, path.Root("$1"), remote.$2)...)`, ""},
			{"resp.Diagnostics.Append(resp.State.SetAttribute(ctx, $0, remote.$2)...)", `var $0 = path.Empty().AtName("$1")`},
			{`fwutil.Put(ctx, &resp.State, "$1", remote.$2, &resp.Diagnostics)`, ""},
		}, a.misspelt(), a.public())
	})
}
