//go:build bad

package copied

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/resource"

	"github.com/tfprovidervet/tfprovidervet/proof/fwbase"
)

func (w *widget) Delete(ctx context.Context, req resource.DeleteRequest, resp *resource.DeleteResponse) {
	var state fwbase.Model
	if resp.Diagnostics.Append(req.State.Get(ctx, &state)...); resp.Diagnostics.HasError() {
		return
	}
	w.remove(ctx, state.ID.ValueString(), resp.Diagnostics)
}

func (w *widget) remove(ctx context.Context, id string, diags diag.Diagnostics) {
	if err := w.Client.Delete(ctx, id); err != nil {
		diags.AddError("Deleting the widget", err.Error()) // reported here
	}
}
