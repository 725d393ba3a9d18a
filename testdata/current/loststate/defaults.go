package loststate

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/stringdefault"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/api"
	"example.test/current/base"
)

type lamp struct{ base.Resource }

type lampModel struct {
	Colour types.String `tfsdk:"colour"`
}

func (*lamp) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{
		"colour": schema.StringAttribute{Optional: true, Computed: true, Default: stringdefault.StaticString("white")},
	}
}

func (r *lamp) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var config lampModel
	req.Config.Get(ctx, &config) // want `error: .*Create reads the configuration and not the plan, so it saves null in place of the default of "colour"`
	resp.State.Set(ctx, config)
}

func (r *lamp) Update(ctx context.Context, req resource.UpdateRequest, resp *resource.UpdateResponse) {
	var config lampModel
	req.Config.Get(ctx, &config) // want `warning: .*does not send the default of "colour"`
	w, _ := r.Client.Update(api.Widget{Note: config.Colour.ValueString()})
	resp.State.Set(ctx, lampModel{Colour: types.StringValue(w.Note)})
}
