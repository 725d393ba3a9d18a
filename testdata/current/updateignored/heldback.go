package updateignored

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/api"
	"example.test/current/base"
)

type poster struct{ base.Resource }

type posterModel struct {
	Title types.String `tfsdk:"title"`
	Image types.String `tfsdk:"image"`
}

func (*poster) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{
		"title": schema.StringAttribute{Required: true},
		"image": schema.StringAttribute{Required: true},
	}
}

func (r *poster) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var plan posterModel
	req.Plan.Get(ctx, &plan)
	r.Client.Create(api.Widget{Name: plan.Title.ValueString(), Image: plan.Image.ValueString()})
}

func (r *poster) Update(ctx context.Context, req resource.UpdateRequest, resp *resource.UpdateResponse) {
	var plan, state posterModel
	req.Plan.Get(ctx, &plan)
	req.State.Get(ctx, &state)
	w := api.Widget{Name: plan.Title.ValueString()}
	w.Image = plan.Image.ValueString() // want `warning: .*Update sends "image" only when another attribute has changed too`
	if !plan.Title.Equal(state.Title) {
		r.Client.Update(w)
	}
}
