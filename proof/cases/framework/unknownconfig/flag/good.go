//go:build !bad

package flag

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
)

func (*widget) ValidateConfig(ctx context.Context, req resource.ValidateConfigRequest, resp *resource.ValidateConfigResponse) {
	var config model
	if resp.Diagnostics.Append(req.Config.Get(ctx, &config)...); resp.Diagnostics.HasError() {
		return
	}
	if !config.Public.IsUnknown() && !config.Public.ValueBool() && !config.Note.IsNull() {
		resp.Diagnostics.AddError("Private widget", "Only a public widget can have a note.")
	}
}
