package absentblock

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework-validators/objectvalidator"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/schema/validator"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/api"
	"example.test/current/base"
)

type widget struct{ base.Resource }

type grant struct {
	Level types.String `tfsdk:"level"`
}

type model struct {
	Demanding *grant `tfsdk:"demanding"`
	Mandatory grant  `tfsdk:"mandatory"`
	Plain     grant  `tfsdk:"plain"` // want `error: .*"plain" is null when it is left out, which this absentblock.grant cannot hold`
	Made      *grant `tfsdk:"made"`
	Kept      *grant `tfsdk:"kept"`
}

func (*widget) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	optional, required := map[string]schema.Attribute{"level": schema.StringAttribute{Optional: true}}, map[string]schema.Attribute{"level": schema.StringAttribute{Required: true}}
	resp.Schema.Blocks = map[string]schema.Block{
		"demanding": schema.SingleNestedBlock{Attributes: required}, // want `warning: .*cannot be left out, because its child "level" is Required`
		"mandatory": schema.SingleNestedBlock{Attributes: required, Validators: []validator.Object{objectvalidator.IsRequired()}},
		"plain":     schema.SingleNestedBlock{Attributes: optional},
		"made":      schema.SingleNestedBlock{Attributes: optional},
		"kept":      schema.SingleNestedBlock{Attributes: optional},
	}
}

func (r *widget) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var plan model
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
	request := api.Widget{}
	if plan.Demanding != nil {
		request.Note = plan.Demanding.Level.ValueString()
	}
	w, _ := r.Client.Create(request)
	if plan.Made == nil {
		plan.Made = new(grant) // want `warning: .*fills in the block "made" even when the configuration leaves it out`
	}
	plan.Made.Level = types.StringValue(w.Note)
	if plan.Kept != nil {
		plan.Kept.Level = types.StringValue(w.Note)
	}
	resp.Diagnostics.Append(resp.State.Set(ctx, plan)...)
}
