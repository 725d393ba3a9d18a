package nullcheck

import (
	"context"
	"strconv"

	"github.com/hashicorp/terraform-plugin-framework-validators/stringvalidator"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/planmodifier"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/stringplanmodifier"
	"github.com/hashicorp/terraform-plugin-framework/schema/validator"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/api"
	"example.test/current/base"
)

type volume struct{ base.Resource }

type volumeModel struct {
	Region types.String `tfsdk:"region"`
	Tier   types.String `tfsdk:"tier"`
	Copies types.Int64  `tfsdk:"copies"`
	Days   types.List   `tfsdk:"days"`
	Owner  *grant       `tfsdk:"owner"`
}

func (*volume) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	moved := []planmodifier.String{stringplanmodifier.RequiresReplaceIf(regionMoved, "", "")}
	resp.Schema.Attributes = map[string]schema.Attribute{
		"region": schema.StringAttribute{Required: true, PlanModifiers: moved},
		"tier":   schema.StringAttribute{Optional: true, Computed: true, Validators: []validator.String{stringvalidator.OneOf("hot", "cold")}},
		"copies": schema.Int64Attribute{Optional: true, Computed: true, Description: "Defaults to 2."},
		"days":   schema.ListAttribute{Optional: true, ElementType: types.StringType},
		"owner":  schema.SingleNestedAttribute{Optional: true, Attributes: map[string]schema.Attribute{"level": schema.StringAttribute{Optional: true}}},
	}
}

// The framework does not ask this of a create.
func regionMoved(ctx context.Context, req planmodifier.StringRequest, resp *stringplanmodifier.RequiresReplaceIfFuncResponse) {
	var prior volumeModel
	resp.Diagnostics.Append(req.State.Get(ctx, &prior)...)
	resp.RequiresReplace = prior.Region.ValueString() != ""
}

// With an unknown element, the decoding fails and leaves nothing to loop over.
func (*volume) ValidateConfig(ctx context.Context, req resource.ValidateConfigRequest, resp *resource.ValidateConfigResponse) {
	var config volumeModel
	resp.Diagnostics.Append(req.Config.Get(ctx, &config)...)
	var days []string
	config.Days.ElementsAs(ctx, &days, false)
	for _, day := range days {
		if _, err := strconv.Atoi(day); err != nil {
			resp.Diagnostics.AddError("days", err.Error())
		}
	}
}

func (r *volume) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var plan volumeModel
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
	r.Client.Create(api.Widget{Comment: plan.Tier.ValueStringPointer()})
	if copies := plan.Copies.ValueInt64Pointer(); copies != nil && *copies > 0 {
		r.Client.Update(api.Widget{Size: int(*copies)})
	}
}

func (r *volume) Update(ctx context.Context, req resource.UpdateRequest, resp *resource.UpdateResponse) {
	var plan, state volumeModel
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
	resp.Diagnostics.Append(req.State.Get(ctx, &state)...)
	r.Client.Update(api.Widget{Comment: plan.Tier.ValueStringPointer()}) // want `warning: .*"tier" is unknown in Update`
	if plan.Owner == nil && state.Owner == nil {
		return
	}
	if plan.Owner == nil && state.Owner != nil {
		r.Client.Delete("owner")
		return
	}
	r.Client.Attach("owner", plan.Owner.Level.ValueString())
}
