package modelmismatch

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/base"
)

// Each callback changes its own copy of the plan before it decodes that.
type kiln struct{ base.Resource }

type kilnFiring struct {
	Peak types.Int64 `tfsdk:"peak"`
}

type kilnModel struct {
	Name   types.String `tfsdk:"name"`
	Firing *kilnFiring  `tfsdk:"firing"`
}

func (*kiln) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{
		"name":   schema.StringAttribute{Required: true},
		"firing": schema.SingleNestedAttribute{Computed: true, Attributes: map[string]schema.Attribute{"peak": schema.Int64Attribute{Computed: true}}},
	}
}

func (*kiln) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var firing types.Object
	req.Plan.GetAttribute(ctx, path.Root("firing"), &firing)
	if firing.IsUnknown() {
		req.Plan.SetAttribute(ctx, path.Root("firing"), kilnFiring{})
	}
	var plan kilnModel
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
}

func (*kiln) Update(ctx context.Context, req resource.UpdateRequest, resp *resource.UpdateResponse) {
	var prior kilnModel
	resp.Diagnostics.Append(req.State.Get(ctx, &prior)...)
	req.Plan.Set(ctx, prior)
	var firing kilnFiring
	resp.Diagnostics.Append(req.Plan.GetAttribute(ctx, path.Root("firing"), &firing)...)
}

// A change to another attribute is no help.
type coldKiln struct{ base.Resource }

func (*coldKiln) Schema(ctx context.Context, req resource.SchemaRequest, resp *resource.SchemaResponse) {
	new(kiln).Schema(ctx, req, resp)
}

func (*coldKiln) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	req.Plan.SetAttribute(ctx, path.Root("name"), "cold")
	var plan struct {
		Name   types.String `tfsdk:"name"`
		Firing *kilnFiring  `tfsdk:"firing"`
	}
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...) // want `error: .*"firing" is unknown in Create`
}
