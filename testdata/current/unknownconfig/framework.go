package unknownconfig

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/schema/validator"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/base"
)

type widget struct{ base.Resource }

type model struct {
	Kind   types.String `tfsdk:"kind"`
	Zone   types.String `tfsdk:"zone"`
	Region types.String `tfsdk:"region"`
	Size   types.String `tfsdk:"size"`
}

type notBlank struct{ base.Described }

func (notBlank) ValidateString(_ context.Context, req validator.StringRequest, resp *validator.StringResponse) {
	if !req.ConfigValue.IsNull() && req.ConfigValue.ValueString() == "" {
		resp.Diagnostics.AddAttributeError(req.Path, "blank", "") // want `error: .*"size" is unknown in validation`
	}
}

func (*widget) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{
		"kind": schema.StringAttribute{Required: true}, "zone": schema.StringAttribute{Optional: true}, "region": schema.StringAttribute{Optional: true},
		"size": schema.StringAttribute{Optional: true, Validators: []validator.String{notBlank{}}},
	}
}

func (r *widget) ValidateConfig(ctx context.Context, req resource.ValidateConfigRequest, resp *resource.ValidateConfigResponse) {
	var config model
	resp.Diagnostics.Append(req.Config.Get(ctx, &config)...)
	if !base.Present(config.Zone) {
		resp.Diagnostics.AddError("zone is missing", "") // want `error: .*"zone" is unknown in validation`
	}
	if config.Region.IsNull() {
		resp.Diagnostics.AddError("region is missing", "")
	}
	if config.Kind.ValueString() != "disk" {
		resp.Diagnostics.AddError("wrong kind", "") // want `error: .*"kind" is unknown in validation`
	}
}
