package listorder

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/attr"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/base"
)

type rack struct{ base.Resource }

type rackModel struct {
	ID     types.String   `tfsdk:"id"`
	Titles types.List     `tfsdk:"titles"`
	Spines []types.String `tfsdk:"spines"`
	Covers []types.String `tfsdk:"covers"`
}

func (*rack) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	list := schema.ListAttribute{Required: true, ElementType: types.StringType}
	resp.Schema.Attributes = map[string]schema.Attribute{
		"id": schema.StringAttribute{Computed: true}, "spines": list, "covers": list,
		"titles": schema.ListAttribute{Optional: true, Computed: true, ElementType: types.StringType},
	}
}

// What the state had keeps its place, and only what is new comes in the map's order.
func (r *rack) Read(ctx context.Context, req resource.ReadRequest, resp *resource.ReadResponse) {
	var prior, state rackModel
	resp.Diagnostics.Append(req.State.Get(ctx, &prior)...)
	w, _ := r.Client.Get(prior.ID.ValueString())
	var had []string
	prior.Titles.ElementsAs(ctx, &had, false)
	titles := []attr.Value{}
	for _, key := range had {
		if title, ok := w.Labels[key]; ok {
			titles = append(titles, types.StringValue(title))
			state.Spines = append(state.Spines, types.StringValue(title))
			delete(w.Labels, key)
		}
	}
	state.Covers = []types.String{types.StringValue("plain")}
	for _, title := range w.Labels {
		titles = append(titles, types.StringValue(title))
		state.Spines = append(state.Spines, types.StringValue(title))
		state.Covers = append(state.Covers, types.StringValue(title)) // want `error: .*"covers" is filled by ranging`
	}
	state.Titles = types.ListValueMust(types.StringType, titles)
	resp.Diagnostics.Append(resp.State.Set(ctx, state)...)
}

// Create has no order to keep, as it takes no configured titles.
func (r *rack) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var plan rackModel
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
	if !plan.Titles.IsUnknown() {
		resp.Diagnostics.AddError("titles can only be changed later", "")
		return
	}
	w, _ := r.Client.Get("")
	var titles []attr.Value
	for _, title := range w.Labels {
		titles = append(titles, types.StringValue(title))
	}
	plan.Titles = types.ListValueMust(types.StringType, titles)
	resp.Diagnostics.Append(resp.State.Set(ctx, plan)...)
}
