package nullcheck

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/base"
)

// Nothing in the plan is unknown that the configuration alone decides.
type bridge struct{ base.Resource }

func (*bridge) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{
		"spans": schema.ListAttribute{Required: true, ElementType: types.StringType},
	}
}

func (r *bridge) ModifyPlan(ctx context.Context, req resource.ModifyPlanRequest, resp *resource.ModifyPlanResponse) {
	if req.Plan.Raw.IsNull() || !req.Config.Raw.IsFullyKnown() {
		return
	}
	var spans []types.String
	resp.Diagnostics.Append(req.Plan.GetAttribute(ctx, path.Root("spans"), &spans)...)
}
