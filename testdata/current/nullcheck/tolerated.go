package nullcheck

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"
	"github.com/hashicorp/terraform-plugin-go/tftypes"

	"example.test/current/api"
	"example.test/current/base"
)

type tolerant struct{ base.Resource }

type tolerantModel struct {
	Tags   types.List   `tfsdk:"tags"`
	Zones  types.List   `tfsdk:"zones"`
	Hosts  types.List   `tfsdk:"hosts"`
	Public types.Bool   `tfsdk:"public"`
	Shared types.String `tfsdk:"shared"`
}

func (*tolerant) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	list, flag := schema.ListAttribute{Optional: true, ElementType: types.StringType}, schema.BoolAttribute{Optional: true, Computed: true}
	resp.Schema.Attributes = map[string]schema.Attribute{"tags": list, "zones": list, "hosts": list, "public": flag, "shared": schema.StringAttribute{Optional: true, Computed: true}}
}

func texts(ctx context.Context, list types.List) (values []types.String, diags diag.Diagnostics) {
	diags.Append(list.ElementsAs(ctx, &values, false)...)
	return values, diags
}

func (*tolerant) ValidateConfig(ctx context.Context, req resource.ValidateConfigRequest, resp *resource.ValidateConfigResponse) {
	var config tolerantModel
	resp.Diagnostics.Append(req.Config.Get(ctx, &config)...)
	if _, diags := texts(ctx, config.Tags); diags.HasError() {
		return // the check is skipped
	}
	var zones, hosts []types.String
	if config.Zones.ElementsAs(ctx, &zones, false).HasError() { // want `error: .*"zones" is unknown in validation`
		resp.Diagnostics.AddError("zones", "")
		return
	}
	if diags := config.Hosts.ElementsAs(ctx, &hosts, false); diags.HasError() { // want `error: .*"hosts" is unknown in validation`
		resp.Diagnostics.Append(diags...)
	}
}

func (*tolerant) ModifyPlan(ctx context.Context, req resource.ModifyPlanRequest, resp *resource.ModifyPlanResponse) {
	settled := true
	tftypes.Walk(req.Plan.Raw, func(_ *tftypes.AttributePath, v tftypes.Value) (bool, error) {
		settled = settled && v.IsKnown()
		return settled, nil
	})
	if !settled || req.Plan.Raw.IsNull() {
		return
	}
	var tags []string
	resp.Diagnostics.Append(req.Plan.GetAttribute(ctx, path.Root("tags"), &tags)...)
}

func (r *tolerant) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var plan tolerantModel
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
	r.Client.Create(api.Widget{Public: plan.Public.ValueBoolPointer()}) // false may be as good as nothing
	if !plan.Shared.IsNull() {
		r.Client.Update(api.Widget{Comment: plan.Shared.ValueStringPointer()}) // audit
	}
}

type twin struct{ base.Resource }

func (*twin) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	level := map[string]schema.Attribute{"level": schema.StringAttribute{Optional: true}}
	resp.Schema.Attributes = map[string]schema.Attribute{"owner": schema.SingleNestedAttribute{Optional: true, Computed: true, Attributes: level}}
}

// What is known in the plan was configured.
func (*twin) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var planned types.Object
	resp.Diagnostics.Append(req.Plan.GetAttribute(ctx, path.Root("owner"), &planned)...)
	if base.Present(planned) {
		var configured grant
		resp.Diagnostics.Append(req.Config.GetAttribute(ctx, path.Root("owner"), &configured)...)
	}
}

type renamed struct{ base.Resource }

func (*renamed) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{"id": schema.StringAttribute{Computed: true}}
}

// A known id in the plan, like one in the state, shows that there is a state.
func (*renamed) ModifyPlan(ctx context.Context, req resource.ModifyPlanRequest, resp *resource.ModifyPlanResponse) {
	var planned, prior types.String
	var state struct {
		ID types.String `tfsdk:"id"`
	}
	resp.Diagnostics.Append(req.Plan.GetAttribute(ctx, path.Root("id"), &planned)...)
	resp.Diagnostics.Append(req.State.GetAttribute(ctx, path.Root("id"), &prior)...)
	if base.Present(planned) {
		resp.Diagnostics.Append(req.State.Get(ctx, &state)...)
	}
	if !prior.IsNull() {
		resp.Diagnostics.Append(req.State.Get(ctx, &state)...)
	}
}
