package stalecomputed

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/planmodifier"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/stringplanmodifier"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/api"
	"example.test/current/base"
)

type pinned struct{ base.Resource }

type pinnedModel struct {
	ID        types.String `tfsdk:"id"`
	Name      types.String `tfsdk:"name"`
	UpdatedAt types.String `tfsdk:"updated_at"`
	Etag      types.String `tfsdk:"etag"`
	Revision  types.String `tfsdk:"revision"`
	Grants    []grantModel `tfsdk:"grants"`
	Founders  []grantModel `tfsdk:"founders"`
}

type grantModel struct {
	ID    types.String `tfsdk:"id"`
	Level types.String `tfsdk:"level"`
}

type unpin struct{ base.Described }

func (unpin) PlanModifyString(_ context.Context, _ planmodifier.StringRequest, resp *planmodifier.StringResponse) {
	resp.PlanValue = types.StringUnknown()
}

func (*pinned) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	keep := []planmodifier.String{stringplanmodifier.UseStateForUnknown()}
	resp.Schema.Attributes = map[string]schema.Attribute{
		"id":         schema.StringAttribute{Computed: true, PlanModifiers: keep},
		"name":       schema.StringAttribute{Required: true},
		"updated_at": schema.StringAttribute{Computed: true, PlanModifiers: keep}, // want `warning: .*UseStateForUnknown promises to keep "updated_at"`
		"etag":       schema.StringAttribute{Computed: true},
		"revision":   schema.StringAttribute{Computed: true, PlanModifiers: append(keep, unpin{})},
		"grants": schema.ListNestedAttribute{Optional: true, NestedObject: schema.NestedAttributeObject{Attributes: map[string]schema.Attribute{
			"id":    schema.StringAttribute{Computed: true, PlanModifiers: keep}, // want `error: .*plans null for "grants.id" in an element that is added`
			"level": schema.StringAttribute{Required: true},
		}}},
		// To add a founder replaces the resource.
		"founders": schema.ListNestedAttribute{Optional: true, NestedObject: schema.NestedAttributeObject{Attributes: map[string]schema.Attribute{
			"id":    schema.StringAttribute{Computed: true, PlanModifiers: keep},
			"level": schema.StringAttribute{Required: true, PlanModifiers: []planmodifier.String{stringplanmodifier.RequiresReplace()}},
		}}},
	}
}

func (r *pinned) Update(ctx context.Context, req resource.UpdateRequest, resp *resource.UpdateResponse) {
	var plan pinnedModel
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
	w, _ := r.Client.Update(api.Widget{})
	plan.ID, plan.UpdatedAt = types.StringValue(w.ID), types.StringValue(w.Updated)
	plan.Etag, plan.Revision = types.StringValue(w.Note), types.StringValue(w.Note)
	for i := range plan.Grants {
		plan.Grants[i].ID = types.StringValue(w.Grants[i].UserID)
	}
	for i := range plan.Founders {
		plan.Founders[i].ID = types.StringValue(w.Grants[i].UserID)
	}
	resp.Diagnostics.Append(resp.State.Set(ctx, plan)...)
}
