//go:build !bad

package nullcheck

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"

	"github.com/tfprovidervet/tfprovidervet/proof/fwbase"
)

func (*widget) ModifyPlan(ctx context.Context, req resource.ModifyPlanRequest, resp *resource.ModifyPlanResponse) {
	if req.Plan.Raw.IsNull() {
		return
	}
	var plan fwbase.Model
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
	if plan.Name.ValueString() == "default" {
		resp.Diagnostics.AddWarning("Reserved name", "This widget hides the built-in one.")
	}
}
