package leftunknown

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/attr"
	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/api"
	"example.test/current/base"
)

type crate struct{ base.Resource }

type crateModel struct {
	ID   types.String `tfsdk:"id"`
	Slug types.String `tfsdk:"slug"`
}

func (*crate) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{"id": schema.StringAttribute{Computed: true}, "slug": schema.StringAttribute{Computed: true}}
}

func checkParts(ctx context.Context, parts ...attr.Value) (diags diag.Diagnostics) {
	for _, part := range parts {
		if !types.StringType.Equal(part.Type(ctx)) {
			diags.AddError("wrong type", "")
		}
	}
	return diags
}

func checkCrate(ctx context.Context, w *api.Widget) (diags diag.Diagnostics) {
	text := types.StringValue
	parts := []attr.Value{text(w.ID), text(w.Name), text(w.Note), text(w.Slug), text(w.Image), text(w.MAC), text(w.Secret), text(w.Updated)}
	parts = append(parts, text("lid"), text("base"), text("side"), text("strap"))
	diags.Append(checkParts(ctx, parts...)...)
	return diags
}

// It leaves early only with an error among its diagnostics, however many those are.
func (m *crateModel) fill(ctx context.Context, w *api.Widget) (diags diag.Diagnostics) {
	if found := checkCrate(ctx, w); found.HasError() {
		return found
	}
	m.Slug = types.StringValue(w.Slug)
	if found := checkCrate(ctx, w); found.HasError() {
		diags.Append(found...)
		return diags
	}
	m.ID = types.StringValue(w.ID)
	return diags
}

func (r *crate) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var plan crateModel
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
	w, _ := r.Client.Create(api.Widget{})
	if diags := plan.fill(ctx, w); diags.HasError() {
		resp.Diagnostics.Append(diags...)
		return
	}
	resp.Diagnostics.Append(resp.State.Set(ctx, plan)...)
}
