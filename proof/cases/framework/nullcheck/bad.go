//go:build bad

package nullcheck

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"

	"github.com/tfprovidervet/tfprovidervet/proof/fwbase"
)

func (*widget) ModifyPlan(ctx context.Context, req resource.ModifyPlanRequest, resp *resource.ModifyPlanResponse) {
	var plan fwbase.Model
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...) // reported here
	if plan.Name.ValueString() == "default" {
		resp.Diagnostics.AddWarning("Reserved name", "This widget hides the built-in one.")
	}
}
