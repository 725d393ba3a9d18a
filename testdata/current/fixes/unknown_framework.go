package fixes

import (
	"context"
	"log"
	"time"

	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/schema/validator"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/api"
	"example.test/current/base"
)

type duration struct{ base.Described }

func (duration) ValidateString(_ context.Context, request validator.StringRequest, resp *validator.StringResponse) {
	// The comment stays with its statement.
	if _, err := time.ParseDuration(request.ConfigValue.ValueString()); err != nil {
		resp.Diagnostics.AddAttributeError(request.Path, "not a duration", err.Error())
	}
}

type notBlank struct{ base.Described }

func (notBlank) ValidateString(_ context.Context, req validator.StringRequest, resp *validator.StringResponse) {
	if req.ConfigValue.IsNull() {
		return
	}
	if req.ConfigValue.ValueString() == "" {
		resp.Diagnostics.AddAttributeError(req.Path, "blank", "")
	}
}

type validated struct{ base.Resource }

type validatedModel struct {
	Period  types.String `tfsdk:"period"`
	Name    types.String `tfsdk:"name"`
	Kind    types.String `tfsdk:"kind"`
	Zone    types.String `tfsdk:"zone"`
	Key     types.String `tfsdk:"key"`
	Tier    types.String `tfsdk:"tier"`
	Tags    types.List   `tfsdk:"tags"`
	Public  types.Bool   `tfsdk:"public"`
	Comment types.String `tfsdk:"comment"`
}

func (*validated) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	optional := schema.StringAttribute{Optional: true}
	resp.Schema.Attributes = map[string]schema.Attribute{
		"period": schema.StringAttribute{Optional: true, Validators: []validator.String{duration{}}},
		"name":   schema.StringAttribute{Optional: true, Validators: []validator.String{notBlank{}}},
		"kind":   optional, "zone": optional, "key": optional, "tier": optional,
		"tags":    schema.ListAttribute{Optional: true, ElementType: types.StringType},
		"public":  schema.BoolAttribute{Optional: true, Computed: true, Description: "Defaults to true."},
		"comment": schema.StringAttribute{Optional: true, Computed: true, Description: "Defaults to 1."},
	}
}

func (*validated) ValidateConfig(ctx context.Context, req resource.ValidateConfigRequest, resp *resource.ValidateConfigResponse) {
	var config validatedModel
	resp.Diagnostics.Append(req.Config.Get(ctx, &config)...)
	if !config.Tags.IsNull() {
		var tags []types.String
		resp.Diagnostics.Append(config.Tags.ElementsAs(ctx, &tags, false)...)
	}
	if config.Zone.IsNull() || config.Zone.IsUnknown() || config.Zone.ValueString() == "" {
		resp.Diagnostics.AddError("zone is missing", "")
	}
	if config.Key.IsNull() || config.Key.IsUnknown() {
		resp.Diagnostics.AddError("key must be known", "") // left: it is meant
	}
	var tier types.String
	req.Config.GetAttribute(ctx, path.Root("tier"), &tier)
	if tier.ValueString() != "gold" && tier.ValueString() != "silver" {
		resp.Diagnostics.AddError("wrong tier", "")
	}
	if config.Kind.ValueString() != "disk" {
		resp.Diagnostics.AddError("wrong kind", "") // left: an unknown would take the other branch
	} else {
		log.Print("a disk")
	}
}

func (*validated) ModifyPlan(ctx context.Context, req resource.ModifyPlanRequest, resp *resource.ModifyPlanResponse) {
	log.Print("planning")
	var plan validatedModel
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
	if plan.Comment.ValueString() == "" {
		resp.Diagnostics.AddError("comment is missing", "") // left: it is unknown when it is left out
	}
}

func (r *validated) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var plan validatedModel
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
	request := api.Widget{
		Name:    plan.Name.ValueString(),
		Comment: plan.Comment.ValueStringPointer(),
	}
	request.Public = plan.Public.ValueBoolPointer() // the comment stays here
	r.Client.Create(request)
	resp.Diagnostics.Append(resp.State.Set(ctx, plan)...)
}

type protected struct{ base.Resource }

func (*protected) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{"name": schema.StringAttribute{Computed: true}}
}

func (*protected) ModifyPlan(ctx context.Context, req resource.ModifyPlanRequest, resp *resource.ModifyPlanResponse) {
	var plan struct {
		Name types.String `tfsdk:"name"`
	}
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...) // left: a return would cut off the warning
	if req.Plan.Raw.IsNull() {
		resp.Diagnostics.AddWarning("the data is lost", "")
	}
}
