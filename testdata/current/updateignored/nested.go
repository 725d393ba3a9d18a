package updateignored

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	fwschema "github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/base"
	"example.test/current/helpers"
)

func SuppressedLeaves() *schema.Resource {
	onceSet := func(_, before, _ string, _ *schema.ResourceData) bool { return before != "" }
	r := renamed(map[string]*schema.Schema{
		"logo": helpers.Block(map[string]*schema.Schema{ // audit
			"url": {Type: schema.TypeString, Optional: true, DiffSuppressFunc: onceSet},
		}),
	}, "logo.0.url")
	r.Schema["logo"].Optional, r.Schema["logo"].Required = false, true
	return r
}

func SetInASet() *schema.Resource {
	byUnit := func(v any) int { return schema.HashString(v.(map[string]any)["unit"]) }
	limits := &schema.Schema{Type: schema.TypeSet, Required: true, Set: byUnit, Elem: &schema.Resource{Schema: map[string]*schema.Schema{
		"unit": helpers.Required(schema.TypeString), "amount": helpers.Required(schema.TypeInt),
	}}}
	return renamed(map[string]*schema.Schema{
		"budget": {Type: schema.TypeSet, Optional: true, Elem: &schema.Resource{Schema: map[string]*schema.Schema{"limits": limits}}},
	})
}

type guarded struct{ base.Resource }

type guardedModel struct {
	Name    types.String `tfsdk:"name"`
	Network *struct {
		Range types.String `tfsdk:"range"`
	} `tfsdk:"network"`
}

func (*guarded) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]fwschema.Attribute{
		"name":    fwschema.StringAttribute{Required: true},
		"network": fwschema.SingleNestedAttribute{Required: true, Attributes: map[string]fwschema.Attribute{"range": fwschema.StringAttribute{Required: true}}},
	}
}

func (*guarded) ModifyPlan(ctx context.Context, req resource.ModifyPlanRequest, resp *resource.ModifyPlanResponse) {
	var plan, state *guardedModel
	req.Plan.Get(ctx, &plan)
	req.State.Get(ctx, &state)
	if plan == nil || state == nil {
		return
	}
	if network := plan.Network; network != nil && network.Range != state.Network.Range {
		resp.Diagnostics.AddError("the range is fixed", "")
	}
}

func (r *guarded) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var plan guardedModel
	req.Plan.Get(ctx, &plan)
	r.Client.Create(api.Widget{Name: plan.Name.ValueString(), Note: plan.Network.Range.ValueString()})
}

func (r *guarded) Update(ctx context.Context, req resource.UpdateRequest, resp *resource.UpdateResponse) {
	var plan guardedModel
	req.Plan.Get(ctx, &plan)
	r.Client.Update(api.Widget{Name: plan.Name.ValueString()})
	resp.State.Set(ctx, plan)
}
