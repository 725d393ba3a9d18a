package nullcheck

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/api"
	"example.test/current/base"
)

// Nothing in the plan is unknown that the configuration alone decides.
type bridge struct{ base.Resource }

func (*bridge) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{
		"spans": schema.ListAttribute{Required: true, ElementType: types.StringType},
	}
}

func (r *bridge) ModifyPlan(ctx context.Context, req resource.ModifyPlanRequest, resp *resource.ModifyPlanResponse) {
	if req.Plan.Raw.IsNull() || !req.Config.Raw.IsFullyKnown() {
		return
	}
	var spans []types.String
	resp.Diagnostics.Append(req.Plan.GetAttribute(ctx, path.Root("spans"), &spans)...)
}

// A new memo has no description to lose.
type memo struct{ base.Resource }

func (*memo) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{
		"description": schema.StringAttribute{Optional: true, Computed: true},
	}
}

func (r *memo) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var description types.String
	resp.Diagnostics.Append(req.Plan.GetAttribute(ctx, path.Root("description"), &description)...)
	var w api.Widget
	if !description.IsNull() {
		w.Comment = description.ValueStringPointer() // audit
	}
	r.Client.Create(w)
}

// With no state it is a create, which has a plan.
type cradle struct{ base.Resource }

func (*cradle) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{
		"name": schema.StringAttribute{Computed: true},
	}
}

func (r *cradle) ModifyPlan(ctx context.Context, req resource.ModifyPlanRequest, resp *resource.ModifyPlanResponse) {
	if req.State.Raw.IsNull() {
		var plan struct {
			Name types.String `tfsdk:"name"`
		}
		resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
	}
}
