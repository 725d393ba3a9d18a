//go:build !bad

package create

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/tfprovidervet/tfprovidervet/proof/api"
	"github.com/tfprovidervet/tfprovidervet/proof/fwbase"
)

func (w *widget) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var plan fwbase.Model
	if resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...); resp.Diagnostics.HasError() {
		return
	}
	made, err := w.Client.Create(ctx, api.Widget{Name: plan.Name.ValueString()})
	if err != nil {
		resp.Diagnostics.AddError("Creating the widget", err.Error())
		return
	}
	plan.ID = types.StringValue(made.ID)
	resp.Diagnostics.Append(resp.State.Set(ctx, plan)...)
}
