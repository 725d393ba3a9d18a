package lostdiag

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"

	"example.test/current/api"
	"example.test/current/base"
)

type complaint struct{ diag.Diagnostic }

func (complaint) Severity() diag.Severity { return diag.SeverityError }

type remark struct{ diag.Diagnostic }

func (remark) Severity() diag.Severity { return diag.SeverityWarning }

// A diagnostic of the provider's own type stops the callback if its severity says so.
type booth struct{ base.Resource }

func (*booth) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{"name": schema.StringAttribute{Computed: true}}
}

func (r *booth) Read(ctx context.Context, _ resource.ReadRequest, resp *resource.ReadResponse) {
	w, err := r.Client.Get("booth")
	if err != nil {
		resp.Diagnostics.Append(complaint{})
	}
	if resp.Diagnostics.HasError() {
		return
	}
	resp.Diagnostics.Append(resp.State.SetAttribute(ctx, path.Root("name"), w.Name)...)
}

func (r *booth) Update(ctx context.Context, _ resource.UpdateRequest, resp *resource.UpdateResponse) {
	w, err := r.Client.Update(api.Widget{})
	if err != nil { // want `warning: .*can get past this test`
		if api.IsNotFound(err) {
			return
		}
		resp.Diagnostics.Append(remark{})
	}
	if resp.Diagnostics.HasError() {
		return
	}
	resp.Diagnostics.Append(resp.State.SetAttribute(ctx, path.Root("name"), w.Name)...)
}

// A diagnostic that is only compared with is not meant to be shown.
func (r *booth) Delete(_ context.Context, _ resource.DeleteRequest, resp *resource.DeleteResponse) {
	var diags diag.Diagnostics
	if err := r.Client.Delete("booth"); err != nil {
		diags.AddError("gone", err.Error())
	}
	if !diags.Contains(diag.NewErrorDiagnostic("gone", "no such widget")) {
		resp.Diagnostics.Append(diags...)
	}
}
