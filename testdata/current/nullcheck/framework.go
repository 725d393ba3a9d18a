package nullcheck

import (
	"context"
	"time"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/planmodifier"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/api"
	"example.test/current/base"
)

type widget struct{ base.Resource }

type grant struct {
	Level types.String `tfsdk:"level"`
}

type model struct {
	Tags    types.List   `tfsdk:"tags"`
	Zones   types.List   `tfsdk:"zones"`
	Period  types.String `tfsdk:"period"`
	Tier    types.String `tfsdk:"tier"`
	Public  types.Bool   `tfsdk:"public"`
	Comment types.String `tfsdk:"comment"`
	Owner   *grant       `tfsdk:"owner"`
	Backup  *grant       `tfsdk:"backup"`
}

type dropEmpty struct{ base.Described }

func (dropEmpty) PlanModifyString(_ context.Context, req planmodifier.StringRequest, resp *planmodifier.StringResponse) {
	if req.ConfigValue.ValueString() == "" {
		resp.PlanValue = types.StringNull() // want `warning: .*tests whether the configured value is empty`
	}
}

func (*widget) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	level := map[string]schema.Attribute{"level": schema.StringAttribute{Optional: true}}
	resp.Schema.Attributes = map[string]schema.Attribute{
		"tags":    schema.ListAttribute{Optional: true, ElementType: types.StringType},
		"zones":   schema.ListAttribute{Optional: true, ElementType: types.StringType},
		"period":  schema.StringAttribute{Required: true},
		"tier":    schema.StringAttribute{Required: true, PlanModifiers: []planmodifier.String{dropEmpty{}}},
		"public":  schema.BoolAttribute{Optional: true, Computed: true, Description: "Defaults to true."},
		"comment": schema.StringAttribute{Optional: true, Computed: true},
	}
	resp.Schema.Blocks = map[string]schema.Block{"owner": schema.SingleNestedBlock{Attributes: level}, "backup": schema.SingleNestedBlock{Attributes: level}}
}

var tiers = map[string]int{"small": 1, "large": 2}

func (r *widget) ValidateConfig(ctx context.Context, req resource.ValidateConfigRequest, resp *resource.ValidateConfigResponse) {
	var config model
	resp.Diagnostics.Append(req.Config.Get(ctx, &config)...)
	var tags, zones []types.String
	config.Tags.ElementsAs(ctx, &tags, false) // nobody hears of a failure
	if base.Present(config.Zones) {
		resp.Diagnostics.Append(config.Zones.ElementsAs(ctx, &zones, false)...)
		resp.Diagnostics.Append(config.Tags.ElementsAs(ctx, &tags, false)...) // want `error: .*"tags" is unknown in validation .* decoding it into`
	}
	if _, err := time.ParseDuration(config.Period.ValueString()); err != nil { // want `error: .*time.ParseDuration then fails`
		resp.Diagnostics.AddError("period", err.Error())
		return
	}
	if _, ok := tiers[config.Tier.ValueString()]; !ok { // want `error: .*"tier" is unknown .* the lookup in a map then fails`
		resp.Diagnostics.AddError("tier", "")
	}
}

func (r *widget) ModifyPlan(ctx context.Context, req resource.ModifyPlanRequest, resp *resource.ModifyPlanResponse) {
	var plan, state model
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...) // want `error: .*the plan is null when a destroy is planned.*test Raw.IsNull first`
	if !req.State.Raw.IsNull() {
		resp.Diagnostics.Append(req.State.Get(ctx, &state)...)
	}
}

func (r *widget) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var plan model
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
	var tags []string
	resp.Diagnostics.Append(plan.Tags.ElementsAs(ctx, &tags, false)...)
	request := api.Widget{Tags: tags}
	request.Public = plan.Public.ValueBoolPointer() // want `warning: .*"public" is unknown in Create when it is left out`
	if !plan.Comment.IsUnknown() {
		request.Comment = plan.Comment.ValueStringPointer()
	}
	request.Note = plan.Owner.Level.ValueString() // want `warning: .*"owner" is null in Create when it is left out, and following its nil pointer panics`
	if plan.Backup != nil {
		request.Name = plan.Backup.Level.ValueString()
	}
	r.Client.Create(request)
}
