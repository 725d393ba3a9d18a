package leftunknown

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/planmodifier"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/stringplanmodifier"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/base"
)

type berth struct{ base.Resource }

func (*berth) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{
		"guest": schema.StringAttribute{Required: true},
		"deck":  schema.StringAttribute{Optional: true, Computed: true, PlanModifiers: []planmodifier.String{stringplanmodifier.RequiresReplace()}},
	}
}

// An unknown deck replaces the berth, so Update never meets one.
func (r *berth) Update(ctx context.Context, req resource.UpdateRequest, resp *resource.UpdateResponse) {
	var plan struct {
		Guest types.String `tfsdk:"guest"`
		Deck  types.String `tfsdk:"deck"`
	}
	req.Plan.Get(ctx, &plan)
	r.Client.Attach("guest", plan.Guest.ValueString())
	resp.State.Set(ctx, plan)
}
