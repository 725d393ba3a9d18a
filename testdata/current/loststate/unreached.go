package loststate

import (
	"context"
	"net/url"

	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"
)

// A change to a write-only attribute plans nothing.
type sealed struct{ sound }

func (*sealed) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{"name": schema.StringAttribute{Required: true, WriteOnly: true}}
}

func (*sealed) Update(context.Context, resource.UpdateRequest, *resource.UpdateResponse) {}

type replacedInPlan struct{ sound }

func (*replacedInPlan) ModifyPlan(ctx context.Context, req resource.ModifyPlanRequest, resp *resource.ModifyPlanResponse) {
	var before, after types.String
	req.State.GetAttribute(ctx, path.Root("name"), &before)
	req.Plan.GetAttribute(ctx, path.Root("name"), &after)
	if !before.Equal(after) {
		resp.RequiresReplace.Append(path.Root("name"))
	}
}

func (*replacedInPlan) Update(context.Context, resource.UpdateRequest, *resource.UpdateResponse) {}

type quiet struct{ sound }

func (*quiet) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var plan model
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
	if _, err := url.Parse(plan.Name.ValueString()); err != nil {
		return // want `warning: .*Create can return here with neither a state nor an error`
	}
	resp.Diagnostics.Append(resp.State.Set(ctx, plan)...)
}
