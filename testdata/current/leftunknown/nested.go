package leftunknown

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/base"
)

type tunnel struct{ base.Resource }

func (*tunnel) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{
		"proxy": schema.SingleNestedAttribute{Required: true, Attributes: map[string]schema.Attribute{"host": schema.StringAttribute{Optional: true, Computed: true}}},
	}
}

func (r *tunnel) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var plan struct {
		Proxy types.Object `tfsdk:"proxy"`
	}
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
	resp.Diagnostics.Append(resp.State.Set(ctx, plan)...) // want `warning: .*"proxy.host" is unknown`
}
