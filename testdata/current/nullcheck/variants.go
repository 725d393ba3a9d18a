package nullcheck

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"
	"github.com/hashicorp/terraform-plugin-framework/types/basetypes"

	"example.test/current/base"
)

// The carrier says which of the objects a parcel needs.
type parcel struct{ base.Resource }

type parcelModel struct {
	Carrier types.String `tfsdk:"carrier"`
	Road    types.Object `tfsdk:"road"`
	Rail    types.Object `tfsdk:"rail"`
	Air     *grant       `tfsdk:"air"`
	Sea     *voyage      `tfsdk:"sea"`
	Sender  *grant       `tfsdk:"sender"`
	Agent   *grant       `tfsdk:"agent"`
}

type voyage struct {
	Port *grant `tfsdk:"port"`
}

func (*parcel) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	leg := schema.SingleNestedAttribute{Optional: true, Attributes: map[string]schema.Attribute{"level": schema.StringAttribute{Optional: true}}}
	resp.Schema.Attributes = map[string]schema.Attribute{
		"carrier": schema.StringAttribute{Required: true},
		"sea":     schema.SingleNestedAttribute{Optional: true, Attributes: map[string]schema.Attribute{"port": leg}},
		"road":    leg, "rail": leg, "air": leg, "sender": leg, "agent": leg,
	}
}

func (r *parcel) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var plan parcelModel
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
	var leg grant
	switch plan.Carrier.ValueString() {
	case "road":
		resp.Diagnostics.Append(plan.Road.As(ctx, &leg, basetypes.ObjectAsOptions{})...)
	case "rail":
		resp.Diagnostics.Append(plan.Rail.As(ctx, &leg, basetypes.ObjectAsOptions{})...)
	case "air":
		leg = *plan.Air // want `warning: .*"air" is null in Create`
	case "sea":
		if plan.Sea != nil {
			leg = *plan.Sea.Port // want `warning: .*"sea.port" is null in Create`
		}
	}
	if plan.Sender == nil {
		r.Client.Attach("agent", plan.Agent.Level.ValueString()) // want `warning: .*"agent" is null in Create`
	}
	resp.Diagnostics.Append(plan.Rail.As(ctx, &leg, basetypes.ObjectAsOptions{})...) // want `warning: .*"rail" is null in Create`
}

type routedParcel struct{ parcel }

var routes = map[string]func(context.Context, parcelModel, *grant) diag.Diagnostics{
	"road": func(ctx context.Context, plan parcelModel, leg *grant) diag.Diagnostics {
		return plan.Road.As(ctx, leg, basetypes.ObjectAsOptions{})
	},
	"rail": func(ctx context.Context, plan parcelModel, leg *grant) diag.Diagnostics {
		return plan.Rail.As(ctx, leg, basetypes.ObjectAsOptions{})
	},
}

func (r *routedParcel) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var plan parcelModel
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
	route, ok := routes[plan.Carrier.ValueString()]
	if !ok {
		resp.Diagnostics.AddError("no such carrier", "")
		return
	}
	resp.Diagnostics.Append(route(ctx, plan, new(grant))...)
	r.Client.Attach("sender", plan.Sender.Level.ValueString()) // want `warning: .*"sender" is null in Create`
}
