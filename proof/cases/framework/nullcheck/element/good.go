//go:build !bad

package element

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/types"
)

func (*widget) ModifyPlan(ctx context.Context, req resource.ModifyPlanRequest, resp *resource.ModifyPlanResponse) {
	var members types.Set
	resp.Diagnostics.Append(req.Config.GetAttribute(ctx, path.Root("members"), &members)...)
	if members.IsNull() || members.IsUnknown() {
		return
	}
	var ids []types.String
	resp.Diagnostics.Append(members.ElementsAs(ctx, &ids, false)...)
	if len(ids) > 10 {
		resp.Diagnostics.AddWarning("Many members", "A group is easier to manage.")
	}
}
