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

type widget struct{ base.Resource }

type model struct {
	Name  types.String `tfsdk:"name"`
	Image types.String `tfsdk:"image"`
	Zone  types.String `tfsdk:"zone"`
}

func (*widget) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{
		"name":  schema.StringAttribute{Required: true},
		"image": schema.StringAttribute{Required: true}, // want `warning: .*"image" changes in place .* add RequiresReplace`
		"zone":  schema.StringAttribute{Required: true, PlanModifiers: []planmodifier.String{stringplanmodifier.RequiresReplace()}},
	}
}

func (r *widget) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var plan model
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
	r.Client.Create(api.Widget{Name: plan.Name.ValueString(), Image: plan.Image.ValueString(), Note: plan.Zone.ValueString()})
}

func (r *widget) Update(ctx context.Context, req resource.UpdateRequest, resp *resource.UpdateResponse) {
	var plan model
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
	r.Client.Update(api.Widget{Name: plan.Name.ValueString()})
	resp.Diagnostics.Append(resp.State.Set(ctx, plan)...)
}
