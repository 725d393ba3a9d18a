package nullcheck

import (
	"context"
	"time"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/planmodifier"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/stringplanmodifier"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/base"
)

type lease struct{ base.Resource }

func (*lease) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{
		"term": schema.StringAttribute{Optional: true, PlanModifiers: []planmodifier.String{stringplanmodifier.RequiresReplace()}},
		"size": schema.Int64Attribute{Optional: true, Computed: true},
	}
}

type leaseModel struct {
	Term types.String `tfsdk:"term"`
	Size types.Int64  `tfsdk:"size"`
}

func (*lease) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var plan leaseModel
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
	if _, err := time.ParseDuration(plan.Term.ValueString()); err != nil { // want `error: .*"term" is null in Create`
		resp.Diagnostics.AddError("bad term", err.Error())
	}
}

// No lease without a term gets into the state.
func (*lease) Read(ctx context.Context, req resource.ReadRequest, resp *resource.ReadResponse) {
	var state leaseModel
	resp.Diagnostics.Append(req.State.Get(ctx, &state)...)
	if _, err := time.ParseDuration(state.Term.ValueString()); err != nil {
		resp.Diagnostics.AddError("bad term", err.Error())
	}
}
