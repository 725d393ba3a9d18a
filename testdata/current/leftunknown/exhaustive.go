package leftunknown

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework-validators/helpers/validatordiag"
	"github.com/hashicorp/terraform-plugin-framework-validators/stringvalidator"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/schema/validator"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/api"
	"example.test/current/base"
)

type ferry struct{ base.Resource }

type ferryModel struct {
	Bank    types.String `tfsdk:"bank"`
	Tide    types.String `tfsdk:"tide"`
	Season  types.String `tfsdk:"season"`
	Berth   types.String `tfsdk:"berth"`
	Draught types.String `tfsdk:"draught"`
	Fare    types.String `tfsdk:"fare"`
}

type bankValidator struct{ base.Described }

func (bankValidator) ValidateString(_ context.Context, req validator.StringRequest, resp *validator.StringResponse) {
	if req.ConfigValue.IsNull() || req.ConfigValue.IsUnknown() {
		return
	}
	switch bank := req.ConfigValue.ValueString(); bank {
	case "left", "right":
	case "middle":
		resp.Diagnostics.AddError("a river has no such bank", "")
	default:
		resp.Diagnostics.Append(validatordiag.InvalidAttributeValueDiagnostic(req.Path, "must be a bank", bank))
	}
}

func (*ferry) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	computed := schema.StringAttribute{Computed: true}
	checked := func(v validator.String) schema.Attribute {
		return schema.StringAttribute{Required: true, Validators: []validator.String{v}}
	}
	resp.Schema.Attributes = map[string]schema.Attribute{
		"bank": checked(bankValidator{}), "tide": checked(stringvalidator.OneOf("high", "low")), "season": checked(stringvalidator.OneOf("wet", "dry", "cold")),
		"berth": computed, "draught": computed, "fare": computed,
	}
}

// A switch that has a case for each valid value needs no default.
func (r *ferry) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var plan ferryModel
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
	w, _ := r.Client.Create(api.Widget{})
	switch plan.Bank.ValueString() {
	case "left", "right":
		plan.Berth = types.StringValue(w.Name)
	}
	switch plan.Tide.ValueString() {
	case "high", "low":
		plan.Draught = types.StringValue(w.Note)
	}
	switch plan.Season.ValueString() {
	case "wet", "dry":
		plan.Fare = types.StringValue(w.Slug)
	}
	resp.Diagnostics.Append(resp.State.Set(ctx, plan)...) // want `warning: .*: "fare" .* on some paths only;`
}
