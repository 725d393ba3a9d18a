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

type pairing struct{ base.Resource }

func (*pairing) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	names := schema.ListAttribute{Required: true, ElementType: types.StringType}
	resp.Schema.Attributes = map[string]schema.Attribute{"ends": names, "stops": names, "id": schema.StringAttribute{Computed: true}}
}

// An unknown list has no elements, and so is not one of two.
func (*pairing) ValidateConfig(ctx context.Context, req resource.ValidateConfigRequest, resp *resource.ValidateConfigResponse) {
	var ends, stops types.List
	req.Config.GetAttribute(ctx, path.Root("ends"), &ends)
	req.Config.GetAttribute(ctx, path.Root("stops"), &stops)
	var names []types.String
	if len(ends.Elements()) == 2 {
		resp.Diagnostics.Append(ends.ElementsAs(ctx, &names, false)...)
	}
	resp.Diagnostics.Append(stops.ElementsAs(ctx, &names, false)...) // want `error: .*"stops" is unknown in validation`
}

// The API does not look at the id that it is about to assign.
func (r *pairing) Create(ctx context.Context, req resource.CreateRequest, _ *resource.CreateResponse) {
	var id types.String
	req.Plan.GetAttribute(ctx, path.Root("id"), &id)
	var in api.Widget
	if !id.IsNull() {
		in.Comment = id.ValueStringPointer() // audit
	}
	r.Client.Create(in)
}

// A null is fully known, so this returns for every destroy.
func (*pairing) ModifyPlan(ctx context.Context, req resource.ModifyPlanRequest, resp *resource.ModifyPlanResponse) {
	if req.Plan.Raw.IsNull() && req.Plan.Raw.IsFullyKnown() {
		return
	}
	var config struct {
		ID    types.String `tfsdk:"id"`
		Ends  types.List   `tfsdk:"ends"`
		Stops types.List   `tfsdk:"stops"`
	}
	resp.Diagnostics.Append(req.Config.Get(ctx, &config)...)
}
