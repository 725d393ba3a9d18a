package unknownconfig

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/base"
)

type screened struct{ base.Resource }

func (*screened) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	list := schema.ListAttribute{Optional: true, ElementType: types.StringType}
	resp.Schema.Attributes = map[string]schema.Attribute{"tags": list, "zones": list}
}

func (*screened) ValidateConfig(ctx context.Context, req resource.ValidateConfigRequest, resp *resource.ValidateConfigResponse) {
	var tags, zones []types.String
	if req.Config.GetAttribute(ctx, path.Root("tags"), &tags).HasError() {
		return
	}
	if len(tags) == 0 {
		resp.Diagnostics.AddError("no tags", "")
	}
	// This decoding is the fault, and it is nullcheck's.
	resp.Diagnostics.Append(req.Config.GetAttribute(ctx, path.Root("zones"), &zones)...)
	if len(zones) == 0 {
		resp.Diagnostics.AddError("no zones", "")
	}
}
