package replacement

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/planmodifier"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/stringplanmodifier"

	"example.test/current/api"
	"example.test/current/base"
)

type widget struct{ base.Resource }

func (*widget) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	with := func(modifiers ...planmodifier.String) schema.Attribute {
		return schema.StringAttribute{Optional: true, Computed: true, PlanModifiers: modifiers}
	}
	resp.Schema.Attributes = map[string]schema.Attribute{
		"name":       schema.StringAttribute{Required: true},
		"zone":       with(stringplanmodifier.RequiresReplace()), // want `error: .*"zone" requires replacement .* so any change replaces the resource \(likewise "zone_group"\)`
		"zone_group": with(stringplanmodifier.RequiresReplace()),
		"region":     with(stringplanmodifier.RequiresReplace(), stringplanmodifier.UseStateForUnknown()),
		"tier":       with(stringplanmodifier.RequiresReplaceIfConfigured()),
	}
}

func (r *widget) Update(ctx context.Context, req resource.UpdateRequest, resp *resource.UpdateResponse) {
	r.Client.Update(api.Widget{})
}
