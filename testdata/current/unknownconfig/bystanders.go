package unknownconfig

import (
	"context"
	"os"

	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/base"
)

type sensor struct{ base.Resource }

func (*sensor) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{}
	for _, name := range []string{"mode", "file", "digest", "gain", "pitch", "tone", "hum", "hiss", "echo", "drift", "lag", "peak", "floor"} {
		resp.Schema.Attributes[name] = schema.StringAttribute{Optional: true}
	}
}

func retired(ctx context.Context, req resource.ValidateConfigRequest, resp *resource.ValidateConfigResponse, name string) {
	var value types.String
	resp.Diagnostics.Append(req.Config.GetAttribute(ctx, path.Root(name), &value)...)
	if resp.Diagnostics.HasError() {
		return
	}
	if !value.IsNull() && !value.IsUnknown() {
		resp.Diagnostics.AddError("It is retired", name)
	}
}

// Each check lets an unknown pass on to the next, whose error is about another attribute.
func (r *sensor) ValidateConfig(ctx context.Context, req resource.ValidateConfigRequest, resp *resource.ValidateConfigResponse) {
	var mode types.String
	resp.Diagnostics.Append(req.Config.GetAttribute(ctx, path.Root("mode"), &mode)...)
	if mode.IsUnknown() {
		return
	}
	for _, name := range []string{"gain", "pitch", "tone", "hum", "hiss", "echo", "drift", "lag", "peak", "floor"} {
		if mode.ValueString() == "silent" {
			retired(ctx, req, resp, name)
		}
	}
}

// An unknown digest only costs the short cut.
func (r *sensor) ModifyPlan(ctx context.Context, req resource.ModifyPlanRequest, resp *resource.ModifyPlanResponse) {
	var file, digest types.String
	resp.Diagnostics.Append(req.Config.GetAttribute(ctx, path.Root("file"), &file)...)
	resp.Diagnostics.Append(req.Config.GetAttribute(ctx, path.Root("digest"), &digest)...)
	if digest.ValueString() != "" || file.IsUnknown() {
		return
	}
	if _, err := os.ReadFile(file.ValueString()); err != nil {
		resp.Diagnostics.AddError("Reading the file", err.Error())
	}
}
