package unknownconfig

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/base"
)

type screened struct{ base.Resource }

func (*screened) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	list := schema.ListAttribute{Optional: true, ElementType: types.StringType}
	resp.Schema.Attributes = map[string]schema.Attribute{"tags": list, "zones": list}
}

func (*screened) ValidateConfig(ctx context.Context, req resource.ValidateConfigRequest, resp *resource.ValidateConfigResponse) {
	var tags, zones []types.String
	if req.Config.GetAttribute(ctx, path.Root("tags"), &tags).HasError() {
		return
	}
	if len(tags) == 0 {
		resp.Diagnostics.AddError("no tags", "")
	}
	// This decoding is the fault, and it is nullcheck's.
	resp.Diagnostics.Append(req.Config.GetAttribute(ctx, path.Root("zones"), &zones)...)
	if len(zones) == 0 {
		resp.Diagnostics.AddError("no zones", "")
	}
}

type inheriting struct{ base.Resource }

func (*inheriting) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{"start": schema.StringAttribute{Optional: true, Computed: true}}
}

func (*inheriting) ModifyPlan(ctx context.Context, req resource.ModifyPlanRequest, resp *resource.ModifyPlanResponse) {
	if req.State.Raw.IsNull() || req.Plan.Raw.IsNull() {
		return
	}
	var start types.String
	resp.Diagnostics.Append(req.Plan.GetAttribute(ctx, path.Root("start"), &start)...)
	if start.IsUnknown() {
		resp.Diagnostics.Append(req.State.GetAttribute(ctx, path.Root("start"), &start)...)
	}
	if start.IsNull() {
		resp.Diagnostics.AddError("no start", "")
	}
}
