package unknownkey

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/base"
)

type roomy struct{ base.Resource }

type bare struct{ base.Resource }

func (*roomy) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{"quota": schema.StringAttribute{Optional: true}, "district": schema.StringAttribute{Optional: true}}
}

func (*bare) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{"quotas": schema.StringAttribute{Optional: true}}
}

func (*roomy) Read(ctx context.Context, req resource.ReadRequest, resp *resource.ReadResponse) {
	probe(ctx, req, resp)
}

func (*bare) Read(ctx context.Context, req resource.ReadRequest, resp *resource.ReadResponse) {
	probe(ctx, req, resp)
}

func probe(ctx context.Context, req resource.ReadRequest, resp *resource.ReadResponse) {
	var value types.String
	if _, declared := req.State.Schema.GetAttributes()["district"]; declared {
		resp.Diagnostics.Append(req.State.GetAttribute(ctx, path.Root("district"), &value)...)
	}
	if req.State.GetAttribute(ctx, path.Root("quota"), &value).HasError() {
		return
	}
}
