package updateignored

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/api"
	"example.test/current/base"
)

type kiln struct{ base.Resource }

type kilnModel struct {
	Name types.String `tfsdk:"name"`
	Site types.String `tfsdk:"site"`
	Fuel types.String `tfsdk:"fuel"`
}

func (*kiln) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{
		"name": schema.StringAttribute{Required: true},
		"site": schema.StringAttribute{Required: true},                 // want `error: .*"site" changes in place .* or add RequiresReplace \(`
		"fuel": schema.StringAttribute{Optional: true, Computed: true}, // want `warning: .*"fuel" changes in place .* or add RequiresReplaceIfConfigured`
	}
}

func (r *kiln) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var plan kilnModel
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
	r.Client.Create(api.Widget{Name: plan.Name.ValueString(), Slug: plan.Site.ValueString(), Note: plan.Fuel.ValueString()})
}

func (r *kiln) Read(ctx context.Context, req resource.ReadRequest, resp *resource.ReadResponse) {
	w, _ := r.Client.Get("")
	resp.Diagnostics.Append(resp.State.Set(ctx, kilnModel{types.StringValue(w.Name), types.StringValue(w.Slug), types.StringValue(w.Note)})...)
}

func (r *kiln) Update(ctx context.Context, req resource.UpdateRequest, resp *resource.UpdateResponse) {
	var plan kilnModel
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
	r.Client.Update(api.Widget{Name: plan.Name.ValueString()})
}
