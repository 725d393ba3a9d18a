package planmodifier

import (
	"context"
	"time"

	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/planmodifier"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/stringdefault"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/base"
)

type widget struct{ base.Resource }

type fallback struct{ base.Described }

func (fallback) PlanModifyString(_ context.Context, req planmodifier.StringRequest, resp *planmodifier.StringResponse) {
	if req.ConfigValue.IsNull() {
		resp.PlanValue = types.StringValue("small") // want `error: .*"tier" is planned with a value when it is left out, but is not Computed`
	}
}

func (*widget) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	computed := schema.StringAttribute{Optional: true, Computed: true}
	resp.Schema.Attributes = map[string]schema.Attribute{
		"kind":  schema.StringAttribute{Optional: true, Default: stringdefault.StaticString("disk")}, // want `error: .*"kind" has a Default but is not Computed`
		"tier":  schema.StringAttribute{Optional: true, PlanModifiers: []planmodifier.String{fallback{}}},
		"class": schema.StringAttribute{Optional: true, Computed: true, PlanModifiers: []planmodifier.String{fallback{}}},
		"zone":  computed, "region": computed, "stamp": schema.StringAttribute{Computed: true},
	}
}

func (r *widget) ModifyPlan(ctx context.Context, req resource.ModifyPlanRequest, resp *resource.ModifyPlanResponse) {
	var zone, region types.String
	req.Config.GetAttribute(ctx, path.Root("zone"), &zone)
	req.Config.GetAttribute(ctx, path.Root("region"), &region)
	if !base.Present(zone) {
		resp.Plan.SetAttribute(ctx, path.Root("zone"), "home") // want `error: .*"zone" is given a value of the provider's choice`
	}
	if region.IsNull() {
		resp.Plan.SetAttribute(ctx, path.Root("region"), "home")
	}
	resp.Plan.SetAttribute(ctx, path.Root("stamp"), time.Now().String()) // want `error: .*planned from the clock`
}
