package unknownconfig

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/base"
)

type ferry struct{ base.Resource }

func (*ferry) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	optional := schema.StringAttribute{Optional: true}
	resp.Schema.Attributes = map[string]schema.Attribute{"route": optional, "deck": optional, "ramp": optional}
}

// The route was asked about for the first check. The second may be meant to hold for every route.
func (*ferry) ValidateConfig(ctx context.Context, req resource.ValidateConfigRequest, resp *resource.ValidateConfigResponse) {
	var config struct {
		Route types.String `tfsdk:"route"`
		Deck  types.String `tfsdk:"deck"`
		Ramp  types.String `tfsdk:"ramp"`
	}
	resp.Diagnostics.Append(req.Config.Get(ctx, &config)...)
	if config.Deck.IsUnknown() || config.Ramp.IsUnknown() {
		return
	}
	if config.Route.ValueString() == "river" {
		if config.Ramp.IsNull() {
			resp.Diagnostics.AddError("a river ferry needs a ramp", "")
		}
	} else if !config.Deck.IsNull() && !config.Ramp.IsNull() {
		resp.Diagnostics.AddError("choose a deck or a ramp", "") // want `warning: .*"route" is unknown in validation`
	}
}
