package loststate

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/planmodifier"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/stringplanmodifier"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/api"
	"example.test/current/base"
)

type model struct {
	Name types.String `tfsdk:"name"`
}

type sound struct{ base.Resource }

func (*sound) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{"name": schema.StringAttribute{Required: true}}
}

func (r *sound) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var plan model
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
	if _, err := r.Client.Create(api.Widget{}); err != nil {
		resp.Diagnostics.AddError("creating", err.Error())
		return
	}
	resp.Diagnostics.Append(resp.State.Set(ctx, plan)...)
}

func (r *sound) Update(ctx context.Context, req resource.UpdateRequest, resp *resource.UpdateResponse) {
	var plan model
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
	resp.Diagnostics.Append(resp.State.Set(ctx, plan)...)
}

type forgetful struct{ sound }

func (r *forgetful) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) { // want `error: .*Create never saves the state`
	r.Client.Create(api.Widget{})
}

func (r *forgetful) Read(ctx context.Context, req resource.ReadRequest, resp *resource.ReadResponse) {
	req.State.Set(ctx, model{}) // audit
}

func (r *forgetful) Update(ctx context.Context, req resource.UpdateRequest, resp *resource.UpdateResponse) { // want `error: .*Update never reads the plan`
	var state model
	resp.Diagnostics.Append(req.State.Get(ctx, &state)...)
	resp.Diagnostics.Append(resp.State.Set(ctx, state)...)
}

// Its Update cannot be reached.
type replaced struct{ sound }

func (*replaced) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{"name": schema.StringAttribute{Required: true, PlanModifiers: []planmodifier.String{stringplanmodifier.RequiresReplace()}}}
}

func (r *replaced) Update(ctx context.Context, req resource.UpdateRequest, resp *resource.UpdateResponse) {
}

type mislaid struct{ base.Resource }

func (*mislaid) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{"name": schema.StringAttribute{Computed: true}}
}

func (*mislaid) Create(ctx context.Context, _ resource.CreateRequest, resp *resource.CreateResponse) {
	resp.State.SetAttribute(ctx, path.Root("name"), "")
}

func (r *mislaid) Read(ctx context.Context, req resource.ReadRequest, _ *resource.ReadResponse) {
	w, _ := r.Client.Get("")
	req.State.SetAttribute(ctx, path.Root("name"), w.Name) // want `error: .*Read saves into the request`
}
