package updateignored

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/stringdefault"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/api"
	"example.test/current/base"
)

type banner struct{ base.Resource }

type bannerModel struct {
	Name  types.String `tfsdk:"name"`
	Image types.String `tfsdk:"image"`
	Note  types.String `tfsdk:"note"`
	Slug  types.String `tfsdk:"slug"`
}

func (*banner) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{
		"name":  schema.StringAttribute{Required: true},
		"image": schema.StringAttribute{Optional: true, Computed: true, Default: stringdefault.StaticString("")},      // want `warning: .*"image" can be configured and Read sets it, but neither`
		"note":  schema.StringAttribute{Optional: true, Computed: true, Default: stringdefault.StaticString("plain")}, // audit
		"slug":  schema.StringAttribute{Optional: true, Computed: true},
	}
}

func (r *banner) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var plan bannerModel
	req.Plan.Get(ctx, &plan)
	r.Client.Create(api.Widget{Name: plan.Name.ValueString()})
}

func (r *banner) Read(ctx context.Context, req resource.ReadRequest, resp *resource.ReadResponse) {
	w, _ := r.Client.Get("")
	resp.State.Set(ctx, bannerModel{types.StringValue(w.Name), types.StringValue(w.Image), types.StringValue(w.Note), types.StringValue(w.Slug)})
}

func (r *banner) Update(ctx context.Context, req resource.UpdateRequest, resp *resource.UpdateResponse) {
	var plan bannerModel
	req.Plan.Get(ctx, &plan)
	r.Client.Update(api.Widget{Name: plan.Name.ValueString()})
}
