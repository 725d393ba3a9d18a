package nullzero

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/api"
	"example.test/current/base"
)

type badge struct{ base.Resource }

type badgeFrame struct {
	Colour types.String `tfsdk:"colour"`
}

type badgeModel struct {
	Pins  []string     `tfsdk:"pins"`
	Name  types.String `tfsdk:"name"`
	Frame *badgeFrame  `tfsdk:"frame"`
}

func (*badge) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{
		"pins":  schema.ListAttribute{Required: true, ElementType: types.StringType},
		"name":  schema.StringAttribute{Optional: true},
		"frame": schema.SingleNestedAttribute{Optional: true, Attributes: map[string]schema.Attribute{"colour": schema.StringAttribute{Required: true}}},
	}
}

func (r *badge) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var plan badgeModel
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
	w, _ := r.Client.Create(api.Widget{Name: plan.Name.ValueString()})
	plan.Name = types.StringValue(w.Name)               // audit: the API is likely to refuse an empty name
	plan.Frame = &badgeFrame{types.StringValue(w.Note)} // want `warning: .*always gives "frame" a value`
	if plan.Pins = w.Tags; len(w.Tags) == 0 {
		plan.Pins = nil // audit: the API is likely to refuse a badge without pins
	}
	resp.Diagnostics.Append(resp.State.Set(ctx, plan)...)
}
