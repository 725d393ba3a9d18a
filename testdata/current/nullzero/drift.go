package nullzero

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/base"
)

type beacon struct{ base.Resource }

func (*beacon) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	text := schema.StringAttribute{Optional: true}
	resp.Schema.Attributes = map[string]schema.Attribute{"note": text, "image": text, "lit": schema.BoolAttribute{Optional: true}}
}

func (r *beacon) Read(ctx context.Context, req resource.ReadRequest, resp *resource.ReadResponse) {
	var state struct {
		Note  types.String `tfsdk:"note"`
		Image types.String `tfsdk:"image"`
		Lit   types.Bool   `tfsdk:"lit"`
	}
	resp.Diagnostics.Append(req.State.Get(ctx, &state)...)
	w, _ := r.Client.Get("")
	drifted := state.Note.ValueString() != w.Note || state.Lit.ValueBool() != w.Enabled
	state.Image = types.StringValue(w.Image) // want `error: .*Read always gives "image" a value`
	if drifted {
		state.Note, state.Lit = types.StringValue(w.Note), types.BoolValue(w.Enabled)
		resp.Diagnostics.Append(resp.State.Set(ctx, state)...)
	}
}
