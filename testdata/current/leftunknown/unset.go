package leftunknown

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/api"
	"example.test/current/base"
)

type ticket struct{ base.Resource }

type ticketModel struct {
	Seat   types.String `tfsdk:"seat"`
	Gate   types.String `tfsdk:"gate"`
	Holder types.String `tfsdk:"holder"`
}

func (*ticket) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{
		"seat":   schema.StringAttribute{Computed: true},
		"gate":   schema.StringAttribute{Computed: true},
		"holder": schema.StringAttribute{Optional: true, Computed: true},
	}
}

// The API may refuse the empty holder before anything is saved.
func (r *ticket) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var plan ticketModel
	req.Plan.Get(ctx, &plan)
	r.Client.Create(api.Widget{Comment: plan.Holder.ValueStringPointer()})
	resp.State.Set(ctx, plan) // want `error: .*"(seat|gate)" is unknown .*\(likewise "(seat|gate)"\)`
}
