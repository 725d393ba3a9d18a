package updateignored

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/planmodifier"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/stringplanmodifier"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/api"
	"example.test/current/base"
)

type stamp struct{ base.Resource }

type stampModel struct {
	Name  types.String `tfsdk:"name"`
	Image types.String `tfsdk:"image"`
	Note  types.String `tfsdk:"note"`
}

func (*stamp) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	fixed := schema.StringAttribute{Required: true, PlanModifiers: []planmodifier.String{stringplanmodifier.RequiresReplace()}}
	resp.Schema.Attributes = map[string]schema.Attribute{
		"name":  fixed,
		"image": fixed,
		"note":  schema.StringAttribute{Optional: true}, // want `warning: .*"note" changes in place, but Update always fails`
	}
}

func (r *stamp) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var plan stampModel
	req.Plan.Get(ctx, &plan)
	r.Client.Create(api.Widget{Name: plan.Name.ValueString(), Image: plan.Image.ValueString(), Note: plan.Note.ValueString()})
}

func (*stamp) Update(_ context.Context, _ resource.UpdateRequest, resp *resource.UpdateResponse) {
	resp.Diagnostics.AddError("a stamp cannot be changed", "")
}
