package absentblock

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"

	"example.test/current/api"
	"example.test/current/base"
)

type echoed struct{ base.Resource }

type echoedModel struct {
	Owner *grant `tfsdk:"owner"`
	Audit *grant `tfsdk:"audit"`
}

func (*echoed) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	block := schema.SingleNestedBlock{Attributes: map[string]schema.Attribute{"level": schema.StringAttribute{Optional: true}}}
	resp.Schema.Blocks = map[string]schema.Block{"owner": block, "audit": block}
}

func (r *echoed) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var plan echoedModel
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
	w, _ := r.Client.Create(api.Widget{})
	if w.Owner != nil && plan.Owner == nil {
		plan.Owner = new(grant)
	}
	if w.Comment != nil && plan.Audit == nil {
		plan.Audit = new(grant) // want `warning: .*fills in the block "audit"`
	}
	resp.Diagnostics.Append(resp.State.Set(ctx, plan)...)
}
