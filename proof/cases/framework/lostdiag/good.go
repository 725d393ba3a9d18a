//go:build !bad

package lostdiag

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"

	"github.com/tfprovidervet/tfprovidervet/proof/fwbase"
)

func (w *widget) Delete(ctx context.Context, req resource.DeleteRequest, resp *resource.DeleteResponse) {
	var state fwbase.Model
	if resp.Diagnostics.Append(req.State.Get(ctx, &state)...); resp.Diagnostics.HasError() {
		return
	}
	if err := w.Client.Delete(ctx, state.ID.ValueString()); err != nil {
		resp.Diagnostics.AddError("Deleting the widget", err.Error())
	}
}
