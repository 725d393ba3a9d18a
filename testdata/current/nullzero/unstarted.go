package nullzero

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/api"
	"example.test/current/base"
)

// No gate can be created yet, as its model lacks "width". A fence can.
type gate struct{ base.Resource }

func (*gate) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{"note": schema.StringAttribute{Optional: true}, "width": schema.Int64Attribute{Required: true}}
}

func (r *gate) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var plan struct {
		Note types.String `tfsdk:"note"`
	}
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
	w, _ := r.Client.Create(api.Widget{Note: plan.Note.ValueString()})
	plan.Note = types.StringValue(w.Note) // want `warning: .*"note" a value`
	resp.Diagnostics.Append(resp.State.Set(ctx, plan)...)
}

// A hedge cannot either: its id is unknown in every plan, and a string cannot hold that.
type hedge struct{ base.Resource }

func (*hedge) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{"note": schema.StringAttribute{Optional: true}, "id": schema.StringAttribute{Computed: true}}
}

func (r *hedge) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var plan struct {
		ID   string       `tfsdk:"id"`
		Note types.String `tfsdk:"note"`
	}
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
	w, _ := r.Client.Create(api.Widget{Note: plan.Note.ValueString()})
	plan.ID = w.ID
	plan.Note = types.StringValue(w.Note) // want `warning: .*"note" a value`
	resp.Diagnostics.Append(resp.State.Set(ctx, plan)...)
}

type fence struct{ base.Resource }

func (*fence) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{"note": schema.StringAttribute{Optional: true}}
}

func (r *fence) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var plan struct {
		Note types.String `tfsdk:"note"`
	}
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
	w, _ := r.Client.Create(api.Widget{Note: plan.Note.ValueString()})
	plan.Note = types.StringValue(w.Note) // want `error: .*"note" a value`
	resp.Diagnostics.Append(resp.State.Set(ctx, plan)...)
}
