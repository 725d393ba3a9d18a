package nullcheck

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework-validators/stringvalidator"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/schema/validator"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/api"
	"example.test/current/base"
)

type kiln struct{ base.Resource }

type kilnFuel struct {
	Kind types.String `tfsdk:"kind"`
}

type kilnModel struct {
	Label  types.String `tfsdk:"label"`
	Fuel   *kilnFuel    `tfsdk:"fuel"`
	Backup *struct {
		Fuel *kilnFuel `tfsdk:"fuel"`
	} `tfsdk:"backup"`
}

func (*kiln) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{
		"label": schema.StringAttribute{Optional: true, Computed: true, Validators: []validator.String{stringvalidator.LengthAtLeast(1)}},
	}
	resp.Schema.Blocks = map[string]schema.Block{
		"fuel": schema.SingleNestedBlock{Attributes: map[string]schema.Attribute{"kind": schema.StringAttribute{Required: true}}},
		"backup": schema.SingleNestedBlock{Blocks: map[string]schema.Block{
			"fuel": schema.SingleNestedBlock{Attributes: map[string]schema.Attribute{"kind": schema.StringAttribute{Optional: true}}},
		}},
	}
}

func (r *kiln) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var plan kilnModel
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
	r.Client.Create(api.Widget{Name: plan.Fuel.Kind.ValueString()})
	r.Client.Attach("backup", plan.Backup.Fuel.Kind.ValueString()) // want `warning: .*"backup" is null in Create.*likewise "backup.fuel"`
}

func (r *kiln) Update(ctx context.Context, req resource.UpdateRequest, resp *resource.UpdateResponse) {
	var plan kilnModel
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
	r.Client.Update(api.Widget{Name: plan.Fuel.Kind.ValueString(), Comment: plan.Label.ValueStringPointer()})
}
