package nullcheck

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/attr"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"
	"github.com/hashicorp/terraform-plugin-framework/types/basetypes"

	"example.test/current/api"
	"example.test/current/base"
)

type kiosk struct{ base.Resource }

type kioskModel struct {
	Motto types.String `tfsdk:"motto"`
	Sign  types.String `tfsdk:"sign"`
	Open  types.Bool   `tfsdk:"open"`
	Hours types.Object `tfsdk:"hours"`
	Wares types.List   `tfsdk:"wares"`
}

func (*kiosk) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{
		"motto": schema.StringAttribute{Optional: true, Computed: true},
		"sign":  schema.StringAttribute{Optional: true, Computed: true},
		"open":  schema.BoolAttribute{Optional: true, Computed: true},
		"hours": schema.ObjectAttribute{Optional: true, Computed: true, AttributeTypes: hourTypes},
		"wares": schema.ListAttribute{Optional: true, Computed: true, ElementType: types.StringType},
	}
}

var hourTypes = map[string]attr.Type{"from": types.StringType}

func (*kiosk) ModifyPlan(ctx context.Context, req resource.ModifyPlanRequest, resp *resource.ModifyPlanResponse) {
	resp.Plan.SetAttribute(ctx, path.Root("hours"), types.ObjectValueMust(hourTypes, map[string]attr.Value{"from": types.StringValue("nine")}))
}

func (r *kiosk) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var plan kioskModel
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
	var hours struct {
		From types.String `tfsdk:"from"`
	}
	if !plan.Hours.IsNull() {
		resp.Diagnostics.Append(plan.Hours.As(ctx, &hours, basetypes.ObjectAsOptions{})...) // ModifyPlan has made it known
	}
	var w api.Widget
	if !plan.Motto.IsNull() {
		motto := plan.Motto.ValueString() // audit
		w.Comment = &motto
	}
	if !plan.Sign.IsNull() {
		w.Note = plan.Sign.ValueString() // the request has "" either way
	}
	if diags := plan.Wares.ElementsAs(ctx, &w.Tags, false); diags.HasError() { // want `error: .*"wares" is unknown in Create`
		return
	}
	r.Client.Create(w)
	resp.State.Set(ctx, plan)
}

func (r *kiosk) Update(ctx context.Context, req resource.UpdateRequest, resp *resource.UpdateResponse) {
	var plan, state kioskModel
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
	resp.Diagnostics.Append(req.State.Get(ctx, &state)...)
	w, _ := r.Client.Get("")
	if plan.Motto.ValueString() != state.Motto.ValueString() {
		motto := plan.Motto.ValueString() // want `warning: .*"motto" is unknown in Update`
		w.Comment = &motto
	}
	if !plan.Open.IsUnknown() && !plan.Open.Equal(state.Open) {
		open := plan.Open.ValueBool()
		w.Public = &open
	}
	r.Client.Update(*w)
}
