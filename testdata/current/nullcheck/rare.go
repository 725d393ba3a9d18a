package nullcheck

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"
	"github.com/hashicorp/terraform-plugin-framework/types/basetypes"

	"example.test/current/base"
)

// An heirloom can only be imported, so no create is ever planned.
type heirloom struct{ base.Resource }

func (*heirloom) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{
		"name": schema.StringAttribute{Required: true},
	}
}

func (r *heirloom) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	resp.Diagnostics.AddError("Import it", "")
}

func (r *heirloom) ModifyPlan(ctx context.Context, req resource.ModifyPlanRequest, resp *resource.ModifyPlanResponse) {
	var state struct {
		Name types.String `tfsdk:"name"`
	}
	resp.Diagnostics.Append(req.State.Get(ctx, &state)...)
}

type atlas struct{ base.Resource }

type atlasScale struct {
	Unit types.String `tfsdk:"unit"`
}

type atlasModel struct {
	Scale  *atlasScale `tfsdk:"scale"`
	Sheets []struct {
		Scale *atlasScale `tfsdk:"scale"`
	} `tfsdk:"sheets"`
}

var scale = schema.SingleNestedAttribute{Optional: true, Attributes: map[string]schema.Attribute{"unit": schema.StringAttribute{Required: true}}}

func (*atlas) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{
		"scale":  scale,
		"sheets": schema.ListNestedAttribute{Required: true, NestedObject: schema.NestedAttributeObject{Attributes: map[string]schema.Attribute{"scale": scale}}},
	}
}

func (r *atlas) Update(ctx context.Context, req resource.UpdateRequest, resp *resource.UpdateResponse) {
	var plan, state atlasModel
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
	resp.Diagnostics.Append(req.State.Get(ctx, &state)...)
	if plan.Scale != nil {
		r.Client.Attach(plan.Scale.Unit.ValueString(), state.Scale.Unit.ValueString()) // want `error: .*"scale" is null in the prior state when an update adds it`
	}
	for _, sheet := range plan.Sheets {
		r.Client.Delete(sheet.Scale.Unit.ValueString()) // want `warning: .*"sheets.scale" is null in Update when it is left out`
	}
}

type journey struct{ base.Resource }

func (*journey) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{
		"means": schema.StringAttribute{Required: true},
		"map":   scale,
	}
}

// Only a wrong configuration goes by road without a map.
func (r *journey) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var plan struct {
		Means types.String `tfsdk:"means"`
		Map   types.Object `tfsdk:"map"`
	}
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
	switch plan.Means.ValueString() {
	case "car", "coach":
		resp.Diagnostics.Append(plan.Map.As(ctx, new(atlasScale), basetypes.ObjectAsOptions{})...) // audit
	case "train":
	default:
		resp.Diagnostics.AddError("No such means", "")
	}
}

func (r *journey) ModifyPlan(ctx context.Context, req resource.ModifyPlanRequest, resp *resource.ModifyPlanResponse) {
	var chart *atlasScale
	resp.Diagnostics.Append(req.Config.GetAttribute(ctx, path.Root("map"), &chart)...) // want `warning: .*"map" is unknown in planning`
}
