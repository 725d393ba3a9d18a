//go:build bad

package notfound

import (
	"context"
	"errors"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/tfprovidervet/tfprovidervet/proof/api"
	"github.com/tfprovidervet/tfprovidervet/proof/fwbase"
)

func (w *widget) Read(ctx context.Context, req resource.ReadRequest, resp *resource.ReadResponse) {
	var state fwbase.Model
	if resp.Diagnostics.Append(req.State.Get(ctx, &state)...); resp.Diagnostics.HasError() {
		return
	}
	found, err := w.Client.Get(ctx, state.ID.ValueString())
	if errors.Is(err, api.ErrNotFound) {
		resp.State.RemoveResource(ctx) // reported here
	}
	if err != nil {
		resp.Diagnostics.AddError("Looking the widget up", err.Error())
		return
	}
	state.Name = types.StringValue(found.Name)
	resp.Diagnostics.Append(resp.State.Set(ctx, state)...)
}
