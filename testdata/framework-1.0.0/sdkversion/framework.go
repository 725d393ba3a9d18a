package sdkversion

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/framework-1.0.0/base"
)

type widget struct{ base.Resource }

type common struct {
	Name types.String `tfsdk:"name"`
}

type model struct {
	common            // want `error: .*Framework v1.0.0, a model such as sdkversion.model cannot embed a struct; upgrade to v1.11.0`
	Ports  types.List `tfsdk:"port"`
	Disks  types.List `tfsdk:"disk"`
}

func (*widget) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{"name": schema.StringAttribute{Required: true}}
	resp.Schema.Blocks = map[string]schema.Block{
		"port": schema.ListNestedBlock{}, // want `warning: .*"port" is empty rather than null`
		"disk": schema.ListNestedBlock{},
	}
}

func (r *widget) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var plan model
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
	if plan.Ports.IsNull() || len(plan.Disks.Elements()) == 0 {
		return
	}
	resp.Diagnostics.Append(resp.State.Set(ctx, plan)...)
}
