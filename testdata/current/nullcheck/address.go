package nullcheck

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/base"
)

type booth struct{ base.Resource }

type boothModel struct {
	ID    types.String `tfsdk:"id"`
	Title types.String `tfsdk:"title"`
	Row   types.String `tfsdk:"row"`
}

func (*booth) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{
		"id":    schema.StringAttribute{Computed: true},
		"title": schema.StringAttribute{Optional: true, Computed: true},
		"row":   schema.StringAttribute{Required: true},
	}
}

func (r *booth) Read(ctx context.Context, req resource.ReadRequest, resp *resource.ReadResponse) {
	var state boothModel
	req.State.Get(ctx, &state)
	r.Client.Get(state.ID.ValueString())
}

func (r *booth) Update(ctx context.Context, req resource.UpdateRequest, resp *resource.UpdateResponse) {
	var plan, state boothModel
	req.Plan.Get(ctx, &plan)
	req.State.Get(ctx, &state)
	r.Client.Attach(plan.ID.ValueString(), plan.Row.ValueString()) // want `warning: .*"id" is unknown in the plan, .* take it from the state`
	if !plan.Title.Equal(state.Title) {
		r.Client.Attach("title", plan.Title.ValueString()) // want `warning: .*"title" is unknown in Update`
	}
}

type stall struct{ base.Resource }

type stallModel struct {
	ID  types.String `tfsdk:"id"`
	Row types.String `tfsdk:"row"`
}

func (*stall) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{
		"id":  schema.StringAttribute{Computed: true},
		"row": schema.StringAttribute{Required: true},
	}
}

func (r *stall) Read(ctx context.Context, req resource.ReadRequest, resp *resource.ReadResponse) {
	var state stallModel
	req.State.Get(ctx, &state)
	r.Client.Get(state.ID.ValueString())
}

func (r *stall) Update(ctx context.Context, req resource.UpdateRequest, resp *resource.UpdateResponse) {
	var plan, state stallModel
	req.Plan.Get(ctx, &plan)
	req.State.Get(ctx, &state)
	plan.ID = state.ID
	r.Client.Attach(plan.ID.ValueString(), plan.Row.ValueString())
}
