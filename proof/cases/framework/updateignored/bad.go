//go:build bad

package updateignored

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"

	"github.com/tfprovidervet/tfprovidervet/proof/api"
)

func (w *widget) Update(ctx context.Context, req resource.UpdateRequest, resp *resource.UpdateResponse) {
	var plan model
	if resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...); resp.Diagnostics.HasError() {
		return
	}
	request := api.Widget{ID: plan.ID.ValueString(), Name: plan.Name.ValueString()}
	if _, err := w.Client.Update(ctx, request); err != nil {
		resp.Diagnostics.AddError("Updating the widget", err.Error())
		return
	}
	resp.Diagnostics.Append(resp.State.Set(ctx, plan)...)
}
