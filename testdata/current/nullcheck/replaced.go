package nullcheck

import (
	"context"
	"log"

	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/base"
)

// replaced never gets to Update when its disk is added or removed.
type replaced struct{ base.Resource }

type replacedModel struct {
	Disk *struct {
		Label types.String `tfsdk:"label"`
	} `tfsdk:"disk"`
}

func (*replaced) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{
		"disk": schema.SingleNestedAttribute{Optional: true, Attributes: map[string]schema.Attribute{"label": schema.StringAttribute{Optional: true}}},
	}
}

func (*replaced) ModifyPlan(ctx context.Context, req resource.ModifyPlanRequest, resp *resource.ModifyPlanResponse) {
	var planned, prior types.Object
	req.Plan.GetAttribute(ctx, path.Root("disk"), &planned)
	req.State.GetAttribute(ctx, path.Root("disk"), &prior)
	if planned.IsNull() != prior.IsNull() {
		resp.RequiresReplace = append(resp.RequiresReplace, path.Root("disk"))
	}
}

func (*replaced) Update(ctx context.Context, req resource.UpdateRequest, _ *resource.UpdateResponse) {
	var plan, state replacedModel
	req.Plan.Get(ctx, &plan)
	req.State.Get(ctx, &state)
	if state.Disk != nil {
		log.Print(plan.Disk.Label)
	} else if plan.Disk != nil {
		log.Print(state.Disk.Label)
	}
}
