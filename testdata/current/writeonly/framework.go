package writeonly

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/base"
)

type widget struct{ base.Resource }

type model struct {
	Password types.String `tfsdk:"password"`
	Token    types.String `tfsdk:"token"`
}

func (*widget) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	secret := schema.StringAttribute{Required: true, WriteOnly: true}
	resp.Schema.Attributes = map[string]schema.Attribute{"password": secret, "token": secret}
}

func (r *widget) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var plan model
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
	var config model
	resp.Diagnostics.Append(req.Config.Get(ctx, &config)...)
	r.Client.Attach(plan.Password.ValueString(), config.Token.ValueString()) // want `error: .*"password" is always empty in the plan`
}
