package configoverwrite

import (
	"context"
	"encoding/json"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/base"
)

type recipe struct{ base.Resource }

type recipeSteps struct {
	Body types.String `tfsdk:"body"`
}

type recipeModel struct {
	Steps *recipeSteps `tfsdk:"steps"`
	Notes types.String `tfsdk:"notes"`
}

func (*recipe) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{
		"notes": schema.StringAttribute{Required: true},
		"steps": schema.SingleNestedAttribute{Required: true, Attributes: map[string]schema.Attribute{"body": schema.StringAttribute{Required: true}}},
	}
}

func (r *recipe) Read(ctx context.Context, req resource.ReadRequest, resp *resource.ReadResponse) {
	var state recipeModel
	resp.Diagnostics.Append(req.State.Get(ctx, &state)...)
	w, _ := r.Client.Get("")
	text, _ := json.Marshal(w.Settings)
	if state.Steps == nil { // only after an import
		state.Steps = &recipeSteps{types.StringValue(string(text))}
	}
	state.Notes = types.StringValue(string(text)) // want `warning: .*"notes" is overwritten .* its own order and spacing, so the diff never goes away`
	resp.Diagnostics.Append(resp.State.Set(ctx, state)...)
}
