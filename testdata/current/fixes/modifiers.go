package fixes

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

type listed struct{ base.Resource }

func (*listed) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	keep := []planmodifier.String{stringplanmodifier.UseStateForUnknown()}
	resp.Schema.Attributes = map[string]schema.Attribute{
		"grants": schema.ListNestedAttribute{Required: true, NestedObject: schema.NestedAttributeObject{Attributes: map[string]schema.Attribute{
			"id":    schema.StringAttribute{Computed: true, PlanModifiers: []planmodifier.String{stringplanmodifier.UseStateForUnknown()}},
			"user":  schema.StringAttribute{Computed: true, PlanModifiers: keep}, // left: the list may be shared
			"level": schema.StringAttribute{Required: true},
		}}},
	}
}

func (r *listed) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	resp.State.Raw = req.Plan.Raw
}

func (r *listed) Update(ctx context.Context, req resource.UpdateRequest, resp *resource.UpdateResponse) {
	var plan struct {
		Grants []struct {
			ID    types.String `tfsdk:"id"`
			User  types.String `tfsdk:"user"`
			Level types.String `tfsdk:"level"`
		} `tfsdk:"grants"`
	}
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
	w, _ := r.Client.Update(api.Widget{})
	for i := range plan.Grants {
		plan.Grants[i].ID, plan.Grants[i].User = types.StringValue(w.Grants[i].UserID), types.StringValue(w.Grants[i].UserID)
	}
	resp.Diagnostics.Append(resp.State.Set(ctx, plan)...)
}
