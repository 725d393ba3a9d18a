package leftunknown

import (
	"context"
	"encoding/json"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/planmodifier"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/stringdefault"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/stringplanmodifier"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/api"
	"example.test/current/base"
)

type model struct {
	ID      types.String `tfsdk:"id"`
	Name    types.String `tfsdk:"name"`
	Slug    types.String `tfsdk:"slug"`
	Note    types.String `tfsdk:"note"`
	Tier    types.String `tfsdk:"tier"`
	Comment types.String `tfsdk:"comment"`
}

type widget struct{ base.Resource }

func (*widget) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{
		"id":      schema.StringAttribute{Computed: true, PlanModifiers: []planmodifier.String{stringplanmodifier.UseStateForUnknown()}},
		"name":    schema.StringAttribute{Required: true},
		"slug":    schema.StringAttribute{Computed: true},
		"note":    schema.StringAttribute{Optional: true, Computed: true},
		"tier":    schema.StringAttribute{Optional: true, Computed: true, Default: stringdefault.StaticString("small")},
		"comment": schema.StringAttribute{Optional: true, Computed: true},
	}
}

func (r *widget) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var plan model
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
	w, _ := r.Client.Create(api.Widget{})
	plan.ID, plan.Slug = types.StringValue(w.ID), types.StringValue(w.Slug)
	if !plan.Comment.IsUnknown() {
		plan.Note = types.StringValue(w.Note)
	}
	if plan.Comment.IsUnknown() {
		plan.Comment = types.StringNull()
	}
	resp.Diagnostics.Append(resp.State.Set(ctx, plan)...) // want `warning: .*"note" is unknown in the plan that Create saves, and Create gives it a value on some paths only`
}

func (r *widget) Update(ctx context.Context, req resource.UpdateRequest, resp *resource.UpdateResponse) {
	var plan model
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
	w, _ := r.Client.Update(api.Widget{})
	plan.Note, plan.Comment = base.OrNull(w.Note), types.StringPointerValue(w.Comment)
	resp.Diagnostics.Append(resp.State.Set(ctx, plan)...) // want `error: .*"slug" is unknown in the plan that Update saves, and Update never gives it a value`
}

type interim struct{ widget }

func (*interim) Update(context.Context, resource.UpdateRequest, *resource.UpdateResponse) {}

func (r *interim) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var plan model
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
	resp.Diagnostics.Append(resp.State.Set(ctx, plan)...) // want `warning: .*can fail before it saves again`
	w, err := r.Client.Get("")
	if err != nil {
		resp.Diagnostics.AddError("reading", err.Error())
		return
	}
	resp.Diagnostics.Append(resp.State.Set(ctx, model{ID: types.StringValue(w.ID)})...)
}

// What reflection does to the model is not known.
type reflective struct{ interim }

func (r *reflective) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var plan model
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
	json.Unmarshal(nil, &plan)
	resp.Diagnostics.Append(resp.State.Set(ctx, plan)...)
}
