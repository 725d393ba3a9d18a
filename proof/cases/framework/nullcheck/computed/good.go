//go:build !bad

package computed

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/tfprovidervet/tfprovidervet/proof/api"
)

func (w *widget) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var plan model
	if resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...); resp.Diagnostics.HasError() {
		return
	}
	var members []string
	if !plan.Members.IsNull() && !plan.Members.IsUnknown() {
		resp.Diagnostics.Append(plan.Members.ElementsAs(ctx, &members, false)...)
	}
	if resp.Diagnostics.HasError() {
		return
	}
	made, err := w.Client.Create(ctx, api.Widget{Name: plan.Name.ValueString(), MemberIDs: members})
	if err != nil {
		resp.Diagnostics.AddError("Creating the widget", err.Error())
		return
	}
	plan.ID = types.StringValue(made.ID)
	plan.Flatten(made)
	resp.Diagnostics.Append(resp.State.Set(ctx, plan)...)
}
