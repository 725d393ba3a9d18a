package secretcopy

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/base"
)

type token struct{ base.Resource }

func NewToken() resource.Resource { return new(token) }

func (*token) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{
		"secret": schema.StringAttribute{Required: true, Sensitive: true},
		"id":     schema.StringAttribute{Computed: true},
	}
}

func (*token) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var plan struct {
		Secret types.String `tfsdk:"secret"`
		ID     types.String `tfsdk:"id"`
	}
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
	plan.ID = plan.Secret // want `warning: .* "id" gets the value of the sensitive "secret"`
	resp.Diagnostics.Append(resp.State.Set(ctx, &plan)...)
}
