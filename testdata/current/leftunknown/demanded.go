package leftunknown

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/base"
)

// A poster's text is Required in all but name.
type poster struct{ base.Resource }

type posterModel struct {
	Name types.String `tfsdk:"name"`
	Text types.String `tfsdk:"text"`
}

func (*poster) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{
		"name": schema.StringAttribute{Required: true},
		"text": schema.StringAttribute{Optional: true, Computed: true},
	}
}

func (r *poster) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var plan posterModel
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
	if plan.Text.IsUnknown() {
		resp.Diagnostics.AddError("A poster needs a text", "")
		return
	}
	resp.Diagnostics.Append(resp.State.Set(ctx, plan)...)
}

func (r *poster) Update(ctx context.Context, req resource.UpdateRequest, resp *resource.UpdateResponse) {
	var plan posterModel
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
	resp.Diagnostics.Append(resp.State.Set(ctx, plan)...)
}
