//go:build bad

package loststate

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"

	"github.com/tfprovidervet/tfprovidervet/proof/api"
	"github.com/tfprovidervet/tfprovidervet/proof/fwbase"
)

func (w *widget) Update(ctx context.Context, req resource.UpdateRequest, resp *resource.UpdateResponse) { // reported here
	var plan fwbase.Model
	if resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...); resp.Diagnostics.HasError() {
		return
	}
	if _, err := w.Client.Update(ctx, api.Widget{ID: plan.ID.ValueString(), Name: plan.Name.ValueString()}); err != nil {
		resp.Diagnostics.AddError("Updating the widget", err.Error())
		return
	}
}
